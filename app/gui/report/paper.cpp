#include "app/gui/report/paper.h"

#include "app/common/files.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QTextDocument>

namespace tokenline {
namespace {

constexpr qsizetype rowsInBlock = 20;
constexpr double gap = 9;

// Written for both browsers and Qt's own small subset of CSS.
constexpr auto styles =
    "h1 { font-size: 22px; } h2 { font-size: 16px; color: #1f6fd1; } table { border-collapse: collapse; }"
    "th { color: #5f6b7e; font-weight: normal; border-bottom: 1px solid #aab3c2; } td { border-bottom: 1px solid "
    "#eceff3; }";
constexpr auto browserStyles = "body { max-width: 720px; margin: 2em auto; padding: 0 1em; font: 14px/1.45 Inter, "
                               "Helvetica, Arial, sans-serif; color: #1b2230; background: white; }"
                               "img { width: 100%; } table { margin-bottom: 1em; } h2 { margin-top: 1.8em; }";

QString tagged(const QString& tag, const QString& text)
{
    return u"<%1>%2</%1>\n"_s.arg(tag, text.toHtmlEscaped().replace(u'\n', u"<br>"_s));
}

} // namespace

Paper::Paper(const QString& title) : m_title(title), m_blocks{{tagged(u"h1"_s, title)}} {}

void Paper::addHeading(const QString& text, bool startsPage)
{
    m_blocks.append({tagged(u"h2"_s, text), {}, true, startsPage});
}

void Paper::addText(const QString& text, bool leadsOn)
{
    if (!text.trimmed().isEmpty())
        m_blocks.append({tagged(u"p"_s, text.trimmed()), {}, leadsOn});
}

void Paper::addTable(const Table& table)
{
    for (qsizetype first = 0; first < table.rows.size(); first += rowsInBlock)
        m_blocks.append({toHtml({table.headings, table.rows.mid(first, rowsInBlock)})});
}

void Paper::addFigure(Figure figure)
{
    if (!figure.spec.isEmpty())
        m_blocks.append({{}, std::move(figure)});
}

QByteArray Paper::html() const
{
    QByteArray page = "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n" +
                      tagged(u"title"_s, m_title).toUtf8() + "<style>" + styles + browserStyles +
                      "</style>\n</head>\n<body>\n";
    for (const auto& block : m_blocks) {
        page += block.html.toUtf8();
        if (block.figure)
            page += "<img alt=\"" + block.figure->spec.title.toHtmlEscaped().toUtf8() +
                    "\" src=\"data:image/svg+xml;base64," + toSvg(*block.figure).toBase64() + "\">\n";
    }
    return withoutForbiddenCharacters(page + "</body>\n</html>\n");
}

QByteArray Paper::pdf() const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(layoutDpi);
    writer.setTitle(m_title);
    writer.setCreator(u"Tokenline"_s);
    writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {20, 18, 20, 18}, QPageLayout::Millimeter});

    std::vector<QTextDocument> texts(static_cast<std::size_t>(m_blocks.size()));
    QList<double> heights;
    for (auto text = texts.begin(); const auto& block : m_blocks) {
        text->setDefaultFont(figureFont(11));
        text->setUseDesignMetrics(true);
        text->setDefaultStyleSheet(QString::fromLatin1(styles));
        text->setDocumentMargin(0);
        text->setTextWidth(writer.width());
        text->setHtml(block.html);
        heights << (block.figure ? block.figure->style.size : text->size()).height() + gap;
        ++text;
    }

    QPainter painter(&writer);
    double top = 0;
    for (qsizetype i = 0; i < m_blocks.size(); ++i) {
        const auto& block = m_blocks[i];
        double together = heights[i];
        for (qsizetype next = i; m_blocks[next].leadsOn && next + 1 < m_blocks.size(); ++next)
            together += heights[next + 1];
        if (top > 0 && (block.startsPage || top + together > writer.height()) && !m_blocks[i - 1].leadsOn) {
            writer.newPage();
            top = 0;
        }
        top += block.html.startsWith(u"<h2>") && top > 0 ? gap : 0;
        painter.save();
        painter.translate(0, top);
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, lightTheme()[Ink::Text]);
        if (block.figure)
            paintFigure(painter, *block.figure, {{}, block.figure->style.size});
        else
            texts[static_cast<std::size_t>(i)].documentLayout()->draw(&painter, context);
        painter.restore();
        top += heights[i];
    }
    painter.end();
    return buffer.data();
}

Result<void> writePaper(const Paper& paper, const QString& path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending != u"pdf" && ending != u"html")
        return fail({.fault = Fault::UnknownName,
                     .text = '.' + utf8(ending),
                     .related = {".pdf", ".html"},
                     .file = utf8(path)});
    return writeFile(path, (ending == u"pdf" ? paper.pdf() : paper.html()).toStdString());
}

} // namespace tokenline
