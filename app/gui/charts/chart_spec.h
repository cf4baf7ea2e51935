#pragma once

#include "app/common/text.h"
#include "app/gui/look/theme.h"

#include <QList>
#include <QPolygonF>
#include <QRectF>

#include <functional>
#include <memory>

namespace tokenline {

// A chart as plain data, in the units of its axes. `Chart` draws it in any theme and at any size.

struct Tick {
    double value;
    QString text;

    bool operator==(const Tick&) const = default;
};

struct Axis {
    QString title;
    double low = 0;
    double high = 1; ///< Below `low` for a logarithmic axis that runs the other way.
    bool isLog = false;
    QList<Tick> names; ///< For an axis of categories, in place of numbers and grid lines.

    bool operator==(const Axis&) const = default;

    /// From 0 at `low` to 1 at `high`.
    double position(double value) const;
    double valueAt(double position) const;
    /// Round values, at most about `room` of them.
    QList<Tick> ticks(int room) const;
};

/// An axis with round ends that holds `smallest` to `largest`; a linear one starts at zero.
Axis roundAxis(const QString& title, double smallest, double largest, bool isLog);
/// One unit for each name, the first at the top or, across, at the left.
Axis namedAxis(const QStringList& names, Qt::Orientation orientation);

struct Frame {
    Axis x;
    Axis y;
};

enum class Dash { Solid, Dashed, DashDot, Dotted, LongDash, DashDotDot };
/// For the n-th of several lines that must be told apart without colour.
constexpr Dash seriesDash(qsizetype index)
{
    return static_cast<Dash>(index % 6);
}

enum class Marker { Circle, Diamond, Square, Triangle };

/// Whatever has a name appears in the legend.
struct LineSeries {
    QString name;
    QList<QPointF> points;
    Ink ink = Ink::Accent;
    Dash dash = Dash::Solid;
    double weight = 1;
    QList<QPointF> bandLow; ///< With `bandHigh`, a shaded range around the line.
    QList<QPointF> bandHigh;
};

struct PointSeries {
    QString name;
    QList<QPointF> points;
    Ink ink = Ink::Text;
    Marker marker = Marker::Circle;
    double size = 1;
    std::function<QString(qsizetype index)> details;
};

/// A bar, a cell or a shaded zone.
struct Box {
    QRectF area;
    Ink ink = Ink::Accent;
    double strength = 1;
    QString text;
    /// AlignTop for a zone's corner, AlignCenter for a cell, AlignRight for just past a bar's end.
    Qt::Alignment textPlace = Qt::AlignCenter;
    QString details;

    bool isZone() const { return textPlace == Qt::AlignTop; }
};

/// A label beside a point, placed clear of the others. Those that find no room are left out, the last first.
struct Note {
    QPointF at;
    QString text;
    Ink ink = Ink::Text;
    bool isCurrent = false; ///< Bold, never left out, and with a line down to the axis.
    QString brief;          ///< Its figure alone, for when it is kept as a ghost.
};

struct ChartSpec {
    QString title;
    QString message; ///< In the middle of an empty chart, or above a full one.
    Frame frame;
    QList<Box> boxes;
    QList<LineSeries> lines;
    QList<PointSeries> points;
    QList<Note> notes;
    QString assumptions; ///< With `credits`, an export's footer.
    QString credits;

    bool isEmpty() const { return boxes.isEmpty() && lines.isEmpty() && points.isEmpty(); }
    /// Marks the case that the inputs describe.
    void markCurrent(QPointF at, const QString& text);
};

/// Values that are evenly spaced along the axis, and `also` among them if it is in range.
QList<double> samplesAlong(const Axis& axis, int count, std::initializer_list<double> also = {});

} // namespace tokenline
