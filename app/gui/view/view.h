#pragma once

#include "app/common/table.h"
#include "app/gui/view/chart_card.h"

namespace tokenline {

/// One tab of the window: inputs at the left, results at the right. It keeps no state of its own.
class View : public QWidget {
public:
    /// The chart on show, for Export.
    ChartKind chartKind() const { return m_chart->kind(); }
    /// What Copy result gives.
    virtual QString resultText() const = 0;
    virtual Table table() const;

protected:
    explicit View(Session& session);

    /// Builds the two columns, and returns the right one.
    QVBoxLayout* layOutWith(const std::function<void(QVBoxLayout*)>& fillInputs);
    ChartCard* makeChart(std::vector<ChartKind> kinds) { return m_chart = new ChartCard(m_session, std::move(kinds)); }
    void addControls(QVBoxLayout* column, std::initializer_list<Field> fields);
    void addFold(QVBoxLayout* column, const QString& title, const std::vector<Field>& fields);

    Session& m_session;

private:
    ChartCard* m_chart = nullptr;
};

} // namespace tokenline
