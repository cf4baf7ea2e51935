#include "core/import/text_tables.h"

#include "core/base/text.h"

namespace tokenline {
namespace {

constexpr std::array separators{'|', '\t', ';', ',', wideGap};
constexpr std::size_t mostColumns = 500;
constexpr std::size_t mostHeaderLines = 16;
constexpr std::size_t mostRowLines = 10'000;
constexpr std::size_t longestHeader = 16'000;
// A header is followed by figures within this many rows, and twice as many lines.
constexpr std::size_t rowsAhead = 4;

bool holds(std::string_view line, char separator)
{
    return separator == wideGap ? containsText(trimmed(line), "  ") : line.find(separator) != std::string_view::npos;
}

bool breaksInFirstCell(std::string_view line)
{
    return line.starts_with('"') && std::ranges::count(line, '"') % 2 == 1;
}

/// The likeliest first.
std::vector<char> separatorsIn(std::string_view line)
{
    if (trimmed(line).starts_with('|'))
        return {'|'};
    std::vector<char> found;
    std::ranges::copy_if(separators, std::back_inserter(found), [&](char separator) { return holds(line, separator); });
    const auto uses = [&](char separator) { return separator == wideGap ? 0 : std::ranges::count(line, separator); };
    // A decimal comma may outnumber semicolons and tabs, so those come first wherever they are used more than once.
    std::ranges::stable_sort(found, std::greater(),
                             [&](char separator) { return std::min<std::ptrdiff_t>(uses(separator), 2); });
    return found;
}

bool holdsFigure(const Row& cells)
{
    return std::ranges::any_of(cells, isFigure);
}

bool isRule(std::string_view line)
{
    return holdsNoWords(line) && containsText(line, "|") && containsText(line, "-");
}

/// "eval rate:" or "total time = 7170" is a piece of a log's line.
bool isOfLog(const Row& headings, char separator)
{
    return std::ranges::any_of(headings, [=](const std::string& heading) {
        return containsText(heading, " = ") || heading.ends_with('=') ||
               (separator == wideGap && containsText(heading + ' ', ": ")) ||
               std::ranges::count(heading, '(') != std::ranges::count(heading, ')');
    });
}

std::size_t filledCount(const Row& cells)
{
    return cells.size() - static_cast<std::size_t>(std::ranges::count(cells, ""));
}

std::size_t knownCount(const Row& headings)
{
    return static_cast<std::size_t>(std::ranges::count_if(
        headings, [](const std::string& heading) { return columnFor(heading).meaning != Meaning::Ignored; }));
}

/// Takes the next row with any words in it; empty if it has no `separator`.
Row takeFilledRow(Lines& lines, char separator)
{
    for (std::size_t blank = 0; blank < rowsAhead * 2 && holdsNoWords(lines.first()); ++blank)
        lines.skipLine();
    if (lines.first().size() < maxRowBytes && (holds(lines.first(), separator) || breaksInFirstCell(lines.first())))
        return takeRow(lines, separator, mostHeaderLines).value_or(Row());
    lines.skipLine();
    return {};
}

bool figuresFollow(Lines lines, char separator, std::size_t width)
{
    for (std::size_t row = 0; row < rowsAhead; ++row) {
        const auto cells = takeFilledRow(lines, separator);
        if (holdsFigure(cells) && cells.size() * 2 > width && (separator != wideGap || cells.size() == width))
            return true;
    }
    return false;
}

/// Spreadsheets often give the units in a row of their own.
void takeUnits(Lines& lines, char separator, Row& headings)
{
    auto ahead = lines;
    const auto units = takeFilledRow(ahead, separator);
    const auto isUnit = [](std::string unit) {
        std::erase_if(unit, [](char c) { return contains(std::string_view("()[]"), c); });
        return std::ranges::any_of(std::array{Unit::ByteCount, Unit::Milliseconds, Unit::TokensPerSecond, Unit::Tokens},
                                   [&](Unit kind) { return suffixFactor(unit, kind).has_value(); });
    };
    if (units.size() > headings.size() || holdsFigure(units) || filledCount(units) == 0)
        return;
    const auto others = std::ranges::count_if(units, std::not_fn(isUnit));
    if (static_cast<std::size_t>(others) * 2 >= filledCount(units) || !isUnit(units[0]))
        return;
    for (std::size_t i = 0; i < units.size(); ++i)
        headings[i] = trimmed(headings[i] + ' ' + units[i]);
    lines = ahead;
}

} // namespace

bool TextTables::takeNextRow(Lines& lines)
{
    return lines.number == m_blanksEnd && takeWholeRow(lines);
}

/// Spaces alone mark a row too weakly to take it up again after other text.
bool TextTables::mayBeRow(const Lines& lines) const
{
    if (!m_table)
        return false;
    const auto line = lines.first();
    const bool isNext = lines.number == m_blanksEnd;
    if (m_table->separator() == wideGap)
        return isNext && holds(line, wideGap);
    return holds(line, m_table->separator()) || (isNext && breaksInFirstCell(line));
}

void TextTables::moveOn(Lines& lines, const Lines& ahead)
{
    lines = ahead;
    m_lastEnd = m_blanksEnd = lines.number;
}

bool TextTables::takeWholeRow(Lines& lines)
{
    if (!mayBeRow(lines))
        return false;
    auto ahead = lines;
    auto cells = takeRow(ahead, m_table->separator(), mostHeaderLines);
    if (!cells || cells->size() != m_table->headings().size() || !holdsFigure(*cells))
        return false;
    // Markdown's rule makes a header even of numbers, unless it is one of many that frame the rows.
    const bool isHeader = m_table->separator() == '|' && isRule(ahead.first()) && lines.number > m_lastEnd;
    if (isHeader)
        return false;
    m_table->add(std::move(*cells), lines.number);
    moveOn(lines, ahead);
    return true;
}

bool TextTables::takeOtherLine(Lines& lines)
{
    if (takeWholeRow(lines))
        return true;
    const auto line = lines.first();
    const auto candidates = line.size() < longestHeader ? separatorsIn(line) : std::vector<char>();
    const auto takes = [&](auto taker) {
        return std::ranges::any_of(candidates, [&](char separator) { return (this->*taker)(lines, separator); });
    };
    return takes(&TextTables::takeHeader) || takes(&TextTables::takeRowWithoutHeader) || takeOddRow(lines);
}

bool TextTables::takeHeader(Lines& lines, char separator)
{
    auto ahead = lines;
    auto headings = takeRow(ahead, separator, mostHeaderLines).value_or(Row());
    if (filledCount(headings) == 0 || headings.size() < 2 || headings.size() > mostColumns)
        return false;
    const bool isRuled = separator == '|' && isRule(ahead.first());
    if (!isRuled && (holdsFigure(headings) || isOfLog(headings, separator)))
        return false;
    if (!planToolTable(headings)) {
        takeUnits(ahead, separator, headings);
        if (!isRuled && !figuresFollow(ahead, separator, headings.size()))
            return false;
        if (!startsTable(headings, separator, isRuled, lines.number))
            return false;
    }
    // Pasted runs may each bring the same header.
    if (!m_table || m_table->headings() != headings || m_table->separator() != separator)
        start(std::move(headings), separator, lines.number, true);
    moveOn(lines, ahead);
    return true;
}

/// A row of words may also be a run that failed, or a line of prose.
bool TextTables::startsTable(const Row& headings, char separator, bool isRuled, std::size_t line) const
{
    if (isRuled || !m_table)
        return true;
    const auto known = knownCount(headings);
    // Of a title and the header below it, the one that names more columns is the header.
    if (!m_table->hasRows() && m_table->isOwn())
        return known >= knownCount(m_table->headings());
    const bool isApart = line > m_lastEnd;
    const bool isAlike = separator == m_table->separator();
    if (isAlike && headings[0] == m_table->headings()[0] && !headings[0].empty())
        return true;
    const bool namesPace =
        std::ranges::any_of(headings, [](const auto& heading) { return isPace(columnFor(heading).meaning); });
    if (namesPace)
        return known >= 2 || isApart;
    return isApart && m_table->isOwn() && isAlike && known >= 2;
}

bool TextTables::takeRowWithoutHeader(Lines& lines, char separator)
{
    auto ahead = lines;
    auto cells = takeRow(ahead, separator, 1).value_or(Row());
    if (cells.size() < 2 || cells.size() > mostColumns || !holdsFigure(cells))
        return false;
    const bool isCurrent = m_table && m_hasHeader && m_table->separator() == separator;
    const bool mayHaveBars =
        isCurrent && contains(m_table->headings(), "ot") && cells.size() > m_table->headings().size();
    auto headings = mayHaveBars ? Row() : toolHeadingsFor(cells);
    if (headings.empty()) {
        // Bare rows at the very top can still be explained by the user.
        if (m_table || lines.number > 1 || isOfLog(cells, separator) || !figuresFollow(ahead, separator, cells.size()))
            return false;
        headings.resize(cells.size());
    }
    start(std::move(headings), separator, lines.number, false);
    m_table->add(std::move(cells), lines.number);
    moveOn(lines, ahead);
    return true;
}

bool TextTables::takeOddRow(Lines& lines)
{
    if (!mayBeRow(lines))
        return false;
    const bool isInTable = m_table->isOwn() && lines.number == m_lastEnd;
    auto ahead = lines;
    auto cells = takeRow(ahead, m_table->separator(), isInTable ? mostRowLines : 1);
    if (!cells && isInTable)
        m_scan.error = cells.error();
    // Lines of a log land between the rows, and prose follows them.
    const auto width = m_table->headings().size();
    const bool isBarred = m_table->separator() == '|' && trimmed(lines.first()).starts_with('|');
    if (!cells || filledCount(*cells) < 2 ||
        !(isInTable || (cells->size() * 2 > width && (isBarred || holdsFigure(*cells)))))
        return false;
    m_table->add(std::move(*cells), lines.number);
    moveOn(lines, ahead);
    return true;
}

void TextTables::passRule(Lines& lines)
{
    if (lines.number == m_lastEnd && containsText(lines.first(), "-"))
        ++m_lastEnd;
    if (lines.number == m_blanksEnd)
        ++m_blanksEnd;
    lines.skipLine();
}

void TextTables::start(Row headings, char separator, std::size_t line, bool hasHeader)
{
    finish();
    m_table.emplace(std::move(headings), separator, line, m_scan);
    m_hasHeader = hasHeader;
}

void TextTables::finish()
{
    if (m_table)
        m_table->finish();
}

} // namespace tokenline
