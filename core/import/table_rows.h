#pragma once

#include "core/import/row_setups.h"
#include "core/import/test_names.h"

#include <unordered_map>

namespace tokenline {

/// Turns the rows of one planned table into runs.
class RowReader {
public:
    RowReader(Row headings, TablePlan plan, Import& import);
    RowReader(const RowReader&) = delete;
    RowReader& operator=(const RowReader&) = delete;

    /// `start` is what the text above the row says. Fails where a number could be read two ways.
    Result<void> read(const Row& cells, std::size_t line, const ImportedRun& start);
    /// Adds the batches that had to wait for the whole table.
    void finish();

private:
    /// Columns that give the speed of the same run, the one to prefer first.
    struct Timing {
        std::vector<std::size_t> places;
        TestName test;       ///< What their heading says.
        std::string heading; ///< Only where the table has several timings of one phase.
    };
    struct UnclearBatch {
        ImportedRun run;
        std::size_t line = 0;
    };

    void findTimings();
    std::string_view cell(const Row& cells, Meaning meaning) const;
    std::optional<double> count(const Row& cells, Meaning meaning) const;
    Result<double> quantity(const Row& cells, std::size_t place, Unit unit, bool mayBeThousands) const;
    Result<void> readModel(const Row& cells, ImportedRun& run) const;
    TestName testOf(const Row& cells, const ImportedRun& run);
    Result<bool> readTiming(const Row& cells, const Timing& timing, TestName test, ImportedRun run);
    Result<double> speedIn(const Row& cells, std::size_t place, const ImportedRun& run) const;

    Row m_headings;
    TablePlan m_plan;
    Import& m_import;
    RowSetups m_setups;
    EnumArray<Meaning, std::vector<std::size_t>> m_places;
    std::vector<std::size_t> m_namePlaces; ///< Where a row may call itself an average.
    std::vector<Timing> m_timings;
    std::size_t m_line = 0;

    std::unordered_map<std::string, TestName> m_tests;

    std::vector<UnclearBatch> m_unclearBatches;
    std::map<std::pair<std::string, std::string>, double> m_singleSpeeds; ///< By label and device.
};

} // namespace tokenline
