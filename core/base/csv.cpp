#include "core/base/csv.h"

#include "core/base/numbers.h"
#include "core/base/text.h"

#include <csv.h>

namespace tokenline {
namespace {

constexpr std::size_t layoutSampleBytes = std::size_t{64} * 1024;

bool isBlank(const std::string& cell)
{
    return trimmed(cell).empty();
}

bool startsLikeFormula(std::string_view cell)
{
    cell = trimmed(cell);
    return !cell.empty() && contains(std::string_view("=+-@"), cell[0]) && !parseQuantity(cell, Unit::Plain);
}

char decimalMarkOf(std::string_view sample, const TableLayout& layout)
{
    DecimalMarkTally tally;
    CsvReader reader(layout.separator, [&](const Row& cells, std::size_t line) {
        if (line > layout.headerLine)
            tally.add(cells);
    });
    reader.feed(sample).and_then([&] { return reader.finish(); });
    return tally.mark(layout.separator);
}

} // namespace

CsvReader::CsvReader(char separator, RowHandler onRow)
    : m_parser(std::make_unique<csv_parser>()), m_onRow(std::move(onRow))
{
    csv_init(m_parser.get(), CSV_REPALL_NL | CSV_STRICT_FINI);
    csv_set_delim(m_parser.get(), static_cast<unsigned char>(separator));
}

CsvReader::~CsvReader()
{
    csv_free(m_parser.get());
}

Result<void> CsvReader::feed(std::string_view text)
{
    while (!text.empty()) {
        const auto piece = text.substr(0, layoutSampleBytes);
        text.remove_prefix(piece.size());
        m_rowBytes += piece.size();
        csv_parse(m_parser.get(), piece.data(), piece.size(), addCell, endRow, this);
        if (m_rowBytes > maxRowBytes)
            return fail({.fault = Fault::UnclosedQuote, .line = m_line});
    }
    return {};
}

Result<void> CsvReader::finish()
{
    if (csv_fini(m_parser.get(), addCell, endRow, this) != 0)
        return fail({.fault = Fault::UnclosedQuote, .line = m_line});
    return {};
}

void CsvReader::addCell(void* text, std::size_t length, void* reader)
{
    static_cast<CsvReader*>(reader)->m_cells.emplace_back(std::string_view(static_cast<const char*>(text), length));
}

void CsvReader::endRow(int terminator, void* reader)
{
    auto& self = *static_cast<CsvReader*>(reader);
    const bool endsCrLf = terminator == '\n' && self.m_lastTerminator == '\r' && self.m_cells.empty();
    const auto line = self.m_line;
    self.m_line += endsCrLf ? 0 : 1;
    for (const auto& cell : self.m_cells)
        self.m_line += static_cast<std::size_t>(std::ranges::count(cell, '\n'));
    if (!std::ranges::all_of(self.m_cells, isBlank))
        self.m_onRow(self.m_cells, line);
    self.m_cells.clear();
    self.m_rowBytes = 0;
    self.m_lastTerminator = terminator;
}

Result<TableLayout> findLayout(std::string_view start, const std::function<int(const Row&)>& recognised)
{
    const auto sample = start.substr(0, layoutSampleBytes);
    TableLayout layout;
    std::pair<int, std::size_t> best;
    for (const char separator : {',', ';', '\t', '|'}) {
        CsvReader reader(separator, [&](const Row& cells, std::size_t line) {
            const int count = recognised(cells);
            const bool isWiderReading = count == best.first && line == layout.headerLine && cells.size() > best.second;
            if (count > best.first || isWiderReading) {
                best = {count, cells.size()};
                layout = {.separator = separator, .headerLine = line, .header = cells};
            }
        });
        reader.feed(sample).and_then([&] { return reader.finish(); });
    }
    if (best.first == 0)
        return fail({Fault::NoHeader});
    layout.decimalMark = decimalMarkOf(sample, layout);
    return layout;
}

Result<void> forEachRow(std::string_view table, const TableLayout& layout,
                        const std::function<Result<void>(const Row& cells, std::size_t line)>& onRow)
{
    Result<void> outcome;
    CsvReader reader(layout.separator, [&](Row& cells, std::size_t line) {
        if (line <= layout.headerLine || !outcome)
            return;
        outcome = alignToHeader(cells, layout.header).and_then([&] { return onRow(cells, line); });
        if (!outcome)
            outcome.error().line = line;
    });
    const auto read = reader.feed(table).and_then([&] { return reader.finish(); });
    return outcome ? read : outcome;
}

void DecimalMarkTally::add(const Row& cells)
{
    for (const auto& cell : cells)
        if (const auto mark = provenDecimalMark(cell))
            m_commaLead += *mark == ',' ? 1 : -1;
}

char DecimalMarkTally::mark(char separator) const
{
    // Spreadsheets turn to semicolons where the comma is the decimal mark.
    return m_commaLead > 0 || (m_commaLead == 0 && separator == ';') ? ',' : '.';
}

Result<void> alignToHeader(Row& cells, const Row& header)
{
    while (cells.size() > header.size() && isBlank(cells.back()))
        cells.pop_back();
    if (cells.size() > header.size())
        return fail({.fault = Fault::RaggedRow,
                     .low = static_cast<double>(header.size()),
                     .high = static_cast<double>(cells.size())});
    cells.resize(header.size());
    return {};
}

std::string csvLine(const Row& cells)
{
    std::string line;
    for (const auto& cell : cells) {
        if (&cell != cells.data())
            line += ',';
        const auto text = startsLikeFormula(cell) ? "'" + cell : cell;
        if (text.find_first_of(",;\t\"\r\n") == std::string::npos) {
            line += text;
            continue;
        }
        std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
        csv_write(quoted.data(), quoted.size(), text.data(), text.size());
        line += quoted;
    }
    return line + '\n';
}

} // namespace tokenline
