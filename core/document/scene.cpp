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

Inputs sceneInputs(Inputs inputs, ChartKind chart)
{
    using enum ChartKind;
    const bool compares =
        chart == Value || chart == Shortlist || chart == ShortlistLines || chart == Models || chart == HeatMap;
    if (!compares)
        inputs.clear(FieldGroup::Shop);
    if (chart != Claim)
        inputs.clear(FieldGroup::Claim);
    if (chart != Measurements)
        inputs.clear({Field::OtherSets});
    return inputs.clear(FieldGroup::Figure).set(Field::Chart, chart);
}

} // namespace tokenline
