#pragma once

#include "app/common/summary.h"
#include "app/gui/session/session.h"
#include "app/gui/widgets/basics.h"

namespace tokenline {

/// The ceiling, its shares, and the fitted and expected speeds, as bars with their figures.
class SpeedBars : public QWidget {
public:
    SpeedBars();
    void display(const Result<Calculation>& calculation);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<SpeedRow> m_rows;
    std::optional<Expected> m_expected;
};

Card* speedCard(Session& session);

} // namespace tokenline
