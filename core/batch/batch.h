#pragma once

#include "core/base/csv.h"
#include "core/resolve/resolve.h"

namespace tokenline {

/// Turns a table of inputs into the same table with results, a piece at a time and in constant memory.
class Batch {
public:
    struct Hooks {
        std::function<Result<Scenario>(const Inputs&)> resolve;
        std::function<std::string(const Error&)> describe;
        std::function<void(std::string_view)> write;
    };

    /// `defaults` fill the cells that a row leaves blank.
    Batch(Inputs defaults, Hooks hooks);

    /// The first piece must reach past the header.
    Result<void> feed(std::string_view text);
    Result<void> finish();
    std::size_t failedRows() const { return m_failedRows; }

private:
    Result<void> start(std::string_view text);
    Result<Scenario> scenarioOf(Row& cells) const;
    void answer(Row& cells, std::size_t line);
    void write(Row& cells, Row results);

    Inputs m_defaults;
    Hooks m_hooks;
    TableLayout m_layout;
    std::vector<std::optional<Field>> m_fields;
    std::vector<bool> m_isOldResult;
    std::unique_ptr<CsvReader> m_reader;
    std::size_t m_failedRows = 0;
};

} // namespace tokenline
