#pragma once

#include "core/import/import.h"

namespace tokenline {

enum class Dialect {
    Own,         ///< Anyone's table, llama-benchy's among them.
    LlamaBench,  ///< A row is one test: a prompt, generation, or both timed together.
    SweepBench,  ///< A row times a prompt and generation, each at its depth.
    BatchedBench ///< A row times prompts, and then generation on top of them.
};

/// How to read the rows of one table.
struct TablePlan {
    Dialect dialect = Dialect::Own;
    std::vector<Column> columns;
    char decimalMark = '.';
    std::optional<Error> doubt;
    /// Some rows name a prompt test, so a row that names no test cannot be taken for generation.
    bool mixesTests = false;
    /// Several columns hold speeds that only their headings tell apart, which then name this.
    std::optional<Meaning> headingsName;

    std::vector<std::size_t> placesOf(Meaning meaning) const;
    bool has(Meaning meaning) const;
};

/// For the tables that llama.cpp's programs print, whose columns are known by name.
std::optional<TablePlan> planToolTable(const Row& headings);

/// The header that these cells would have had, if they are a row of such a table; else empty.
Row toolHeadingsFor(const Row& cells);

/// From the headings, the first rows, and whatever the user has said.
TablePlan planOwnTable(const Row& headings, const std::vector<Row>& rows, char separator,
                       const std::vector<std::optional<Column>>& answers);

} // namespace tokenline
