#include "app/gui/charts/chart.h"

#include "app/common/format.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QPainter>
#include <QScatterSeries>
#include <QValueAxis>

namespace tokenline {
namespace {

// Qt Charts puts its series at depth 4.
constexpr qreal backdropDepth = 3.5;
constexpr qreal foregroundDepth = 20;

class Layer : public QGraphicsItem {
public:
    Layer(QGraphicsItem* chart, qreal depth, std::function<void(QPainter&)> paint)
        : QGraphicsItem(chart), m_paint(std::move(paint))
    {
        setZValue(depth);
        setAcceptedMouseButtons(Qt::NoButton);
    }
    QRectF boundingRect() const override { return {0, 0, 1e5, 1e5}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override
    {
        m_paint(*painter);
    }

private:
    std::function<void(QPainter&)> m_paint;
};

/// Series are plotted from 0 to 1 on both axes, since Qt's logarithmic axis loses labels and whole series.
QPointF toUnit(const Frame& frame, QPointF value)
{
    return {frame.x.position(value.x()), frame.y.position(value.y())};
}

/// The part of a line inside the unit square. SVG ignores clipping, so it is cut here.
QList<QPointF> clipped(const Frame& frame, const QList<QPointF>& values)
{
    QList<QPointF> kept;
    for (qsizetype i = 1; i < values.size(); ++i) {
        const QPointF from = toUnit(frame, values[i - 1]);
        const QPointF step = toUnit(frame, values[i]) - from;
        double enters = 0;
        double leaves = 1;
        for (const auto& [start, change] : {std::pair(from.x(), step.x()), std::pair(from.y(), step.y())}) {
            if (change == 0) {
                leaves = start < 0 || start > 1 ? -1 : leaves;
                continue;
            }
            enters = std::max(enters, std::min(-start / change, (1 - start) / change));
            leaves = std::min(leaves, std::max(-start / change, (1 - start) / change));
        }
        if (!(enters <= leaves) || !std::isfinite(step.x() + step.y()))
            continue;
        if (kept.isEmpty() || enters > 0)
            kept << from + step * enters;
        kept << from + step * leaves;
    }
    return kept;
}

/// Drops the points that a line would pass within `tolerance` of anyway, since each one costs time to stroke.
QList<QPointF> simplified(const QList<QPointF>& points, double tolerance)
{
    QList<QPointF> kept = points.mid(0, 1);
    qsizetype anchor = 0;
    for (qsizetype end = 2; end <= points.size(); ++end) {
        const auto strays = [&](QPointF point) {
            const QPointF chord = points[end] - points[anchor];
            const QPointF offset = point - points[anchor];
            return std::abs(chord.x() * offset.y() - chord.y() * offset.x()) >
                   tolerance * std::hypot(chord.x(), chord.y());
        };
        if (end == points.size() || std::any_of(points.begin() + anchor + 1, points.begin() + end, strays))
            kept << points[anchor = end - 1];
    }
    return kept;
}

QScatterSeries::MarkerShape shapeOf(Marker marker)
{
    constexpr std::array shapes{QScatterSeries::MarkerShapeCircle, QScatterSeries::MarkerShapeRotatedRectangle,
                                QScatterSeries::MarkerShapeRectangle, QScatterSeries::MarkerShapeTriangle};
    return shapes[static_cast<std::size_t>(marker)];
}

void replaceIfChanged(QXYSeries* series, const QList<QPointF>& points)
{
    if (series->points() != points)
        series->replace(points);
}

} // namespace

Chart::Chart() : m_chart(new QChart), m_xAxis(new QValueAxis), m_yAxis(new QValueAxis)
{
    setItemIndexMethod(NoIndex);
    addItem(m_chart);
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setMargins({});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    // Qt's axes do not follow a plot area that is set by hand, so the layout's own ticks are painted in their place.
    for (auto* axis : {m_xAxis, m_yAxis}) {
        axis->setRange(-1e-6, 1 + 1e-6);
        axis->setTickCount(2);
        axis->hide();
        m_chart->addAxis(axis, axis == m_xAxis ? Qt::AlignBottom : Qt::AlignLeft);
    }
    new Layer(m_chart, backdropDepth, [this](QPainter& painter) { paintBackdrop(painter, m_scene); });
    new Layer(m_chart, foregroundDepth, [this](QPainter& painter) { m_foreground.paint(painter, m_scene); });
}

void Chart::draw(ChartSpec spec, const ChartStyle& style, bool holdsPlot)
{
    const bool isRestyled = style != m_scene.style;
    const QRectF oldPlot = m_scene.layout.plot;
    m_scene.spec = std::move(spec);
    m_scene.style = style;
    m_scene.layout = layOut(m_scene.spec, style, holdsPlot ? oldPlot.top() : 0);
    m_scene.notes = placeNotes(m_scene.spec, style, m_scene.layout);
    const auto& layout = m_scene.layout;

    if (isRestyled) {
        setSceneRect({{}, style.size});
        setBackgroundBrush(style.theme->card);
        m_chart->setMinimumSize(1, 1);
        m_chart->resize(style.size);
    }
    if (layout.plot != oldPlot && layout.plot.isValid())
        m_chart->setPlotArea(layout.plot);
    updateLines();
    updatePoints();
    m_chart->layout()->activate();
    update();
}

template <typename Series>
void Chart::resizeList(QList<Series*>& series, qsizetype count)
{
    while (series.size() > count) {
        m_chart->removeSeries(series.back());
        delete series.takeLast();
    }
    while (series.size() < count) {
        series << new Series;
        m_chart->addSeries(series.back());
        series.back()->attachAxis(m_xAxis);
        series.back()->attachAxis(m_yAxis);
    }
}

void Chart::updateLines()
{
    const auto& lines = m_scene.spec.lines;
    // Later series are drawn over earlier ones, and points belong on top.
    if (lines.size() > m_lines.size())
        resizeList(m_points, 0);
    resizeList(m_lines, lines.size());
    const double tolerance = 0.2 / std::max(1.0, m_scene.layout.plot.width());
    for (qsizetype i = 0; i < lines.size(); ++i) {
        m_lines[i]->setPen(penOf(lines[i], m_scene));
        replaceIfChanged(m_lines[i], simplified(clipped(m_scene.spec.frame, lines[i].points), tolerance));
    }
}

void Chart::updatePoints()
{
    const auto& all = m_scene.spec.points;
    const auto& theme = *m_scene.style.theme;
    resizeList(m_points, all.size());
    for (qsizetype i = 0; i < all.size(); ++i) {
        QList<QPointF> points;
        for (qsizetype p = 0; all[i].points.size() <= maxChartPoints && p < all[i].points.size(); ++p)
            if (const QPointF at = toUnit(m_scene.spec.frame, all[i].points[p]);
                QRectF(-1e-7, -1e-7, 1 + 2e-7, 1 + 2e-7).contains(at))
                points << at;
        auto* series = m_points[i];
        series->setMarkerShape(shapeOf(all[i].marker));
        series->setMarkerSize(std::round(m_scene.layout.markerSize(all[i]) + 1));
        series->setBrush(theme[all[i].ink]);
        series->setPen(QPen(theme.card, 1));
        replaceIfChanged(series, points);
    }
}

QString Chart::detailsAt(QPointF pixel) const
{
    const auto& [spec, style, layout, notes] = m_scene;
    double nearest = layout.unit * 0.8;
    std::function<QString()> describe;
    for (const auto& series : spec.points)
        for (qsizetype i = 0; series.details && i < series.points.size(); ++i)
            if (const double distance = QLineF(layout.toPixel(series.points[i]), pixel).length(); distance <= nearest) {
                nearest = distance;
                describe = [&series, i] { return series.details(i); };
            }
    if (describe)
        return describe();
    if (!layout.plot.contains(pixel))
        return {};
    for (const auto& box : spec.boxes)
        if (!box.details.isEmpty() && layout.toPixels(box.area).contains(pixel))
            return box.details;

    const double x = spec.frame.x.valueAt((pixel.x() - layout.plot.left()) / layout.plot.width());
    QStringList readings;
    for (const auto& line : spec.lines) {
        const auto after = std::ranges::find_if(line.points, [=](QPointF point) { return point.x() >= x; });
        if (line.name.isEmpty() || after == line.points.begin() || after == line.points.end())
            continue;
        const QLineF piece(*(after - 1), *after);
        readings << line.name.section(u':', 0, 0) + u": "_s +
                        numberText(piece.pointAt((x - piece.x1()) / piece.dx()).y());
    }
    return readings.isEmpty() ? QString()
                              : spec.frame.x.title + u": "_s + numberText(x) + u'\n' + spec.frame.y.title + u"\n   "_s +
                                    readings.join(u"\n   ");
}

} // namespace tokenline
