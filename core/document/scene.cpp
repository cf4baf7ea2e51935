#include "core/document/scene_json.h"

namespace tokenline {

Result<std::vector<Lesson>> readLessons(std::string_view json)
{
    return readJson(json, [](const Json& listed) {
        std::vector<Lesson> lessons;
        for (const auto& lesson : listed)
            lessons.push_back({lesson.at("title"), lesson.at("scenes")});
        return lessons;
    });
}

} // namespace tokenline
