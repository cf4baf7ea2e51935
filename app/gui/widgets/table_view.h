#pragma once

#include <QTableView>

namespace tokenline {

/// A table in the product's look, whose columns are sized from their headings rather than from every row.
class TableView : public QTableView {
public:
    explicit TableView(const QString& name);

    /// The first column takes the room that the others leave. `samples` are the widest texts that they should hold.
    void fitColumns(const QStringList& samples = {});

    /// In lines of text.
    void setLeastFirstWidth(double width) { m_leastFirstWidth = width; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    double m_leastFirstWidth = 13;
};

} // namespace tokenline
