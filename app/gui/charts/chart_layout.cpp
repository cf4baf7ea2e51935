#include "app/gui/charts/chart_layout.h"

#include <QLineF>

namespace tokenline {
namespace {

constexpr qsizetype maxObstaclePoints = 600;

double heightOf(const TextBlock& block, double width)
{
    return QFontMetricsF(block.font).boundingRect({0, 0, width, 0}, block.flags, block.text).height();
}

/// Takes room for a block of text from the top or the bottom of `free`.
void addBlock(ChartLayout& layout, QRectF& free, Qt::Edge edge, TextBlock block)
{
    if (block.text.isEmpty())
        return;
    const double height = heightOf(block, free.width());
    block.area = {free.left(), edge == Qt::TopEdge ? free.top() : free.bottom() - height, free.width(), height};
    const double taken = height + layout.unit * 0.3;
    free.adjust(0, edge == Qt::TopEdge ? taken : 0, 0, edge == Qt::TopEdge ? 0 : -taken);
    layout.texts.append(block);
}

/// In rows above the plot, where it can never hide data.
void addLegend(ChartLayout& layout, QRectF& free, const ChartSpec& spec, const QFont& font)
{
    const QFontMetricsF metrics(font);
    const double unit = layout.unit;
    QPointF next = free.topLeft();
    double rowHeight = 0;
    const auto add = [&](const QString& name, LegendEntry entry) {
        if (name.isEmpty())
            return;
        const double swatch = unit * (entry.line ? 2.1 : 0.9);
        const double room = free.width() - swatch - unit * 0.3;
        const double wanted = metrics.horizontalAdvance(name) + 2;
        if (next.x() > free.left() && next.x() + swatch + wanted + unit * 0.3 > free.right())
            next = {free.left(), next.y() + std::exchange(rowHeight, 0)};
        TextBlock block{
            {next.x() + swatch + unit * 0.3, next.y(), std::min(wanted, room), unit}, name, font, Ink::Text};
        if (wanted > room)
            block.area.setHeight(heightOf(block, room));
        entry.swatch = {next, QSizeF(swatch, unit)};
        layout.legend.append(entry);
        layout.texts.append(block);
        rowHeight = std::max(rowHeight, block.area.height() + unit * 0.15);
        next.setX(block.area.right() + unit);
    };
    for (const auto& series : spec.points)
        add(series.name, {.points = &series});
    for (const auto& line : spec.lines)
        add(line.name, {.line = &line});
    free.setTop(next.y() + rowHeight);
}

void addTickLabels(ChartLayout& layout, const QFont& font, const QRectF& free)
{
    const auto& [x, y] = layout.frame;
    const double unit = layout.unit;
    for (const auto& tick : x.names.isEmpty() ? layout.xTicks : QList<Tick>())
        layout.texts.append({{layout.toPixel({tick.value, y.low}).x(), layout.plot.bottom() + unit * 0.25, 0.01, unit},
                             tick.text,
                             font,
                             Ink::Muted,
                             Qt::AlignCenter});
    for (const auto& tick : y.names.isEmpty() ? layout.yTicks : QList<Tick>())
        layout.texts.append({{free.left(), layout.toPixel({x.low, tick.value}).y() - unit / 2,
                              layout.plot.left() - free.left() - unit * 0.45, unit},
                             tick.text,
                             font,
                             Ink::Muted,
                             Qt::AlignRight | Qt::AlignVCenter});

    const double cellWidth = layout.plot.width() / x.high;
    const double cellHeight = layout.plot.height() / y.high;
    for (const auto& tick : x.names)
        layout.texts.append({{layout.toPixel({tick.value, 0}).x() - cellWidth / 2, layout.plot.bottom() + 3, cellWidth,
                              free.bottom() - layout.plot.bottom()},
                             tick.text,
                             font,
                             Ink::Text,
                             Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap});
    const double width = layout.plot.left() - free.left() - layout.unit / 2;
    for (const auto& tick : y.names) {
        TextBlock block{{free.left(), layout.toPixel({x.low, tick.value}).y() - cellHeight / 2, width, cellHeight},
                        tick.text,
                        font,
                        Ink::Text,
                        Qt::AlignRight | Qt::AlignVCenter | Qt::TextWordWrap};
        if (heightOf(block, width) > std::max(cellHeight, layout.unit * 1.1))
            block.text = QFontMetricsF(font).elidedText(block.text, Qt::ElideMiddle, width);
        layout.texts.append(block);
    }
}

double widest(const QList<Tick>& ticks, const QFontMetricsF& metrics)
{
    double width = 0;
    for (const auto& tick : ticks)
        width = std::max(width, metrics.horizontalAdvance(tick.text));
    return width;
}

/// Pixels that a label should not cover.
QList<QPointF> obstaclesOf(const ChartSpec& spec, const ChartLayout& layout)
{
    QList<QPointF> obstacles;
    for (const auto& series : spec.points)
        for (const auto& point : series.points.mid(0, maxObstaclePoints))
            obstacles << layout.toPixel(point);
    const double longest = layout.plot.width() + layout.plot.height();
    for (const auto& line : spec.lines) {
        for (qsizetype i = 1; i < line.points.size(); ++i) {
            const QLineF piece(layout.toPixel(line.points[i - 1]), layout.toPixel(line.points[i]));
            const int steps = 1 + static_cast<int>(std::min(piece.length(), longest) / layout.unit * 1.5);
            for (int step = 0; step < steps; ++step)
                obstacles << piece.pointAt(static_cast<double>(step) / steps);
        }
    }
    return obstacles;
}

} // namespace

QPointF ChartLayout::toPixel(QPointF value) const
{
    return {plot.left() + frame.x.position(value.x()) * plot.width(),
            plot.bottom() - frame.y.position(value.y()) * plot.height()};
}

ChartLayout layOut(const ChartSpec& spec, const ChartStyle& style, double plotTop)
{
    const QFontMetricsF metrics(style.font);
    ChartLayout layout{.unit = metrics.height(), .frame = spec.frame};
    const auto& [x, y] = spec.frame;
    const double unit = layout.unit;
    const double margin = style.title.isEmpty() ? 0 : unit * 0.7;
    QRectF free = QRectF({}, style.size).adjusted(margin, margin, -margin, -margin);

    addBlock(layout, free, Qt::TopEdge, {{}, style.title, scaledFont(style.font, 1.25, QFont::DemiBold), Ink::Text});
    addBlock(layout, free, Qt::BottomEdge, {{}, style.footer, scaledFont(style.font, 0.85)});
    addBlock(layout, free, Qt::BottomEdge, {{}, style.caption, style.font, Ink::Text});
    if (spec.isEmpty()) {
        layout.texts.append({free.adjusted(unit, 0, -unit, 0), spec.message, style.font, Ink::Muted,
                             Qt::AlignCenter | Qt::TextWordWrap});
        return layout;
    }
    addLegend(layout, free, spec, style.font);
    addBlock(layout, free, Qt::TopEdge, {{}, spec.message, style.font, Ink::Text});
    free.setTop(std::max(free.top() + unit * 0.7, plotTop));

    constexpr int centred = Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap;
    addBlock(layout, free, Qt::BottomEdge, {{}, x.title, style.font, Ink::Muted, centred});
    double below = unit * 1.3;
    for (const auto& tick : x.names)
        below = std::max(below, 4 + heightOf({{}, tick.text, style.font}, free.width() * 0.6 / x.high));
    const double height = std::max(unit, free.height() - below);
    layout.yTicks = y.ticks(static_cast<int>(std::min(8.0, height / unit / 1.7)));
    layout.yTitle = {{}, y.title, style.font, Ink::Muted, centred};
    const double titleRoom = y.title.isEmpty() ? 0 : heightOf(layout.yTitle, height + below) + unit * 0.3;
    layout.yTitle.area = {-(free.top() + height + below / 2), free.left(), height + below, titleRoom};

    const double left = titleRoom + std::min(widest(layout.yTicks, metrics) + 2, free.width() * 0.38) + unit * 0.6;
    const double lastLabel =
        x.names.isEmpty() ? metrics.horizontalAdvance(QLocale().toString(x.high, 'f', x.high < 10 ? 1 : 0)) : 0;
    layout.plot = {free.left() + left, free.top(), std::max(unit, free.width() - left - lastLabel / 2 - unit * 0.3),
                   height};
    layout.xTicks = x.ticks(std::min(12, static_cast<int>(layout.plot.width() / (lastLabel + unit * 2))));
    addTickLabels(layout, style.font, free);
    return layout;
}

QList<TextBlock> placeNotes(const ChartSpec& spec, const ChartStyle& style, const ChartLayout& layout)
{
    QList<TextBlock> placed;
    const auto obstacles = spec.notes.isEmpty() ? QList<QPointF>() : obstaclesOf(spec, layout);
    const QRectF& plot = layout.plot;
    for (const auto& note : spec.notes) {
        const QFont font = note.isCurrent ? scaledFont(style.font, 1, QFont::DemiBold) : style.font;
        TextBlock block{{}, note.text, font, note.ink, Qt::AlignCenter | Qt::TextWordWrap};
        QSizeF size(QFontMetricsF(font).horizontalAdvance(note.text) + 6, layout.unit);
        if (size.width() > plot.width())
            size = {plot.width(), heightOf(block, plot.width())};
        const QPointF at = layout.toPixel(note.at);
        double leastCost = note.isCurrent ? 1e9 : note.ink == Ink::Text ? 3.5 : 14;
        // Nearby places first, and above and to the left before the rest, since most lines here rise to the right.
        for (const double reach : {0.5, 1.0, 1.6}) {
            for (const QPointF side : {QPointF(-1, -1), {1, 1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}}) {
                const double gap = layout.unit * reach;
                QRectF area({}, size);
                area.moveCenter(at + QPointF(side.x() * (size.width() / 2 + layout.unit * 0.45),
                                             side.y() * (size.height() / 2 + gap * 0.7)));
                area.moveLeft(std::clamp(area.left(), plot.left(), std::max(plot.left(), plot.right() - size.width())));
                const bool collides =
                    std::ranges::any_of(placed, [&](const TextBlock& other) { return other.area.intersects(area); });
                if (collides || area.top() < plot.top() - layout.unit / 2 || area.bottom() > plot.bottom())
                    continue;
                const QRectF padded = area.adjusted(-2, -2, 2, 2);
                const auto covered =
                    std::ranges::count_if(obstacles, [&](QPointF point) { return padded.contains(point); });
                if (const double cost = static_cast<double>(covered) + reach * 2 + (padded.contains(at) ? 50 : 0);
                    cost < leastCost) {
                    leastCost = cost;
                    block.area = area;
                }
            }
        }
        if (!block.area.isNull())
            placed.append(block);
    }
    return placed;
}

} // namespace tokenline
