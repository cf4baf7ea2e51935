#include "core/learning/run_table.h"

#include "core/base/csv.h"
#include "core/base/text.h"

namespace tokenline {
namespace {

constexpr std::string_view speedHeading = "measured_tps";

bool isSpeed(const std::string& heading)
{
    return looseKey(heading) == looseKey(speedHeading);
}

Result<TableLayout> layoutOf(std::string_view text)
{
    return findLayout(text, [](const Row& cells) {
        const auto isInput = [](const std::string& cell) { return fieldForColumn(cell).has_value(); };
        return std::ranges::any_of(cells, isSpeed) ? static_cast<int>(std::ranges::count_if(cells, isInput)) : 0;
    });
}

Result<TableRun> runIn(const Row& cells, const TableLayout& layout, const std::vector<std::optional<Field>>& fields)
{
    TableRun run;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const auto& heading = layout.header[i];
        if (const auto field = fields[i]) {
            if (const auto parsed = run.inputs.parse(*field, cells[i], layout.decimalMark); !parsed)
                return fail(parsed.error());
        } else if (isSpeed(heading)) {
            const auto tps = parseQuantity(cells[i], Unit::TokensPerSecond, layout.decimalMark);
            const double slowest = 1000 / maxTpotMs;
            const double fastest = 1000 / minOtherTpotMs;
            if (!tps || !allWithin({*tps}, slowest, fastest))
                return fail({tps ? Fault::OutOfRange : tps.error().fault,
                             std::string(speedHeading),
                             cells[i],
                             {},
                             slowest,
                             fastest});
            run.tps = *tps;
        } else {
            run.others[lowerCase(heading)] = trimmed(cells[i]);
        }
    }
    run.isPrompt = contains(nameList("prefill", "prompt"), lowerCase(run.others["kind"]));
    return run;
}

RunKind kindOf(const TableRun& run)
{
    if (run.isPrompt)
        return RunKind::Prompt;
    if (run.inputs.has(Field::Drafter) && lowerCase(run.inputs.text(Field::Drafter)) != "none")
        return RunKind::Speculative;
    return run.inputs.number(Field::Sequences) > 1 ? RunKind::Batch : RunKind::Generation;
}

} // namespace

bool isRunTable(std::string_view text)
{
    return layoutOf(text).has_value();
}

Result<void> readRunTable(std::string_view text, const std::function<Result<void>(TableRun&)>& take)
{
    const auto layout = layoutOf(text);
    if (!layout)
        return fail(layout.error());
    std::vector<std::optional<Field>> fields;
    for (const auto& heading : layout->header) {
        const auto field = fieldForColumn(heading);
        if (field && contains(fields, field))
            return fail(errorIn(*field, Fault::DuplicateColumn));
        fields.push_back(field);
    }
    std::size_t rows = 0;
    const auto read = forEachRow(text, *layout, [&](const Row& cells, std::size_t /*line*/) -> Result<void> {
        const bool closesMarkdown = cells[0].starts_with("```");
        if (cells == layout->header || closesMarkdown)
            return {};
        ++rows;
        if (rows > maxPoints)
            return fail({.fault = Fault::TooLarge, .subject = "rows", .high = maxPoints});
        return runIn(cells, *layout, fields).and_then([&](TableRun run) { return take(run); });
    });
    return read && rows == 0 ? fail({Fault::NoTimings}) : read;
}

Result<MeasurementSet> setOfRunTable(std::string_view text)
{
    MeasurementSet set;
    const auto add = [&](const TableRun& run) {
        const RunKind kind = kindOf(run);
        (kind == RunKind::Generation ? set.points : set.otherRuns)
            .push_back({.label = std::string(run.inputs.text(Field::Model)),
                        .tpotMs = 1000 / run.tps,
                        .kind = kind,
                        .inputs = RunInputs(run.inputs)});
        return Result<void>();
    };
    return readRunTable(text, add).map([&] { return std::move(set); });
}

} // namespace tokenline
