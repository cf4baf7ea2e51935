#pragma once

#include "app/gui/charts/chart_painting.h"

#include <QGraphicsScene>

class QChart;
class QLineSeries;
class QScatterSeries;
class QValueAxis;

namespace tokenline {

/// Draws a description, for the screen and for files alike. Nothing else touches Qt Charts, which Qt has deprecated.
class Chart : public QGraphicsScene {
public:
    Chart();

    void draw(ChartSpec spec, const ChartStyle& style, bool holdsPlot = false);
    const ChartScene& drawn() const { return m_scene; }

    /// What there is to say about the place under the pointer.
    QString detailsAt(QPointF pixel) const;

private:
    void updateLines();
    void updatePoints();
    template <typename Series>
    void resizeList(QList<Series*>& series, qsizetype count);

    ChartScene m_scene;
    ForegroundPainter m_foreground;
    QChart* m_chart;
    QValueAxis* m_xAxis;
    QValueAxis* m_yAxis;
    QList<QLineSeries*> m_lines;
    QList<QScatterSeries*> m_points;
};

} // namespace tokenline
