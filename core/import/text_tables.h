#pragma once

#include "core/import/cells.h"
#include "core/import/table.h"

namespace tokenline {

/// Finds the tables in a text, however many there are and whatever separates their cells.
class TextTables {
public:
    explicit TextTables(Scan& scan) : m_scan(scan) {}

    /// Takes the next line if it plainly carries on the current table.
    bool takeNextRow(Lines& lines);
    /// Takes it if it starts a table, or is a damaged row. For lines that no other reader knows.
    bool takeOtherLine(Lines& lines);
    /// Takes a line with no words in it. A rule does not part a row from the one before.
    void passRule(Lines& lines);
    void finish();

private:
    bool mayBeRow(const Lines& lines) const;
    void moveOn(Lines& lines, const Lines& ahead);
    bool takeWholeRow(Lines& lines);
    bool takeHeader(Lines& lines, char separator);
    bool startsTable(const Row& headings, char separator, bool isRuled, std::size_t line) const;
    bool takeRowWithoutHeader(Lines& lines, char separator);
    bool takeOddRow(Lines& lines);
    void start(Row headings, char separator, std::size_t line, bool hasHeader);

    Scan& m_scan;
    std::optional<ImportedTable> m_table;
    bool m_hasHeader = false;
    std::size_t m_lastEnd = 0;   ///< The line after the table's latest row.
    std::size_t m_blanksEnd = 0; ///< The first from there on that has words.
};

} // namespace tokenline
