#include "core/import/table_rows.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/import/cells.h"

namespace tokenline {
namespace {

using enum Meaning;

// A total passes the speed of one stream by at least this, and one user's share falls as far below it.
constexpr double clearlyApart = 1.1;
// "7B" counts billions of parameters; "4900000000 B" counts bytes.
constexpr double mostBillions = 1e4;

bool isSummary(std::string_view cell)
{
    constexpr std::size_t longest = 40;
    if (cell.size() > longest)
        return false;
    const auto firstWord = lowerCase(cell.substr(0, cell.find_first_of(" :(")));
    return contains(nameList("total", "totals", "sum", "subtotal", "average", "avg", "avg.", "mean", "median",
                             "geomean", "overall", "summe", "mittelwert", "durchschnitt"),
                    firstWord) ||
           contains(nameList("grand total", "min", "max", "stddev"), lowerCase(cell));
}

std::pair<std::string, std::string> modelAndDevice(const ImportedRun& run)
{
    return {run.label, std::string((*run.stated)[Meaning::Device])};
}

} // namespace

RowReader::RowReader(Row headings, TablePlan plan, Import& import)
    : m_headings(std::move(headings)), m_plan(std::move(plan)), m_import(import), m_setups(m_headings, m_plan)
{
    for (std::size_t i = 0; i < m_plan.columns.size(); ++i) {
        const auto& column = m_plan.columns[i];
        m_places[column.meaning].push_back(i);
        if (i == 0 || column.meaning == Label || TextWords(m_headings[i]).is({"run", "trial", "iteration", "rep"}))
            m_namePlaces.push_back(i);
    }
    // llama-bench's file name comes before its guess at the model.
    std::ranges::stable_sort(m_places[Label], std::greater(),
                             [&](std::size_t i) { return m_plan.columns[i].certainty; });
    findTimings();
}

void RowReader::findTimings()
{
    const auto add = [&](std::vector<std::size_t> places, bool hasFellows) {
        const auto& heading = m_headings[places[0]];
        auto test = m_plan.dialect == Dialect::Own ? parseTestName(heading) : TestName();
        if (m_plan.columns[places[0]].meaning == PromptSpeed)
            test.phase = Phase::Prompt;
        else if (test.phase != Phase::Unstated)
            test.phase = Phase::Generation;
        m_timings.push_back({std::move(places), test, hasFellows ? heading : ""});
    };
    for (const auto place : m_places[PromptSpeed])
        add({place}, m_places[PromptSpeed].size() > 1);

    std::vector<std::size_t> places;
    for (const auto meaning : {Speed, Time, TotalSpeed, ReplyTime})
        places.insert(places.end(), m_places[meaning].begin(), m_places[meaning].end());
    if (places.empty())
        return;
    std::ranges::stable_sort(places, std::greater(), [&](std::size_t i) { return m_plan.columns[i].certainty; });
    const auto& fellows = m_places[m_plan.columns[places[0]].meaning];
    if (fellows.size() == 1)
        return add(places, false);
    for (const auto place : fellows)
        add({place}, true);
}

std::string_view RowReader::cell(const Row& cells, Meaning meaning) const
{
    return m_places[meaning].empty() ? std::string_view() : cells[m_places[meaning][0]];
}

std::optional<double> RowReader::count(const Row& cells, Meaning meaning) const
{
    const auto text = figureIn(cell(cells, meaning));
    const auto number = text.empty() ? -1 : parseQuantity(text, Unit::Tokens, m_plan.decimalMark).value_or(-1);
    return number < 0 ? std::nullopt : std::optional(number);
}

/// 0 for a cell that is no number.
Result<double> RowReader::quantity(const Row& cells, std::size_t place, Unit unit, bool mayBeThousands) const
{
    std::string text(figureIn(cells[place]));
    if (const auto& usual = m_plan.columns[place].unit; !usual.empty() && suffixOf(text).empty())
        text += ' ' + usual;
    auto number = parseQuantity(text, unit, m_plan.decimalMark);
    if (const auto suffix = number ? "" : suffixOf(text); unit == Unit::TokensPerSecond && isSpeedUnit(suffix)) {
        text.resize(text.size() - suffix.size());
        number = parseQuantity(text, unit, m_plan.decimalMark);
    }
    if (number || number.error().fault != Fault::AmbiguousNumber)
        return number.value_or(0);
    // Megabytes are written whole, so "4,920 MB" can only be thousands where the comma is not the decimal mark.
    const bool isMegabytes = unit == Unit::ByteCount && suffixFactor(suffixOf(text), unit) <= mebibyte.value;
    if (!mayBeThousands && !isMegabytes)
        return fail(
            {.fault = Fault::AmbiguousNumber, .subject = m_headings[place], .text = cells[place], .line = m_line});
    std::erase(text, m_plan.decimalMark == '.' ? ',' : '.');
    return parseQuantity(text, unit, m_plan.decimalMark).value_or(0);
}

Result<void> RowReader::readModel(const Row& cells, ImportedRun& run) const
{
    auto params = cell(cells, Params);
    run.isReadSize = !cell(cells, ReadSize).empty();
    if (const auto& places = m_places[run.isReadSize ? ReadSize : Size]; !places.empty()) {
        const auto& size = cells[places[0]];
        const auto suffix = suffixOf(size);
        const bool countsParams =
            suffix.size() == 1 && parseQuantity(size, Unit::Billions).value_or(mostBillions) < mostBillions;
        const auto bytes = countsParams ? 0 : quantity(cells, places[0], Unit::ByteCount, false);
        if (!bytes)
            return fail(bytes.error());
        run.weightsBytes = *bytes;
        if (*bytes == 0 && !suffix.empty() && params.empty() && isDigit(size[0]))
            params = size;
    }
    if (const auto number = params.empty() ? 0 : parseQuantity(params, Unit::Billions, m_plan.decimalMark).value_or(0);
        number > 0)
        run.params = number < mostBillions ? number * billion : number;

    if (const auto label = cell(cells, Label); !label.empty())
        run.label = label;
    else if (!params.empty())
        run.label = trimmed(std::string(params) + ' ' + std::string(cell(cells, Quant)));
    else if (run.label.empty())
        run.label = run.stated->section;
    return {};
}

TestName RowReader::testOf(const Row& cells, const ImportedRun& run)
{
    TestName test;
    if (const auto name = cell(cells, Test); !name.empty()) {
        const auto [known, isNew] = m_tests.try_emplace(std::string(name));
        if (isNew)
            known->second = testInCell(name);
        test = known->second;
        // A name such as "tg128" gives its depth unless that is 0.
        if (test.replyTokens > 0 && test.phase == Phase::Generation && !test.depth && !count(cells, PromptTokens))
            test.depth = 0;
    } else if (m_plan.dialect == Dialect::Own && mentionsAny(run.label, {"pp", "prefill", "prompt"})) {
        test.phase = testInCell(run.label).phase == Phase::Prompt ? Phase::Prompt : Phase::Unstated;
    }
    if (m_plan.dialect == Dialect::LlamaBench && test.phase != Phase::Unstated)
        return test;

    if (const auto depth = count(cells, Depth); depth && test.depth.value_or(0) == 0)
        test.depth = depth;
    test.promptTokens = count(cells, PromptTokens).value_or(test.promptTokens);
    test.replyTokens = count(cells, ReplyTokens).value_or(test.replyTokens);
    test.users = count(cells, Users).value_or(test.users);
    if (test.phase == Phase::Unstated && test.promptTokens > 0 && count(cells, ReplyTokens) == 0)
        test.phase = Phase::Prompt;
    else if (m_plan.dialect == Dialect::LlamaBench && test.replyTokens > 0)
        test.phase = test.promptTokens > 0 ? Phase::Mixed : Phase::Generation;
    return test;
}

/// Over all the run's sequences, unless the column leaves that open.
Result<double> RowReader::speedIn(const Row& cells, std::size_t place, const ImportedRun& run) const
{
    const auto& column = m_plan.columns[place];
    if (column.meaning == Time || column.meaning == ReplyTime) {
        const double tokens = column.meaning == Time ? 1 : run.generated;
        return quantity(cells, place, Unit::Milliseconds, column.meaning == ReplyTime).map([&](double milliseconds) {
            return run.sequences * tokens / (milliseconds * millisecond.value);
        });
    }
    const bool mayBeThousands = run.kind == RunKind::Prompt || run.sequences > 1;
    return quantity(cells, place, Unit::TokensPerSecond, mayBeThousands).map([&](double tps) {
        return column.meaning == Speed && column.isPerUser ? tps * run.sequences : tps;
    });
}

/// False if the row has no figure for this timing.
Result<bool> RowReader::readTiming(const Row& cells, const Timing& timing, TestName test, ImportedRun run)
{
    const auto isFilled = [&](std::size_t place) { return !holdsNoWords(cells[place]); };
    auto place = std::ranges::find_if(timing.places, isFilled);
    if (place == timing.places.end())
        return false;
    // A column for one phase says so itself, unless it is the only one and the row names the other.
    const bool isNamedPrompt = test.phase == Phase::Prompt && m_places[PromptSpeed].empty();
    auto phase = timing.test.phase == Phase::Unstated || isNamedPrompt ? test.phase : timing.test.phase;
    if (phase == Phase::Mixed && !m_places[PromptSpeed].empty())
        phase = Phase::Generation;
    const bool needsTest = m_plan.mixesTests || m_plan.dialect == Dialect::LlamaBench;
    if (phase == Phase::Mixed || (phase == Phase::Unstated && needsTest)) {
        m_import.skip(phase == Phase::Mixed ? SkipReason::MixedTest : SkipReason::UnknownTest, m_line);
        return true;
    }

    const auto either = [](double inHeading, double inRow) { return inHeading > 0 ? inHeading : inRow; };
    const double prompt = either(timing.test.promptTokens, test.promptTokens);
    run.sequences = std::max(1.0, either(timing.test.users, test.users));
    run.context = timing.test.depth ? timing.test.depth : test.depth;
    if (m_plan.dialect != Dialect::Own)
        run.context = run.context.value_or(0);
    if (phase == Phase::Prompt) {
        run.kind = RunKind::Prompt;
        run.promptTokens = prompt;
    } else {
        run.generated = either(timing.test.replyTokens, test.replyTokens);
        if (prompt > 0 && m_plan.dialect != Dialect::SweepBench)
            run.context = run.context.value_or(0) + prompt;
    }
    run.stated = m_setups.statedIn(cells, run.stated, timing.places[0], timing.heading);
    if (m_plan.headingsName == Label && !timing.heading.empty())
        run.label = timing.heading;

    const auto isTotal = [&](std::size_t each) { return m_plan.columns[each].meaning == TotalSpeed && isFilled(each); };
    if (const auto total = std::ranges::find_if(timing.places, isTotal);
        run.sequences > 1 && total != timing.places.end() && m_plan.columns[*place].meaning == Speed)
        place = total;
    const auto tps = speedIn(cells, *place, run);
    if (!tps)
        return fail(tps.error());
    run.tps = *tps;

    const auto& column = m_plan.columns[*place];
    const bool isUnclear = column.meaning == Speed && !column.isPerUser && phase != Phase::Prompt;
    if (isUnclear && run.sequences > 1) {
        m_unclearBatches.push_back({std::move(run), m_line});
        return true;
    }
    if (isUnclear && (!m_places[Users].empty() || either(timing.test.users, test.users) > 0))
        m_singleSpeeds[modelAndDevice(run)] = run.tps;
    m_import.add(std::move(run), m_line);
    return true;
}

Result<void> RowReader::read(const Row& cells, std::size_t line, const ImportedRun& start)
{
    m_line = line;
    const auto namesSummary = [&](std::size_t place) { return isSummary(cells[place]); };
    // A student may well be called Max.
    const bool isName = m_plan.columns[0].meaning == Student && lowerCase(cells[0]) == "max";
    if (!isName && std::ranges::any_of(m_namePlaces, namesSummary)) {
        m_import.skip(SkipReason::SummaryRow, line);
        return {};
    }
    auto run = start;
    if (const auto read = readModel(cells, run); !read)
        return read;
    if (const auto text = figureIn(cell(cells, Acceptance)); !text.empty()) {
        const double share = parseQuantity(text, Unit::Percent, m_plan.decimalMark).value_or(0);
        if (share > 0)
            run.acceptance = share > 1 || text.ends_with('%') ? share / 100 : share;
    }
    const auto test = testOf(cells, run);
    bool isTimed = false;
    for (const auto& timing : m_timings) {
        const auto read = readTiming(cells, timing, test, run);
        if (!read)
            return fail(read.error());
        isTimed = isTimed || *read;
    }
    if (!isTimed)
        m_import.skip(SkipReason::NoTiming, line);
    return {};
}

void RowReader::finish()
{
    bool isFaster = false;
    bool isSlower = false;
    for (const auto& [run, line] : m_unclearBatches)
        if (const auto single = m_singleSpeeds.find(modelAndDevice(run)); single != m_singleSpeeds.end()) {
            isFaster = isFaster || run.tps > single->second * clearlyApart;
            isSlower = isSlower || run.tps * clearlyApart < single->second;
        }
    for (auto& [run, line] : std::exchange(m_unclearBatches, {})) {
        run.tps *= isFaster ? 1 : run.sequences;
        if (isFaster || isSlower)
            m_import.add(std::move(run), line);
        else
            m_import.skip(SkipReason::UnclearBatch, line);
    }
}

} // namespace tokenline
