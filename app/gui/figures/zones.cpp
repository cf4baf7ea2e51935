#include "app/gui/figures/zones.h"

namespace tokenline {

void addMemoryZones(ChartSpec& chart, const MemoryEdges& edges)
{
    const auto& frame = chart.frame;
    const auto zone = [&](double from, double to, Ink ink, double strength, const QString& text) {
        if (from < std::min(to, frame.x.high))
            chart.boxes.append(
                {QRectF(QPointF(from, frame.y.low), QPointF(to, frame.y.high)), ink, strength, text, Qt::AlignTop});
    };
    zone(edges.fitting, edges.running, Ink::Highlight, 0.08, Tr::tr("Spills into RAM"));
    zone(edges.running, frame.x.high, Ink::Bad, 0.13, Tr::tr("Does not fit"));
}

bool haveSameZones(const ChartSpec& one, const ChartSpec& other)
{
    constexpr double unnoticeable = 0.01;
    const auto& axis = one.frame.x;
    return std::ranges::equal(one.boxes, other.boxes, [&](const Box& a, const Box& b) {
        return a.ink == b.ink && std::abs(axis.position(a.area.left()) - axis.position(b.area.left())) < unnoticeable;
    });
}

void keepZonesClearOf(ChartSpec& chart, double others)
{
    const auto expected =
        std::ranges::find_if(chart.lines, [](const LineSeries& line) { return !line.bandLow.isEmpty(); });
    const auto isTrespassed = [&](const Box& box) { return box.isZone() && box.area.left() < others; };
    for (const auto& box : chart.boxes) {
        if (!isTrespassed(box) || expected == chart.lines.end())
            continue;
        const QPointF at = *std::ranges::min_element(
            expected->points, {}, [&](QPointF point) { return std::abs(point.x() - box.area.left()); });
        if (at.y() > chart.frame.y.high)
            continue;
        chart.points.append({.points = {at}, .ink = box.ink, .marker = Marker::Triangle, .size = 1.1});
        chart.notes.append(
            {at, box.ink == Ink::Bad ? Tr::tr("Such a model stops fitting") : Tr::tr("Such a model starts to spill"),
             box.ink});
    }
    chart.boxes.removeIf(isTrespassed);
}

} // namespace tokenline
