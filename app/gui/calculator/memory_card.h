#pragma once

#include "app/gui/session/session.h"
#include "app/gui/widgets/basics.h"

namespace tokenline {

/// The verdict, and what is needed drawn against what is usable.
class MemoryGauge : public QWidget {
public:
    MemoryGauge();
    void display(const Result<Calculation>& calculation);

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void paintBar(QPainter& painter, const QRectF& bar) const;

    Placement m_placement;
    Bytes m_installed;
    Bytes m_usable;
};

/// The gauge, with a warning and the ways out when the model does not fit.
Card* memoryCard(Session& session);

} // namespace tokenline
