#pragma once

#include "app/gui/charts/chart_spec.h"

#include <QFontMetricsF>

namespace tokenline {

/// How a chart is dressed, whatever it shows.
struct ChartStyle {
    const Theme* theme = &lightTheme();
    QFont font;
    QSizeF size;
    QString title; ///< These three are for files; in the window the card has the title.
    QString caption;
    QString footer;
    bool isVector = false; ///< Never draw through a bitmap.

    bool operator==(const ChartStyle&) const = default;
};

struct TextBlock {
    QRectF area;
    QString text;
    QFont font;
    Ink ink = Ink::Muted;
    int flags = Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap;
};

struct LegendEntry {
    QRectF swatch;
    const LineSeries* line = nullptr; ///< One of these two.
    const PointSeries* points = nullptr;
};

/// Where everything but the data goes, in pixels. It points into the description that it was made from.
struct ChartLayout {
    double unit = 0; ///< The height of a line of text.
    Frame frame;
    QRectF plot;
    QList<Tick> xTicks;
    QList<Tick> yTicks;
    QList<TextBlock> texts;
    TextBlock yTitle; ///< Its area is before the quarter turn.
    QList<LegendEntry> legend;

    QPointF toPixel(QPointF value) const;
    QRectF toPixels(const QRectF& values) const
    {
        return QRectF(toPixel(values.topLeft()), toPixel(values.bottomRight())).normalized() & plot;
    }
    double markerSize(const PointSeries& series) const
    {
        return unit * (series.points.size() > 1000 ? 0.28 : 0.52) * series.size;
    }
    double lineWidth(const LineSeries& line) const { return unit * 0.14 * line.weight; }
};

/// `plotTop` keeps the plot from moving up, so that it holds still while a legend's text changes.
ChartLayout layOut(const ChartSpec& spec, const ChartStyle& style, double plotTop = 0);

/// The notes that found room, each clear of points, lines and the others as far as possible.
QList<TextBlock> placeNotes(const ChartSpec& spec, const ChartStyle& style, const ChartLayout& layout);

} // namespace tokenline
