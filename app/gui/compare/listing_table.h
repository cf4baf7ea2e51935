#pragma once

#include "app/gui/compare/listing_model.h"
#include "app/gui/widgets/table_view.h"

namespace tokenline {

/// Sorts at a click on a heading, takes prices, and opens a row at a double click or Enter.
class ListingTable : public TableView {
public:
    ListingTable(Session& session, CompareMode mode, Scope scope, const QList<ListingColumn>& columns,
                 std::function<void()> onOpened);

    void display(const std::vector<const Listing*>& listings, bool isGrouped = true);
    const ListingModel& listingModel() const { return *m_model; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void openRow(int row);
    void spanTitles();

    Session& m_session;
    Scope m_scope;
    ListingModel* m_model;
    std::function<void()> m_onOpened;
    std::string m_currentKey;
    QList<int> m_titleRows;
};

} // namespace tokenline
