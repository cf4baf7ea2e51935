#pragma once

#include "app/common/table.h"
#include "app/gui/fields/field_row.h"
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
    /// The fields that it has controls for, in folds or not.
    const std::vector<Field>& fields() const { return m_fields; }

protected:
    explicit View(Session& session, Scope scope = Scope::SetUp);

    /// Builds the two columns, and returns the right one.
    QVBoxLayout* layOutWith(const std::function<void(QVBoxLayout*)>& fillInputs);
    ChartCard* makeChart(std::vector<ChartKind> kinds) { return m_chart = new ChartCard(m_session, std::move(kinds)); }
    void addControls(QVBoxLayout* column, std::initializer_list<Field> fields,
                     FieldRow::Form form = FieldRow::Form::WithSlider);
    /// One that the view has made itself.
    void addControl(QVBoxLayout* column, Field field, QWidget* control);
    void addSwitch(QVBoxLayout* column, Field field, Switch fallback);
    /// Its heading, the picker, and a line about the computer.
    void addMachine(QVBoxLayout* column);
    void addFold(QVBoxLayout* column, const QString& title, const std::vector<Field>& fields);
    /// Folds for every other input that the view's answer depends on, so that none is hidden.
    void addRemainingFolds(QVBoxLayout* column);

    Session& m_session;
    Scope m_scope;

private:
    ChartCard* m_chart = nullptr;
    std::vector<Field> m_fields;
};

} // namespace tokenline
