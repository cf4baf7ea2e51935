#pragma once

#include "app/common/table.h"
#include "app/gui/report/chart_export.h"

namespace tokenline {

/// A document of text, tables and figures, to be written as PDF or as one HTML file. All text is taken literally.
class Paper {
public:
    explicit Paper(const QString& title);

    void addHeading(const QString& text, bool startsPage = false);
    void addText(const QString& text, bool leadsOn = false);
    void addTable(const Table& table);
    void addFigure(Figure figure);

    QByteArray html() const;
    QByteArray pdf() const;

private:
    /// Never split between pages.
    struct Block {
        QString html;
        std::optional<Figure> figure;
        bool leadsOn = false; ///< Stays on the page of the next.
        bool startsPage = false;
    };

    QString m_title;
    QList<Block> m_blocks;
};

/// By the path's ending.
Result<void> writePaper(const Paper& paper, const QString& path);

} // namespace tokenline
