#include "core/fit/measurement_json.h"

namespace tokenline {

Inputs inputsOf(const Measurement& run)
{
    auto inputs = run.inputs.expanded();
    if (run.weightsBytes > 0)
        inputs.set(Field::WeightsBytes, run.weightsBytes);
    return inputs;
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
