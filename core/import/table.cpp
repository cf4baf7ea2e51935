#include "core/import/table.h"

#include "core/base/text.h"
#include "core/import/cells.h"

namespace tokenline {
namespace {

constexpr std::size_t rowsHeld = 500;
constexpr std::size_t rowsPreviewed = 8;
constexpr std::size_t mostPreviews = 100;

bool holdsFigures(const Column& column)
{
    return isPace(column.meaning) || column.meaning == Meaning::Size || column.meaning == Meaning::ReadSize;
}

} // namespace

ImportedTable::ImportedTable(Row headings, char separator, std::size_t line, Scan& scan)
    : m_headings(std::move(headings)), m_separator(separator), m_line(line), m_scan(scan),
      m_toolPlan(planToolTable(m_headings))
{
}

/// llama-bench's rows state everything but the device, and people's own owe nothing to a log beside them.
ImportedRun ImportedTable::startOfRun()
{
    auto& context = m_scan.context;
    if (m_toolPlan)
        context.isPastResults = true;
    if (m_toolPlan && m_toolPlan->dialect != Dialect::LlamaBench)
        return context.newRun("llama.cpp");
    context.markUsed();
    if (std::exchange(m_contextSeen, context.stated()) != context.stated()) {
        StatedSetup taken{.section = m_contextSeen->section};
        if (m_toolPlan) {
            taken.append(Meaning::Device, (*m_contextSeen)[Meaning::Device]);
            taken.append(Meaning::Runtime, "llama.cpp");
        }
        m_contextTaken = std::make_shared<const StatedSetup>(std::move(taken));
    }
    return {.stated = m_contextTaken};
}

void ImportedTable::add(Row cells, std::size_t line)
{
    HeldRow row{std::move(cells), line, startOfRun()};
    if (m_plan)
        return read(row);
    m_held.push_back(std::move(row));
    if (m_held.size() == rowsHeld)
        flush();
}

void ImportedTable::flush()
{
    if (m_held.empty())
        return;
    plan();
    for (auto& row : std::exchange(m_held, {}))
        read(row);
}

void ImportedTable::finish()
{
    flush();
    if (m_reader)
        m_reader->finish();
}

void ImportedTable::plan()
{
    std::vector<Row> rows;
    std::ranges::transform(m_held, std::back_inserter(rows), &HeldRow::cells);
    m_endsInFigure = true;
    bool hasWholeRow = false;
    for (const auto& row : rows)
        if (row.size() == m_headings.size()) {
            hasWholeRow = true;
            m_endsInFigure = m_endsInFigure && isFigure(row.back());
        }
    m_endsInFigure = m_endsInFigure && hasWholeRow;

    if (m_toolPlan) {
        m_plan = m_toolPlan;
        DecimalMarkTally tally;
        for (const auto& row : rows)
            for (std::size_t i = 0; i < std::min(row.size(), m_headings.size()); ++i)
                if (holdsFigures(m_plan->columns[i]))
                    tally.add({row[i]});
        m_plan->decimalMark = tally.mark(m_separator);
    } else {
        const auto answers = m_scan.answers ? m_scan.answers(m_headings) : std::vector<std::optional<Column>>();
        m_plan = planOwnTable(m_headings, rows, m_separator, answers);
        remember(rows);
    }
    if (!m_plan->doubt)
        m_reader.emplace(m_headings, *m_plan, m_scan.import);
}

void ImportedTable::remember(const std::vector<Row>& rows)
{
    if (m_scan.firstOwnTable == 0)
        m_scan.firstOwnTable = m_line;
    if (m_plan->doubt)
        m_plan->doubt->line = m_line;
    auto& tables = m_scan.import.tables;
    const auto isSame = [&](const TablePreview& table) {
        return table.headings == m_headings && table.doubt.has_value() == m_plan->doubt.has_value();
    };
    if (m_line < m_scan.ownTablesFrom || std::ranges::any_of(tables, isSame))
        return;
    const auto shown = static_cast<std::ptrdiff_t>(std::min(rows.size(), rowsPreviewed));
    if (tables.size() < mostPreviews)
        tables.push_back(
            {m_headings, {rows.begin(), rows.begin() + shown}, m_plan->columns, m_separator, m_plan->doubt});
    else if (m_plan->doubt && m_plan->doubt->rule != nameOf(TableDoubt::NoSpeed))
        m_scan.error = {.fault = Fault::TooLarge, .subject = "tables", .high = mostPreviews};
}

/// Brings a row to its header's width. False where its values may have moved into other columns.
bool ImportedTable::align(Row& cells) const
{
    const auto width = m_headings.size();
    while (cells.size() > width && cells.back().empty())
        cells.pop_back();
    if (cells.size() <= width) {
        const bool mayLackOne = cells.size() < width && (m_endsInFigure || m_toolPlan || m_separator == wideGap);
        cells.resize(width);
        return !mayLackOne;
    }
    // llama-bench prints the bars of an -ot pattern unescaped, and people type commas into their notes.
    const auto& columns = m_plan->columns;
    auto spilled = std::ranges::find(columns, "ot", &Column::unit) - columns.begin();
    if (spilled == std::ssize(columns)) {
        const auto lastUsed = std::find_if(columns.rbegin(), columns.rend(),
                                           [](const Column& column) { return column.meaning != Meaning::Ignored; });
        const auto unused = cells.begin() + (columns.rend() - lastUsed);
        if (lastUsed == columns.rbegin() || !holdsFigures(*lastUsed) || std::any_of(unused, cells.end(), isFigure))
            return false;
        spilled = std::ssize(columns) - 1;
    }
    const auto first = cells.begin() + spilled;
    const auto last = first + static_cast<std::ptrdiff_t>(cells.size() - width) + 1;
    *first = joined({first, last}, std::string(1, m_separator));
    cells.erase(first + 1, last);
    return true;
}

void ImportedTable::read(HeldRow& row)
{
    if (!m_reader || m_scan.error)
        return;
    if (isOwn() && row.line < m_scan.ownTablesFrom)
        m_scan.import.skip(SkipReason::InReply, row.line);
    else if (!align(row.cells))
        m_scan.import.skip(SkipReason::RaggedRow, row.line);
    else if (const auto read = m_reader->read(row.cells, row.line, row.start); !read)
        m_scan.error = read.error();
}

} // namespace tokenline
