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
    run.inputs.set(Field::UsableGib, 4096).set(Field::HostMemoryGib, 4096);
    return resolve(run.inputs, knowledge).map([&](Scenario scenario) {
        const auto& hardware = scenario.hardware;
        run.pools = poolsOf(hardware.cards[0].preset.get(), hardware.runtime, hardware.backend);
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

double predictedTps(const Run& run, const Hardware& hardware)
{
    const auto& model = run.scenario.model;
    const auto& work = run.scenario.work;
    const auto host = place(hardware, model, work).host;
    return run.isPrefill() ? work.promptTokens / prefillTime(hardware, model, work, host).value
                           : work.sequences / decodeCosts(hardware, model, work, host).total().value;
}

} // namespace tokenline::calibrate
