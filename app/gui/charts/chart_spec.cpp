#include "app/gui/charts/chart_spec.h"

#include "app/common/format.h"

#include <cmath>

namespace tokenline {
namespace {

/// The least of 1, 2 and 5 times a power of ten that reaches `value`.
double roundUp(double value)
{
    const double decade = std::pow(10, std::floor(std::log10(value)));
    for (const double multiple : {1, 2, 5})
        if (decade * multiple >= value * (1 - 1e-9))
            return decade * multiple;
    return decade * 10;
}

} // namespace

double Axis::position(double value) const
{
    return isLog ? std::log(std::max(value, low * 1e-6) / low) / std::log(high / low) : (value - low) / (high - low);
}

double Axis::valueAt(double position) const
{
    return isLog ? low * std::pow(high / low, position) : low + (high - low) * position;
}

QList<Tick> Axis::ticks(int room) const
{
    if (!names.isEmpty())
        return names;
    if (low > high)
        return Axis{title, high, low, isLog}.ticks(room);
    QList<Tick> found;
    const auto add = [&](double value) {
        if (position(value) > -1e-6 && position(value) < 1 + 1e-6)
            found.append({value, shortText(value, 6)});
    };
    room = std::max(room, 2);
    if (isLog) {
        const double decades = std::log10(high / low);
        const int stride = static_cast<int>(std::ceil(decades / room));
        for (int power = static_cast<int>(std::floor(std::log10(low))); power <= std::log10(high) + 1e-6;
             power += stride)
            for (const double multiple : decades * 3 <= room + 1   ? QList<double>{1, 2, 5}
                                         : decades * 2 <= room + 1 ? QList<double>{1, 3}
                                                                   : QList<double>{1})
                add(multiple * std::pow(10, power));
    } else {
        const double step = roundUp((high - low) / room);
        for (int count = 0; count * step <= high + step / 2; ++count)
            add(count * step);
    }
    return found;
}

Axis roundAxis(const QString& title, double smallest, double largest, bool isLog)
{
    largest = std::isfinite(largest) && largest > 0 ? largest : 1;
    if (isLog)
        return {title, 1 / roundUp(1 / std::clamp(smallest, largest * 1e-9, largest / 4)), roundUp(largest), true};
    const double step = roundUp(largest / 8);
    return {title, 0, std::ceil(largest / step) * step};
}

Axis namedAxis(const QStringList& names, Qt::Orientation orientation)
{
    Axis axis{.high = std::max(1.0, static_cast<double>(names.size()))};
    for (qsizetype i = 0; i < names.size(); ++i)
        axis.names.append(
            {static_cast<double>(i) + 0.5, names[orientation == Qt::Vertical ? names.size() - 1 - i : i]});
    return axis;
}

void ChartSpec::markCurrent(QPointF at, const QString& text)
{
    // While a drag holds the axes, the marker waits at their edge.
    at = {std::clamp(at.x(), frame.x.low, frame.x.high), std::clamp(at.y(), frame.y.low, frame.y.high)};
    points.append(
        {.points = {at}, .ink = Ink::Highlight, .marker = Marker::Diamond, .size = 1.7, .details = [text](qsizetype) {
             return text;
         }});
    notes.prepend({at, text, Ink::Highlight, true});
}

QList<double> samplesAlong(const Axis& axis, int count, std::initializer_list<double> also)
{
    QList<double> values;
    for (int i = 0; i <= count; ++i)
        values << axis.valueAt(static_cast<double>(i) / count);
    std::ranges::copy_if(also, std::back_inserter(values),
                         [&](double value) { return value > axis.low && value < axis.high; });
    std::ranges::sort(values);
    return values;
}

} // namespace tokenline
