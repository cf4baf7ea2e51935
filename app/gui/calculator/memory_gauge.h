#pragma once

#include "app/common/text.h"
#include "core/document/workspace.h"

#include <QWidget>

namespace tokenline {

/// The verdict, and a bar for each memory that holds some of the model.
class MemoryGauge : public QWidget {
public:
    MemoryGauge();
    void display(const Result<Calculation>& calculation);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Bar {
        QString name;
        MemoryUse use;
        Bytes usable;
        Bytes installed;
    };

    void paintVerdict(QPainter& painter) const;
    void paintBar(QPainter& painter, const Bar& bar, double top) const;
    void paintLegend(QPainter& painter, double top) const;

    Placement m_placement;
    QList<Bar> m_bars;
};

} // namespace tokenline
