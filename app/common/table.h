#pragma once

#include "app/common/text.h"

#include "core/base/error.h"

#include <QList>

#include <functional>
#include <optional>

namespace tokenline {

struct Cell {
    QString text;
    std::optional<double> number; ///< What files get in place of the text, which depends on the locale.

    Cell() = default;
    Cell(QString words) : text(std::move(words)) {}
    Cell(QString words, double value) : text(std::move(words)), number(value) {}
};

Cell numberCell(double value, int digits = 3);

/// Rows of text that the terminal, the clipboard, files and reports each lay out in their own way.
struct Table {
    QStringList headings;
    QList<QList<Cell>> rows;

    bool isNumeric(qsizetype column) const;
};

QString toPlainText(const Table& table);
QString toMarkdown(const Table& table);
QString toHtml(const Table& table);
std::string toCsv(const Table& table);

/// As Markdown if the path ends in .md, else as CSV. The table is made here, with numbers that no locale changes.
Result<void> writeTable(const QString& path, const std::function<Table()>& make);

} // namespace tokenline
