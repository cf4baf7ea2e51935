#include "tools/calibrate/runs.h"

#include "core/learning/run_table.h"
#include "core/speed/costs.h"

namespace tokenline::calibrate {
namespace {

constexpr std::string_view peerPrefix = "peer_";

/// That is Tokenline's 70% row, and no rival.
constexpr std::string_view ownRow = "peer_flat70";

double yearOf(std::string_view date)
{
    return date.size() < 7 ? 0
                           : parseQuantity(date.substr(0, 4), Unit::Plain).value_or(0) +
                                 (parseQuantity(date.substr(5, 2), Unit::Plain).value_or(6) - 0.5) / 12;
}

Result<Run> runOf(TableRun& row, const Knowledge& knowledge)
{
    const auto number = [&](const std::string& heading) {
        return parseQuantity(row.others[heading], Unit::Plain).value_or(0);
    };
    Run run{.inputs = row.inputs,
            .kind = row.others["kind"],
            .source = row.others["source"],
            .url = row.others["url"],
            .year = yearOf(row.others["date"]),
            .measuredTps = row.tps,
            .baselineTps = number("baseline_tps")};
    for (const auto& [heading, cell] : row.others)
        if (heading.starts_with(peerPrefix) && heading != ownRow && number(heading) > 0)
            run.peerTps[heading.substr(peerPrefix.size())] = number(heading);
    return resolve(withAmpleMemory(run.inputs), knowledge).map([&](Scenario scenario) {
        run.subject = {std::move(scenario), row.isPrompt ? Phase::Prompt : Phase::Generation};
        return std::move(run);
    });
}

} // namespace

Subject::Subject(Scenario given, Phase timed)
    : scenario(std::move(given)), placement(place(scenario.setUp, scenario.job)), phase(timed)
{
    const auto& setUp = scenario.setUp;
    const auto& rig = *setUp.rig;
    pools = modelPools(setUp.model, setUp.quantisation->name, rig.runtime, rig.backend);
    const auto hardware = hardwarePools(rig.banks[0].device.get(), rig.runtime, rig.backend);
    std::copy_n(hardware.begin(), static_cast<std::size_t>(Level::Device) + 1, pools.begin());
}

double Subject::tpsWith(const SetUp& setUp) const
{
    const auto& job = scenario.job;
    return phase == Phase::Prompt ? job.promptTokens / prefillTime(setUp, job, placement).value
                                  : sequencesOf(setUp, job) / decodeCosts(setUp, job, placement).total().value;
}

Subject Subject::withoutDraft() const
{
    auto plain = *this;
    plain.scenario.setUp.settings.draft.reset();
    return plain;
}

Result<std::vector<Run>> readRuns(std::string_view table, const std::set<std::string>& heldBackSources,
                                  const Knowledge& knowledge)
{
    std::vector<Run> runs;
    const auto keep = [&](Run run) {
        run.isHeldBack = heldBackSources.contains(run.source);
        const bool spills = run.subject.placement.host.any() && run.setUp().rig->backend != Backend::Cpu;
        if (!spills || run.inputs.has(Field::HostBandwidthGbps))
            runs.push_back(std::move(run));
    };
    return readRunTable(table, [&](TableRun& row) { return runOf(row, knowledge).map(keep); }).map([&] {
        return std::move(runs);
    });
}

} // namespace tokenline::calibrate
