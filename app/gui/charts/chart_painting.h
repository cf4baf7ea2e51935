#pragma once

#include "app/gui/charts/chart_layout.h"

#include <QImage>
#include <QPen>

namespace tokenline {

/// Everything that one drawing of a chart is made from.
struct ChartScene {
    ChartSpec spec;
    ChartStyle style;
    ChartLayout layout;
    QList<TextBlock> notes;
};

/// Qt Charts makes an item of every point, which is too slow past this many; larger series are painted here.
inline constexpr qsizetype maxChartPoints = 40;

QPen penOf(const LineSeries& line, const ChartScene& scene);

/// Zones, bars and bands, which go under the series.
void paintBackdrop(QPainter& painter, const ChartScene& scene);

/// Text, the legend and large series of points, which go over them.
class ForegroundPainter {
public:
    void paint(QPainter& painter, const ChartScene& scene);

private:
    /// A series drawn once, for as long as only other things move.
    struct Cloud {
        QList<QPointF> points;
        QRectF corners;
        QColor colour;
        bool isLog = false;
        QPoint origin;
        QImage image;
    };
    void paintCloud(QPainter& painter, const ChartScene& scene, qsizetype index);

    QList<Cloud> m_clouds;
};

} // namespace tokenline
