#pragma once

#include "app/gui/view/view.h"

namespace tokenline {

class PickCard;

/// One of the three questions: its picks, above every other option.
class ChooseView : public View {
public:
    ChooseView(Session& session, Scope scope, const std::function<void()>& showCalculator);

    QString resultText() const override;

private:
    void addInputs(QVBoxLayout* column);
    void addJob(QVBoxLayout* column);
    void addModel(QVBoxLayout* column);
    void addPrices(QVBoxLayout* column);
    void addDates(QVBoxLayout* column);
    QWidget* makeRemark();
    void refresh();

    std::array<PickCard*, mostPicks> m_picks{};
    QWidget* m_remarkCard = nullptr;
    Caption* m_remark = nullptr;
    QList<QToolButton*> m_waysOut;
};

} // namespace tokenline
