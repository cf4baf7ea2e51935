#pragma once

#include "core/import/cells.h"
#include "core/import/replies.h"
#include "core/import/table.h"

namespace tokenline {

/// Finds timings in JSON objects, wherever those stand in the text and whatever holds them.
class JsonObjects {
public:
    explicit JsonObjects(Scan& scan) : m_scan(scan), m_replies(scan.import) {}

    /// Takes the objects that open in the next line.
    bool take(Lines& lines);
    void finish();

    /// The strings of objects with no timings of their own, which may quote a program's output.
    std::string quoted;

private:
    /// What the objects around one say of it, as columns to add to its own.
    struct Surroundings {
        JsonRecord members;
        std::size_t depth = 0;
    };

    /// False if there were no timings in it.
    bool read(Lines object, const Surroundings& around);
    bool readInner(Lines object, const JsonRecord& record, const Surroundings& around);
    bool addToTable(JsonRecord record, std::size_t line, const Surroundings& around);
    bool isOwnRow(const JsonRecord& record);
    ImportedRun startOfRun(const JsonRecord& around);
    Meaning meaningOf(const std::string& name);

    Scan& m_scan;
    ReplyReader m_replies;
    std::optional<ImportedTable> m_table;
    std::unordered_map<std::string, Meaning> m_meanings;
    StatedPtr m_unstated = std::make_shared<const StatedSetup>();
};

} // namespace tokenline
