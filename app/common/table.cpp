#include "app/common/table.h"

#include "app/common/files.h"
#include "app/common/format.h"
#include "app/common/language.h"
#include "core/base/csv.h"

#include <QRegularExpression>

namespace tokenline {
namespace {

/// The headings and then each row, with `write` applied to every cell's text and column.
template <typename Write>
QList<QStringList> mapped(const Table& table, Write write)
{
    QList<QStringList> lines(table.rows.size() + 1);
    for (qsizetype column = 0; column < table.headings.size(); ++column) {
        const bool isNumeric = table.isNumeric(column);
        lines[0] << write(table.headings[column], column, isNumeric, true);
        for (qsizetype row = 0; row < table.rows.size(); ++row)
            lines[row + 1] << write(table.rows[row].value(column).text, column, isNumeric, false);
    }
    return lines;
}

/// On one line, and without the control characters that a terminal would obey.
QString printable(QString text)
{
    for (QChar& character : text)
        if (character.category() == QChar::Other_Control)
            character = u' ';
    return text;
}

} // namespace

Cell numberCell(double value, int digits)
{
    return {numberText(value, digits), value};
}

bool Table::isNumeric(qsizetype column) const
{
    return std::ranges::any_of(rows, [=](const QList<Cell>& row) { return column < row.size() && row[column].number; });
}

QString toPlainText(const Table& table)
{
    QList<qsizetype> widths(table.headings.size());
    mapped(table, [&](const QString& text, qsizetype column, bool, bool) {
        widths[column] = std::max(widths[column], text.size());
        return QString();
    });
    QString text;
    for (const auto& cells : mapped(table, [&](const QString& cell, qsizetype column, bool isNumeric, bool) {
             return isNumeric ? printable(cell).rightJustified(widths[column])
                              : printable(cell).leftJustified(widths[column]);
         })) {
        auto line = cells.join(u"  ");
        while (line.endsWith(u' '))
            line.chop(1);
        text += line + u'\n';
    }
    return text;
}

QString toMarkdown(const Table& table)
{
    static const QRegularExpression markup(uR"([\\`*_\[\]<>|&~])"_s);
    auto lines = mapped(table, [](const QString& text, qsizetype, bool, bool) {
        QString escaped;
        for (const QChar character : printable(text))
            escaped += character.isLetterOrNumber() || !markup.match(character).hasMatch() ? QString(character)
                                                                                           : u'\\' + QString(character);
        return escaped;
    });
    lines.insert(1, QStringList());
    for (qsizetype column = 0; column < table.headings.size(); ++column)
        lines[1] << (table.isNumeric(column) ? u"--:"_s : u"---"_s);
    QString text;
    for (const auto& cells : lines)
        text += u"| "_s + cells.join(u" | ") + u" |\n"_s;
    return text;
}

QString toHtml(const Table& table)
{
    QString html = u"<table width=\"100%\" cellspacing=\"0\" cellpadding=\"3\">\n"_s;
    for (const auto& cells : mapped(table, [](const QString& text, qsizetype, bool isNumeric, bool isHeading) {
             return u"<%1 align=\"%2\">%3</%1>"_s.arg(isHeading ? u"th"_s : u"td"_s, isNumeric ? u"right"_s : u"left"_s,
                                                      text.toHtmlEscaped());
         }))
        html += u"<tr>"_s + cells.join(QString()) + u"</tr>\n"_s;
    return html + u"</table>\n"_s;
}

Result<void> writeTable(const QString& path, const std::function<Table()>& make)
{
    const PlainNumbers plain;
    const Table table = make();
    // Without a byte-order mark, Excel would not read the CSV as UTF-8.
    return writeFile(path,
                     path.endsWith(u".md", Qt::CaseInsensitive) ? utf8(toMarkdown(table)) : "\ufeff" + toCsv(table));
}

std::string toCsv(const Table& table)
{
    Row cells;
    for (const auto& heading : table.headings)
        cells.push_back(utf8(heading));
    auto text = csvLine(cells);
    for (const auto& row : table.rows) {
        cells.clear();
        for (const auto& cell : row)
            cells.push_back(cell.number ? plainNumber(roundedToDigits(*cell.number, 6)) : utf8(cell.text));
        cells.resize(static_cast<std::size_t>(table.headings.size()));
        text += csvLine(cells);
    }
    return text;
}

} // namespace tokenline
