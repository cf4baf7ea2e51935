#include "app/gui/charts/chart_painting.h"

#include <QPainter>

namespace tokenline {
namespace {

constexpr float bandOpacity = 0.14F;

QColor bandColour(const LineSeries& line, const Theme& theme)
{
    QColor colour = theme[line.ink];
    colour.setAlphaF(bandOpacity);
    return colour;
}

void paintMarker(QPainter& painter, QPointF at, double size, Marker marker, const QColor& colour)
{
    const double r = size / 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    switch (marker) {
    case Marker::Circle:
        return painter.drawEllipse(at, r, r);
    case Marker::Square:
        return painter.drawRect(QRectF(at.x() - r, at.y() - r, size, size));
    case Marker::Diamond:
        return painter.drawPolygon(QPolygonF({{0, -r}, {r, 0}, {0, r}, {-r, 0}}).translated(at));
    case Marker::Triangle:
        return painter.drawPolygon(QPolygonF({{0, -r}, {r, r}, {-r, r}}).translated(at));
    }
}

void paintPoints(QPainter& painter, const ChartScene& scene, const PointSeries& series)
{
    const QRectF inside = scene.layout.plot.adjusted(-1, -1, 1, 1);
    for (const auto& point : series.points)
        if (const QPointF at = scene.layout.toPixel(point); inside.contains(at))
            paintMarker(painter, at, scene.layout.markerSize(series), series.marker, (*scene.style.theme)[series.ink]);
}

void paintText(QPainter& painter, const TextBlock& block, const Theme& theme)
{
    painter.setFont(block.font);
    painter.setPen(theme[block.ink]);
    painter.drawText(block.area, block.flags | Qt::TextDontClip, block.text);
}

void paintBoxText(QPainter& painter, const ChartScene& scene, const Box& box)
{
    const auto& theme = *scene.style.theme;
    const double pad = scene.layout.unit * 0.35;
    const double width = QFontMetricsF(scene.style.font).horizontalAdvance(box.text);
    QRectF area = scene.layout.toPixels(box.area);
    Qt::Alignment alignment = Qt::AlignCenter;
    QColor colour = box.strength > 0.62 ? theme.card : theme[Ink::Text];
    if (box.isZone()) {
        area.adjust(pad, pad, -pad, -pad);
        alignment = Qt::AlignTop | Qt::AlignLeft;
        colour = theme[box.ink];
    } else if (box.textPlace == Qt::AlignRight && area.right() + pad + width < scene.style.size.width()) {
        area = {area.right() + pad, area.top(), width, area.height()};
        colour = theme[Ink::Text];
    } else if (box.textPlace == Qt::AlignRight && width + pad > area.width()) {
        area = {area.left() - pad - width, area.top(), width, area.height()};
        colour = theme[Ink::Text];
    }
    if (width > area.width() + 1)
        return;
    painter.setFont(scene.style.font);
    painter.setPen(colour);
    painter.drawText(area, static_cast<int>(alignment) | Qt::TextDontClip, box.text);
}

/// Ties a label to its point, where others crowd it or it had to stand off.
void paintLeader(QPainter& painter, const ChartScene& scene, const TextBlock& label)
{
    const auto& note = *std::ranges::find(scene.spec.notes, label.text, &Note::text);
    const QPointF at = scene.layout.toPixel(note.at);
    QLineF leader({std::clamp(at.x(), label.area.left(), label.area.right()),
                   std::clamp(at.y(), label.area.top(), label.area.bottom())},
                  at);
    const double length = leader.length() - scene.layout.unit * 0.25;
    if (note.isCurrent || length <= 0 || length > scene.layout.unit * 3)
        return;
    leader.setLength(length);
    painter.setPen(QPen((*scene.style.theme)[Ink::Muted], scene.layout.unit / 16));
    painter.drawLine(leader);
}

void paintGrid(QPainter& painter, const ChartLayout& layout, const Theme& theme)
{
    const auto& [x, y] = layout.frame;
    const QRectF& plot = layout.plot;
    const double width = std::max(1.0, std::floor(layout.unit / 16));
    for (const auto& tick : x.names.isEmpty() ? layout.xTicks : QList<Tick>())
        painter.fillRect(QRectF(std::floor(layout.toPixel({tick.value, y.low}).x()), plot.top(), width, plot.height()),
                         theme.grid);
    for (const auto& tick : y.names.isEmpty() ? layout.yTicks : QList<Tick>())
        painter.fillRect(QRectF(plot.left(), std::floor(layout.toPixel({x.low, tick.value}).y()), plot.width(), width),
                         theme.grid);
    if (x.names.isEmpty())
        painter.fillRect(QRectF(plot.left(), std::floor(plot.bottom()), plot.width(), width), theme[Ink::Faint]);
}

void paintLegend(QPainter& painter, const ChartScene& scene)
{
    const auto& theme = *scene.style.theme;
    for (const auto& [swatch, line, points] : scene.layout.legend) {
        if (points) {
            paintMarker(painter, swatch.center(), scene.layout.unit * 0.52 * points->size, points->marker,
                        theme[points->ink]);
            continue;
        }
        if (!line->bandLow.isEmpty())
            painter.fillRect(swatch.adjusted(0, swatch.height() / 8, 0, -swatch.height() / 8),
                             bandColour(*line, theme));
        painter.setPen(penOf(*line, scene));
        painter.drawLine(QPointF(swatch.left(), swatch.center().y()), QPointF(swatch.right(), swatch.center().y()));
    }
}

} // namespace

QPen penOf(const LineSeries& line, const ChartScene& scene)
{
    // Short patterns with flat caps, so that a legend's swatch shows a whole period.
    static const QList<QList<qreal>> patterns{{},       {3.5, 2.5}, {5, 1.5, 1.2, 1.5},
                                              {1, 1.5}, {7, 1.5},   {3.5, 1.2, 1, 1.2, 1, 1.2}};
    QPen pen((*scene.style.theme)[line.ink], scene.layout.lineWidth(line), Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin);
    if (line.dash != Dash::Solid)
        pen.setDashPattern(patterns[static_cast<int>(line.dash)]);
    return pen;
}

void paintBackdrop(QPainter& painter, const ChartScene& scene)
{
    const auto& layout = scene.layout;
    const auto& theme = *scene.style.theme;
    // Upright rectangles gain nothing from antialiasing, which is slow over large areas.
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintGrid(painter, layout, theme);
    for (const auto& box : scene.spec.boxes) {
        QColor colour = theme.tint(box.ink, box.strength);
        if (box.isZone()) {
            // A zone lets the grid show through.
            colour = theme[box.ink];
            colour.setAlphaF(static_cast<float>(box.strength));
        }
        painter.fillRect(layout.toPixels(box.area), colour);
    }
    const auto toPixel = [&](QPointF value) { return layout.toPixel(value); };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const auto& line : scene.spec.lines) {
        QPolygonF outline;
        std::ranges::transform(line.bandLow, std::back_inserter(outline), toPixel);
        std::transform(line.bandHigh.rbegin(), line.bandHigh.rend(), std::back_inserter(outline), toPixel);
        painter.setBrush(bandColour(line, theme));
        // SVG ignores clipping, so bands are cut to the plot by hand.
        if (!outline.isEmpty())
            painter.drawPolygon(outline.intersected(layout.plot));
    }
    for (const auto& note : scene.spec.notes) {
        if (!note.isCurrent)
            continue;
        const QPointF at = layout.toPixel(note.at);
        painter.setPen(QPen(theme[note.ink], layout.unit / 16, Qt::DotLine));
        painter.drawLine(at, QPointF(at.x(), layout.plot.bottom()));
    }
}

