#pragma once

#include "app/gui/charts/chart_layout.h"
#include "app/gui/session/session.h"

#include <QImage>

namespace tokenline {

/// A chart dressed for a file. Its size is in pixels at 96 to the inch.
struct Figure {
    ChartSpec spec;
    ChartStyle style;
};

inline constexpr int layoutDpi = 96;

/// With the title, caption, size, colours and footer that `look` sets.
Figure dressed(ChartSpec chart, const QString& footer, const Inputs& look);
Figure figureOf(ChartKind kind, const Session& session, const Inputs& look);
QFont figureFont(int pixels);

void paintFigure(QPainter& painter, const Figure& figure, const QRectF& target);
QImage toImage(const Figure& figure, double dpi);
QByteArray toPng(const Figure& figure, double dpi);
/// XML and HTML allow no control characters, however they are escaped, and any name or title may hold some.
QByteArray withoutForbiddenCharacters(const QByteArray& markup);
QByteArray toSvg(const Figure& figure);
QByteArray toPdf(const Figure& figure);

/// As PNG, SVG or PDF, by the path's ending.
Result<void> exportChart(ChartKind kind, const Session& session, const QString& path);

} // namespace tokenline
