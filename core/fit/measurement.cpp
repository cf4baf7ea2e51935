#include "core/fit/measurement_json.h"

#include "core/runtimes/runtimes.h"

namespace tokenline {

Inputs inputsOf(const Measurement& run)
{
    auto inputs = run.inputs.expanded();
    if (run.weightsBytes > 0)
        inputs.set(Field::WeightsBytes, run.weightsBytes);
    if (const auto drafter = fromName<Drafter>(run.drafter)) {
        inputs.set(Field::Drafter, *drafter);
        if (run.draftTokens > 0)
            inputs.set(Field::DraftTokens, run.draftTokens);
        if (run.acceptance > 0)
            inputs.set(Field::Acceptance, run.acceptance);
    }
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
