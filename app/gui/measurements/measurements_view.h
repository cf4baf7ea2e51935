#pragma once

#include "app/gui/view/view.h"

class QTableView;

namespace tokenline {

class MeasurementsView : public View {
public:
    explicit MeasurementsView(Session& session);

    QString resultText() const override;

private:
    void addSetControls(QVBoxLayout* column);
    void addSources(QVBoxLayout* column);
    QWidget* fitCard();
    QWidget* runsCard();
    QLayout* entryRow();

    void chooseOtherSets();
    void chooseModelOfRuns();
    void removeRuns();

    QTableView* m_runs = nullptr;
};

} // namespace tokenline
