#include "app/gui/charts/chart_view.h"

#include "app/gui/widgets/basics.h"

#include <QMouseEvent>
#include <QToolTip>

namespace tokenline {

ChartView::ChartView()
{
    setScene(&m_chart);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    setInteractive(false);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setMinimumSize(lines(this, 14), lines(this, 10));
    viewport()->setFocusPolicy(Qt::NoFocus);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

ChartStyle ChartView::chartStyle() const
{
    return {&themeOf(this), scaledFont(font(), 0.95), size()};
}

void ChartView::display(const Describe& describe, bool holdsAxes)
{
    const auto& shown = m_chart.drawn().spec;
    holdsAxes = holdsAxes && !shown.isEmpty();
    m_chart.draw(describe(holdsAxes ? &shown.frame : nullptr), chartStyle(), holdsAxes);
    setAccessibleName(shown.title);
    QStringList spoken{shown.message};
    for (const auto& line : shown.lines)
        spoken << line.name;
    for (const auto& note : shown.notes)
        spoken << note.text;
    spoken.removeAll(QString());
    setAccessibleDescription(spoken.join(u". "));
}

void ChartView::resizeEvent(QResizeEvent* event)
{
    m_chart.draw(m_chart.drawn().spec, chartStyle());
    QGraphicsView::resizeEvent(event);
}

void ChartView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        m_chart.draw(m_chart.drawn().spec, chartStyle());
    QGraphicsView::changeEvent(event);
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    QToolTip::showText(event->globalPosition().toPoint(), literalTip(m_chart.detailsAt(event->position())), this);
}

} // namespace tokenline
