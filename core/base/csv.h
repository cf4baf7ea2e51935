#pragma once

#include "core/base/error.h"

#include <functional>
#include <memory>
#include <string_view>

struct csv_parser;

namespace tokenline {

using Row = std::vector<std::string>;

/// Splits text into rows as it arrives, so that a long file never has to be held. Empty rows are dropped.
class CsvReader {
public:
    using RowHandler = std::function<void(Row& cells, std::size_t line)>;

    CsvReader(char separator, RowHandler onRow);
    CsvReader(const CsvReader&) = delete;
    CsvReader& operator=(const CsvReader&) = delete;
    ~CsvReader();

    Result<void> feed(std::string_view text);
    Result<void> finish();
    /// What was fed last did not end a row.
    bool isInRow() const { return m_rowBytes > 0; }

private:
    static void addCell(void* text, std::size_t length, void* reader);
    static void endRow(int terminator, void* reader);

    std::unique_ptr<csv_parser> m_parser;
    RowHandler m_onRow;
    Row m_cells;
    std::size_t m_line = 1;
    std::size_t m_rowBytes = 0;
    int m_lastTerminator = 0;
};

/// How one table is written.
struct TableLayout {
    char separator = ',';
    char decimalMark = '.';
    std::size_t headerLine = 0; ///< Titles and notes may stand above it.
    Row header;
};

/// Finds the separator, header and decimal mark from the start of a table. `recognised` counts the cells of a row
/// that name a wanted column; the row with the most is the header.
Result<TableLayout> findLayout(std::string_view start, const std::function<int(const Row&)>& recognised);

/// Hands over each row below the header, as wide as it. Stops at the first error, and gives that its line.
Result<void> forEachRow(std::string_view table, const TableLayout& layout,
                        const std::function<Result<void>(const Row& cells, std::size_t line)>& onRow);

/// Works out the decimal mark of a table from its cells.
class DecimalMarkTally {
public:
    void add(const Row& cells);
    char mark(char separator) const;

private:
    int m_commaLead = 0;
};

/// Pads or trims a row to its header. Fails where it has more values than the header has columns.
Result<void> alignToHeader(Row& cells, const Row& header);

/// One comma-separated line. A cell that a spreadsheet would run as a formula gets a leading apostrophe.
std::string csvLine(const Row& cells);

inline constexpr std::size_t maxRowBytes = std::size_t{1} << 20;

} // namespace tokenline