void ForegroundPainter::paintCloud(QPainter& painter, const ChartScene& scene, qsizetype index)
{
    const auto& series = scene.spec.points[index];
    const auto& layout = scene.layout;
    const QRectF corners(layout.toPixel({1, 1}), layout.toPixel({2, 2}));
    const QColor colour = (*scene.style.theme)[series.ink];
    m_clouds.resize(scene.spec.points.size());
    auto& cloud = m_clouds[index];
    if (cloud.corners != corners || cloud.colour != colour || cloud.isLog != layout.frame.x.isLog ||
        cloud.points != series.points) {
        const double scale = painter.device()->devicePixelRatio();
        const double size = layout.markerSize(series);
        QPolygonF pixels;
        std::ranges::transform(series.points, std::back_inserter(pixels),
                               [&](QPointF point) { return layout.toPixel(point); });
        const QRect area =
            (pixels.boundingRect().adjusted(-size, -size, size, size) & layout.plot.adjusted(-size, -size, size, size))
                .toAlignedRect();
        cloud = {series.points,  corners,
                 colour,         layout.frame.x.isLog,
                 area.topLeft(), QImage(area.size() * scale, QImage::Format_ARGB32_Premultiplied)};
        if (cloud.image.isNull())
            return;
        cloud.image.setDevicePixelRatio(scale);
        cloud.image.fill(Qt::transparent);

        // One antialiased marker, stamped for every point.
        QImage stamp(QSize(qCeil(size) + 2, qCeil(size) + 2) * scale, QImage::Format_ARGB32_Premultiplied);
        stamp.setDevicePixelRatio(scale);
        stamp.fill(Qt::transparent);
        const QPointF centre = QRectF({}, stamp.deviceIndependentSize()).center();
        QPainter stampPainter(&stamp);
        stampPainter.setRenderHint(QPainter::Antialiasing);
        paintMarker(stampPainter, centre, size, series.marker, colour);
        stampPainter.end();
        QPainter cloudPainter(&cloud.image);
        for (const QPointF at : pixels)
            if (layout.plot.adjusted(-1, -1, 1, 1).contains(at))
                cloudPainter.drawImage((at - centre).toPoint() - cloud.origin, stamp);
    }
    painter.drawImage(cloud.origin, cloud.image);
}

void ForegroundPainter::paint(QPainter& painter, const ChartScene& scene)
{
    const auto& theme = *scene.style.theme;
    // Once a large series is painted over the chart's own, the small ones after it must be painted again on top.
    bool isCovered = false;
    for (qsizetype i = 0; i < scene.spec.points.size(); ++i) {
        const bool isLarge = scene.spec.points[i].points.size() > maxChartPoints;
        isCovered = isCovered || isLarge;
        if (isLarge && !scene.style.isVector)
            paintCloud(painter, scene, i);
        else if (isCovered)
            paintPoints(painter, scene, scene.spec.points[i]);
    }
    for (const auto& box : scene.spec.boxes)
        if (!box.text.isEmpty())
            paintBoxText(painter, scene, box);
    QColor backing = theme.card;
    backing.setAlphaF(0.7F);
    for (const auto& note : scene.notes) {
        paintLeader(painter, scene, note);
        painter.fillRect(note.area, backing);
        paintText(painter, note, theme);
    }
    for (const auto& block : scene.layout.texts)
        paintText(painter, block, theme);
    paintLegend(painter, scene);
    painter.save();
    painter.rotate(-90);
    paintText(painter, scene.layout.yTitle, theme);
    painter.restore();
}

} // namespace tokenline
