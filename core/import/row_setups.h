#pragma once

#include "core/import/table_plan.h"

#include <unordered_map>

namespace tokenline {

/// The set-ups that a table's rows state. Most rows repeat a few, which are worked out once.
class RowSetups {
public:
    /// Both must outlive it.
    RowSetups(const Row& headings, const TablePlan& plan);

    /// For the speed in the column at `place`. `name` is that column's heading if the row has several such speeds.
    StatedPtr statedIn(const Row& cells, const StatedPtr& above, std::size_t place, const std::string& name);

private:
    std::string_view drafterMentioned(const Row& cells, std::string_view heading, std::string_view section) const;
    void addSetting(StatedSetup& stated, std::size_t place, const std::string& text) const;
    StatedSetup settingsIn(const Row& cells, const StatedSetup& above) const;

    const Row& m_headings;
    const TablePlan& m_plan;
    std::vector<std::size_t> m_settings;
    std::vector<std::size_t> m_remarks; ///< Where a row may mention speculation.
    std::optional<std::size_t> m_modelType;
    std::optional<std::size_t> m_processor;
    bool m_readsRemarks;
    StatedPtr m_above;
    std::unordered_map<std::string, StatedPtr> m_known;
};

} // namespace tokenline
