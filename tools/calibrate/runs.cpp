#include "tools/calibrate/runs.h"

#include "core/base/csv.h"
#include "core/speed/costs.h"

namespace tokenline::calibrate {
namespace {

constexpr std::string_view peerPrefix = "peer_";

double yearOf(std::string_view date)
{
    return date.size() < 7 ? 0
                           : parseQuantity(date.substr(0, 4), Unit::Plain).value_or(0) +
                                 (parseQuantity(date.substr(5, 2), Unit::Plain).value_or(6) - 0.5) / 12;
}

Result<Run> runOf(const Row& cells, const TableLayout& layout, const Knowledge& knowledge)
{
    Run run;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const auto& column = layout.header[i];
        const auto number = [&] { return parseQuantity(cells[i], Unit::Plain, layout.decimalMark).value_or(0); };
        if (const auto field = fieldForColumn(column)) {
            if (const auto parsed = run.inputs.parse(*field, cells[i], layout.decimalMark); !parsed)
                return fail(parsed.error());
        } else if (column == "kind") {
            run.kind = cells[i];
        } else if (column == "source") {
            run.source = cells[i];
        } else if (column == "url") {
            run.url = cells[i];
        } else if (column == "date") {
            run.year = yearOf(cells[i]);
        } else if (column == "measured_tps") {
            run.measuredTps = number();
        } else if (column.starts_with(peerPrefix) && number() > 0) {
            run.peerTps[column.substr(peerPrefix.size())] = number();
        }
    }
    if (run.measuredTps <= 0)
        return fail({Fault::Missing, "measured_tps"});
    // Every timed run did fit, some with a raised limit.
    run.inputs.set(Field::UsableGib, 4096).set(Field::HostMemoryGib, 4096).set(Field::System, System::LinuxHeadless);
    return resolve(run.inputs, knowledge).map([&](Scenario scenario) {
        const auto& rig = *scenario.setUp.rig;
        run.pools = poolsOf(rig.banks[0].device.get(), rig.runtime, rig.backend);
        run.scenario = std::move(scenario);
        return std::move(run);
    });
}

} // namespace

Result<std::vector<Run>> readRuns(std::string_view table, const Knowledge& knowledge)
{
    const auto layout =
        findLayout(table, [](const Row& cells) { return static_cast<int>(std::ranges::count(cells, "measured_tps")); });
    if (!layout)
        return fail(layout.error());
    std::vector<Run> runs;
    std::optional<Error> firstError;
    CsvReader reader(layout->separator, [&](Row& cells, std::size_t line) {
        if (line <= layout->headerLine || firstError)
            return;
        auto run = alignToHeader(cells, layout->header).and_then([&] { return runOf(cells, *layout, knowledge); });
        if (run) {
            // The formula has no terms for speculation, nor for system RAM whose speed was not stated.
            const bool hasUnknownHost = run->usesHost() && run->scenario.setUp.rig->backend != Backend::Cpu &&
                                        !run->inputs.has(Field::HostBandwidthGbps);
            if (run->kind != "speculative" && !hasUnknownHost)
                runs.push_back(std::move(*run));
        } else {
            firstError = run.error();
            firstError->line = line;
        }
    });
    if (const auto read = reader.feed(table).and_then([&] { return reader.finish(); }); !read)
        return fail(read.error());
    if (firstError)
        return fail(*firstError);
    return runs;
}

double predictedTps(const Run& run, const SetUp& setUp)
{
    const auto& job = run.scenario.job;
    const auto placement = place(setUp, job);
    return run.isPrefill() ? job.promptTokens / prefillTime(setUp, job, placement).value
                           : sequencesOf(setUp, job) / decodeCosts(setUp, job, placement).total().value;
}

} // namespace tokenline::calibrate
