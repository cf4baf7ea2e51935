#pragma once

#include "app/gui/view/view.h"

#include <set>

class QLineEdit;

namespace tokenline {

class ListingTable;

/// One model across all machines, or one machine across all models.
class ComparePage : public View {
public:
    ComparePage(Session& session, CompareMode mode, std::function<void()> showCalculator);

    QString resultText() const override;
    Table table() const override;

private:
    void addInputs(QVBoxLayout* column);
    void addMixedBuild();
    void refresh();
    bool isSought(const Listing& listing);

    CompareMode m_mode;
    ListingTable* m_table;
    QLineEdit* m_search;
    Caption* m_answer;
    QString m_sought;
    std::set<std::string> m_found; ///< By id, for `m_sought`.
};

} // namespace tokenline
