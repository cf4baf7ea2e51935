#pragma once

#include "app/gui/charts/chart.h"

#include <QGraphicsView>

namespace tokenline {

/// A chart in the window, with details under the pointer.
class ChartView : public QGraphicsView {
public:
    ChartView();

    /// Gets the frame to keep, if the axes are to hold still.
    using Describe = std::function<ChartSpec(const Frame* held)>;
    void display(const Describe& describe, bool holdsAxes);

    const Chart& chart() const { return m_chart; }
    QSize sizeHint() const override { return minimumSize(); }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    ChartStyle chartStyle() const;

    Chart m_chart;
};

} // namespace tokenline
