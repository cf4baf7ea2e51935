#include "core/import/import.h"

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/import/json_objects.h"
#include "core/import/llama_timings.h"
#include "core/import/text_tables.h"
#include "core/import/timing_lines.h"

#include <limits>

namespace tokenline {
namespace {

constexpr std::size_t linesKept = 5;
constexpr std::size_t longestTimingLine = 2000;
constexpr std::size_t longestSetting = 1000;
constexpr double mostTokens = 1e9;

bool isBoxPart(std::string_view text)
{
    return text.starts_with("\xe2\x94") || text.starts_with("\xe2\x95");
}

/// Without a terminal's escape sequences or a browser's no-break spaces, with every line ending as a line feed, and
/// with a table that is drawn in boxes as Markdown.
std::string cleaned(std::string_view text)
{
    constexpr std::string_view noBreakSpace = "\u00a0";
    constexpr std::size_t boxPartBytes = 3;
    std::string clean;
    clean.reserve(text.size());
    while (!text.empty()) {
        const auto plain = std::ranges::find_if(
            text, [](char c) { return c == '\x1b' || c == '\r' || static_cast<unsigned char>(c) > '~'; });
        clean.append(text.begin(), plain);
        text = {plain, text.end()};
        std::size_t length = 1;
        if (text.starts_with("\x1b[")) {
            length = std::min(text.find_first_not_of("0123456789;?", 2), text.size()) + 1;
        } else if (text.starts_with('\r')) {
            clean += '\n';
            length = text.starts_with("\r\n") ? 2 : 1;
        } else if (text.starts_with(noBreakSpace)) {
            clean += ' ';
            length = noBreakSpace.size();
        } else if (text.starts_with("│") || text.starts_with("┃") || text.starts_with("║")) {
            clean += '|';
            length = boxPartBytes;
        } else if (isBoxPart(text) &&
                   (clean.ends_with('-') || isBoxPart(text.substr(std::min(boxPartBytes, text.size()))))) {
            clean += '-';
            length = boxPartBytes;
        } else {
            clean += text.substr(0, 1);
        }
        text.remove_prefix(std::min(length, text.size()));
    }
    return clean;
}

/// Hands each line to the reader that knows it. Returns the text that JSON objects quote.
std::string scanText(std::string_view text, Scan& scan)
{
    TextTables tables(scan);
    JsonObjects objects(scan);
    LlamaTimings llamaTimings(scan);
    TimingLines timingLines(scan);
    const auto takesLine = [&](Lines& lines) {
        const auto line = trimmed(lines.first());
        const bool isTaken =
            line.size() < longestTimingLine &&
            (llamaTimings.read(line, lines.number) || timingLines.read(line, lines.number) || scan.context.read(line));
        if (isTaken)
            lines.skipLine();
        return isTaken;
    };
    const auto readLine = [&](Lines& lines) {
        const bool mayBeRow = !trimmed(lines.first()).starts_with('{');
        const bool isTaken = (mayBeRow && tables.takeNextRow(lines)) || objects.take(lines) || takesLine(lines) ||
                             tables.takeOtherLine(lines);
        if (!isTaken)
            lines.skipLine();
    };
    for (Lines lines{text}; !lines.rest.empty() && !scan.error && scan.import.checkSize();) {
        const auto line = trimmed(lines.first());
        if (holdsNoWords(line) && !line.ends_with('='))
            tables.passRule(lines);
        else
            readLine(lines);
    }
    tables.finish();
    objects.finish();
    llamaTimings.finish();
    timingLines.finish();
    // Each reader holds some runs back for a while.
    for (auto* runs : {&scan.import.runs, &scan.import.otherRuns})
        if (!std::ranges::is_sorted(*runs, {}, &ImportedRun::line))
            std::ranges::stable_sort(*runs, {}, &ImportedRun::line);
    return std::move(objects.quoted);
}

Scan scanAll(std::string_view text, const ColumnAnswers& answers, std::size_t ownTablesFrom)
{
    Scan scan{answers, ownTablesFrom};
    const auto quoted = scanText(text, scan);
    // A notebook or a harness may hold a program's output as a string. A table in a string may be a model's reply.
    if (scan.import.runs.empty() && scan.import.otherRuns.empty() && !quoted.empty()) {
        Scan inner{.ownTablesFrom = std::numeric_limits<std::size_t>::max()};
        scanText(cleaned(quoted), inner);
        for (auto& skips : inner.import.skipped)
            skips.firstLines.clear();
        scan.import.merge(std::move(inner.import));
    }
    return scan;
}

RunKind kindOf(const ImportedRun& run)
{
    if (run.kind != RunKind::Generation)
        return run.kind;
    if (run.acceptance || !(*run.stated)[Meaning::Drafter].empty() || !meansOff((*run.stated)[Meaning::DraftTokens]))
        return RunKind::Speculative;
    return run.sequences > 1 ? RunKind::Batch : RunKind::Generation;
}

} // namespace

std::string_view StatedSetup::operator[](Meaning meaning) const
{
    const auto found = settings.find(meaning);
    return found == settings.end() ? std::string_view() : found->second;
}

void StatedSetup::append(Meaning meaning, std::string_view text)
{
    if (text.empty() || (*this)[meaning].size() > longestSetting)
        return;
    auto& list = settings[meaning];
    list.append(list.empty() ? "" : ", ").append(text);
}

void Import::add(ImportedRun run, std::size_t line)
{
    run.line = line;
    run.label = withoutFolders(run.label);
    run.kind = kindOf(run);
    if (run.kind == RunKind::Prompt) {
        run.generated = 0;
        run.acceptance.reset();
    }
    const bool isPoint = run.kind == RunKind::Generation;
    const double fastest = 1000 / (isPoint ? minTpotMs : minOtherTpotMs);
    const bool hasRealSize = run.weightsBytes == 0 || allWithin({run.weightsBytes}, minModelBytes, maxModelBytes);
    const bool hasRealCounts = allWithin({run.context.value_or(0), run.promptTokens, run.generated}, 0, mostTokens) &&
                               allWithin({run.sequences}, 1, mostTokens) &&
                               allWithin({run.acceptance.value_or(0)}, 0, 1);
    // A run of one token has no step to time, and llama.cpp reports it as a million tokens a second.
    if ((run.generated > 0 && run.generated < 2) || (isPoint && run.tps > fastest * 2))
        skip(SkipReason::OneToken, line);
    else if (run.promptTokens == 1)
        skip(SkipReason::ShortPrompt, line);
    else if (!allWithin({run.tps}, 2000 / maxTpotMs, fastest) || !hasRealSize || !hasRealCounts)
        skip(SkipReason::BadValue, line);
    else
        (isPoint ? runs : otherRuns).push_back(std::move(run));
}

void Import::skip(SkipReason reason, std::size_t line)
{
    auto& skips = skipped[reason];
    if (++skips.count <= linesKept)
        skips.firstLines.push_back(line);
}

void Import::merge(Import other)
{
    const auto append = [](auto& to, auto& from) {
        if (to.empty())
            to = std::move(from);
        else
            std::ranges::move(from, std::back_inserter(to));
    };
    append(runs, other.runs);
    append(otherRuns, other.otherRuns);
    append(tables, other.tables);
    append(unrecognised, other.unrecognised);
    for (const auto reason : allOf<SkipReason>()) {
        skipped[reason].count += other.skipped[reason].count;
        append(skipped[reason].firstLines, other.skipped[reason].firstLines);
    }
}

bool Import::isEmpty() const
{
    return runs.empty() && otherRuns.empty() &&
           std::ranges::all_of(skipped, [](const Skips& skips) { return skips.count == 0; });
}

std::optional<Error> Import::firstDoubt() const
{
    for (const auto& table : tables)
        if (table.doubt)
            return table.doubt;
    return std::nullopt;
}

Result<void> Import::checkSize() const
{
    if (std::max(runs.size(), otherRuns.size()) > maxPoints)
        return fail({.fault = Fault::TooLarge, .subject = "rows", .high = maxPoints});
    return {};
}

Result<Import> importMeasurements(std::string_view text, const ColumnAnswers& answers)
{
    const auto clean = cleaned(text);
    auto scan = scanAll(clean, answers, 0);
    if (scan.firstOwnTable > 0 && scan.firstOwnTable < scan.lastReplyEnd)
        scan = scanAll(clean, answers, scan.lastReplyEnd);
    if (scan.error)
        return fail(*scan.error);
    auto& import = scan.import;
    // A table with no speeds is about something else if it stands beside timings, or is just lined up with spaces.
    std::erase_if(import.tables, [&](const TablePreview& table) {
        return table.doubt && table.doubt->rule == nameOf(TableDoubt::NoSpeed) &&
               (!import.isEmpty() || table.separator == wideGap);
    });
    return import.checkSize().map([&] { return std::move(import); });
}

Result<Import> importPreview(const TablePreview& table, const std::vector<Column>& columns)
{
    Scan scan{[&](const Row&) { return std::vector<std::optional<Column>>(columns.begin(), columns.end()); }};
    ImportedTable rows(table.headings, table.separator, 0, scan);
    for (std::size_t number = 1; const auto& row : table.firstRows)
        rows.add(row, number++);
    rows.finish();
    if (scan.error)
        return fail(*scan.error);
    return std::move(scan.import);
}

} // namespace tokenline
