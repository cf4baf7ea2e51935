#include "core/fit/measurement_json.h"

namespace tokenline {

void requireSound(const std::vector<SetPtr>& sets)
{
    const auto isSize = [](double bytes) { return bytes == 0 || (bytes >= 1 && bytes <= maxModelBytes); };
    for (const auto& set : sets) {
        requireAtMost(static_cast<double>(set->points.size()), maxPoints, "points");
        require(!set->id.empty() && (set->peakGbps == 0 || (set->peakGbps >= 0.1 && set->peakGbps <= 1e8)), "sets");
        for (const auto& point : set->points)
            require(point.tpotMs >= minTpotMs && point.tpotMs <= maxTpotMs && isSize(point.readBytes) &&
                        isSize(point.weightsBytes),
                    "points");
    }
}

std::string publishedSetId(std::string_view device, Runtime runtime, Backend backend)
{
    return std::string(device).append(" ").append(nameOf(runtime)).append(" ").append(nameOf(backend));
}

std::string writeSets(const std::vector<SetPtr>& sets)
{
    std::string text = "[";
    for (const auto& set : sets)
        text += (set == sets.front() ? "\n" : ",\n") + Json(set).dump();
    return text + "\n]\n";
}

Result<std::vector<SetPtr>> readSets(std::string_view json)
{
    return readJson(json, [](const Json& parsed) {
        auto sets = parsed.get<std::vector<SetPtr>>();
        requireSound(sets);
        return sets;
    });
}

} // namespace tokenline
