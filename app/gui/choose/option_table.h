#pragma once

#include "app/gui/session/session.h"
#include "app/gui/widgets/table_view.h"

class QSortFilterProxyModel;

namespace tokenline {

class OptionModel;

/// Every option. A click on a price or a tier says what is behind it, and a double click or Enter opens the row.
class OptionTable : public TableView {
public:
    OptionTable(Session& session, std::function<void()> showCalculator);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    OptionPtr optionAt(const QModelIndex& index) const;
    void explain(const QModelIndex& index);
    void open(const QModelIndex& index);
    void add(const QModelIndex& index);
    void refresh();

    Session& m_session;
    std::function<void()> m_showCalculator;
    OptionModel* m_model;
    QSortFilterProxyModel* m_sorted;
};

} // namespace tokenline
