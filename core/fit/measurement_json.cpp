#include "core/fit/measurement_json.h"

#include "core/inputs/inputs_json.h"

namespace tokenline {
namespace {

// A file lists each distinct set of inputs once, and its runs refer to them by number.

struct StoredRun : Measurement {
    std::size_t inputsNumber = 0; ///< Counted from 1.
};

struct StoredSet {
    std::string id;
    std::string name;
    std::string device;
    double peakGbps = 0;
    std::string runtime;
    std::string credit;
    std::vector<StoredRun> points;
    std::vector<StoredRun> otherRuns;
    std::string machine;
    std::vector<Json> inputs;
};

TOKENLINE_JSON(StoredRun, label, tpotMs, readBytes, weightsBytes, context, setup, included, kind, inputsNumber, drafter,
               draftTokens, acceptance)
TOKENLINE_JSON(StoredSet, id, name, device, peakGbps, runtime, credit, points, otherRuns, machine, inputs)

void requireSound(const std::vector<Measurement>& runs, bool arePoints)
{
    const char* subject = arePoints ? "points" : "otherRuns";
    const double leastMs = arePoints ? minTpotMs : minOtherTpotMs;
    const auto isSize = [](double bytes) { return bytes == 0 || (bytes >= 1 && bytes <= maxModelBytes); };
    requireAtMost(static_cast<double>(runs.size()), maxPoints, subject);
    for (const auto& run : runs)
        require(run.tpotMs >= leastMs && run.tpotMs <= maxTpotMs && isSize(run.readBytes) && isSize(run.weightsBytes) &&
                    (run.kind == RunKind::Generation) == arePoints && allWithin({run.acceptance}, 0, 1) &&
                    run.draftTokens >= 0,
                subject);
}

} // namespace

void to_json(Json& json, const MeasurementSet& set)
{
    StoredSet stored{set.id, set.name, set.device, set.peakGbps, set.runtime, set.credit, {}, {}, set.machine};
    std::map<RunInputs, std::size_t> numbers{{{}, 0}};
    const auto store = [&](const Measurement& run) {
        const auto [entry, isNew] = numbers.try_emplace(run.inputs, numbers.size());
        if (isNew)
            stored.inputs.emplace_back(run.inputs.expanded());
        return StoredRun{run, entry->second};
    };
    std::ranges::transform(set.points, std::back_inserter(stored.points), store);
    std::ranges::transform(set.otherRuns, std::back_inserter(stored.otherRuns), store);
    json = stored;
}

void from_json(const Json& json, MeasurementSet& set)
{
    auto stored = json.get<StoredSet>();
    set = {stored.id, stored.name, stored.device, stored.peakGbps, stored.runtime, stored.credit,
           {},        {},          stored.machine};
    std::vector<RunInputs> inputs(1);
    for (const auto& each : stored.inputs)
        inputs.emplace_back(each.get<Inputs>());
    const auto restore = [&](StoredRun& run) -> Measurement {
        require(run.inputsNumber < inputs.size(), "inputsNumber");
        run.inputs = inputs[run.inputsNumber];
        return std::move(run);
    };
    std::ranges::transform(stored.points, std::back_inserter(set.points), restore);
    std::ranges::transform(stored.otherRuns, std::back_inserter(set.otherRuns), restore);
}

void requireSound(const std::vector<SetPtr>& sets)
{
    for (const auto& set : sets) {
        require(!set->id.empty() && (set->peakGbps == 0 || (set->peakGbps >= 0.1 && set->peakGbps <= 1e8)), "sets");
        requireSound(set->points, true);
        requireSound(set->otherRuns, false);
    }
}

} // namespace tokenline
