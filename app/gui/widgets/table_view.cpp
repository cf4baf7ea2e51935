#include "app/gui/widgets/table_view.h"

#include "app/gui/look/theme.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace tokenline {

TableView::TableView(const QString& name)
{
    setAccessibleName(name);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    setMinimumHeight(lines(this, 7));
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(lines(this, 1.55));
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setFont(scaledFont(font(), 0.9));
    horizontalHeader()->setMinimumSectionSize(lines(this, 1));
}

void TableView::fitColumns(const QStringList& samples)
{
    auto* header = horizontalHeader();
    for (int column = 1; column < header->count(); ++column) {
        int width = fontMetrics().horizontalAdvance(samples.value(column));
        for (const auto& line : model()->headerData(column, Qt::Horizontal).toString().split(u'\n'))
            width = std::max(width, header->fontMetrics().horizontalAdvance(line));
        header->resizeSection(column, width + lines(this, 0.8));
    }
}

void TableView::resizeEvent(QResizeEvent* event)
{
    // Names stay readable in a narrow window; the last columns scroll instead.
    setColumnWidth(0, std::max(lines(this, m_leastFirstWidth),
                               viewport()->width() - horizontalHeader()->length() + columnWidth(0)));
    QTableView::resizeEvent(event);
}

void TableView::keyPressEvent(QKeyEvent* event)
{
    // Space ticks the row from any of its cells.
    if (const auto first = currentIndex().siblingAtColumn(0);
        event->key() == Qt::Key_Space && first.flags().testFlag(Qt::ItemIsUserCheckable))
        model()->setData(first, first.data(Qt::CheckStateRole).toInt() == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                         Qt::CheckStateRole);
    else
        QTableView::keyPressEvent(event);
}

} // namespace tokenline
