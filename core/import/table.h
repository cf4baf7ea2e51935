#pragma once

#include "core/import/scan.h"
#include "core/import/table_rows.h"

namespace tokenline {

/// One table, of text or of JSON objects. It holds back its first rows, as they help to say what the columns are.
class ImportedTable {
public:
    /// Without a header of its own, it has the headings that its rows suggest, or empty ones.
    ImportedTable(Row headings, char separator, std::size_t line, Scan& scan);

    const Row& headings() const { return m_headings; }
    char separator() const { return m_separator; }
    bool isOwn() const { return !m_toolPlan; }
    bool hasRows() const { return m_plan || !m_held.empty(); }

    /// The row may have too many cells or too few.
    void add(Row cells, std::size_t line);
    void finish();

private:
    struct HeldRow {
        Row cells;
        std::size_t line = 0;
        ImportedRun start;
    };

    ImportedRun startOfRun();
    void flush();
    void plan();
    void remember(const std::vector<Row>& rows);
    bool align(Row& cells) const;
    void read(HeldRow& row);

    Row m_headings;
    char m_separator;
    std::size_t m_line;
    Scan& m_scan;
    std::optional<TablePlan> m_toolPlan;
    std::optional<TablePlan> m_plan;
    std::optional<RowReader> m_reader;
    std::vector<HeldRow> m_held;
    bool m_endsInFigure = false; ///< Every whole row has a number in its last cell.
    StatedPtr m_contextSeen;
    StatedPtr m_contextTaken;
};

/// The `separator` of a table of JSON objects, whose numbers have decimal points.
inline constexpr char jsonMembers = '{';

} // namespace tokenline
