#include "app/gui/report/chart_export.h"

#include "app/common/files.h"
#include "app/gui/charts/chart.h"
#include "app/gui/figures/figures.h"

#include <QApplication>
#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace tokenline {
namespace {

struct Page {
    QSizeF inches;
    int fontPixels;
};

// Body text comes out at 14, 9 and 7.5 points.
constexpr auto pages = paired<FigureSize, Page>({{FigureSize::Page, {{6.5, 4.4}, 12}},
                                                 {FigureSize::Slide, {{40.0 / 3, 7.5}, 19}},
                                                 {FigureSize::Column, {{3.4, 3.7}, 10}}});

void paintOn(QPaintDevice& device, const Figure& figure, double scale = 1)
{
    QPainter painter(&device);
    paintFigure(painter, figure, {{}, figure.style.size * scale});
}

template <typename Write>
QByteArray bytesFrom(Write write)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    return buffer.data();
}

} // namespace

QFont figureFont(int pixels)
{
    QFont font = QApplication::font();
    font.setPixelSize(pixels);
    // Unhinted text measures the same at every resolution.
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping swaps in alternate glyphs for brackets and colons, which a PDF cannot give back as text.
    font.setStyleStrategy(static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
    return font;
}

Figure figureOf(ChartKind kind, const Session& session, const Inputs& look)
{
    const auto chart = chartOf(kind, session);
    return dressed(chart, footerOf(chart, session), look);
}

Figure dressed(ChartSpec chart, const QString& footer, const Inputs& look)
{
    const auto& page = pages[look.choice(Field::Size, FigureSize::Page)];
    const auto themes = paired<Colours, const Theme*>(
        {{Colours::Light, &lightTheme()}, {Colours::Dark, &darkTheme()}, {Colours::Grey, &greyTheme()}});
    Figure figure{std::move(chart)};
    figure.style = {
        .theme = themes[look.choice(Field::Colours, Colours::Light)],
        .font = figureFont(page.fontPixels),
        .size = (page.inches * layoutDpi).toSize(),
        .title = look.has(Field::Title) ? qs(look.text(Field::Title)) : figure.spec.title,
        .caption = qs(look.text(Field::Caption)),
        .footer = look.choice(Field::Footer, Switch::On) == Switch::On ? footer : QString(),
        .isVector = true,
    };
    // Long words around the plot make the figure taller rather than crush it.
    const double wanted = std::max(figure.style.size.height() * 0.42,
                                   static_cast<double>(figure.spec.frame.y.names.size()) * page.fontPixels * 2.5);
    auto roomy = figure.style;
    roomy.size.rheight() += 1e4;
    const double plotHeight = layOut(figure.spec, roomy).plot.height() - 1e4;
    if (!figure.spec.isEmpty() && plotHeight < wanted)
        figure.style.size.rheight() += std::ceil(wanted - plotHeight);
    return figure;
}

void paintFigure(QPainter& painter, const Figure& figure, const QRectF& target)
{
    Chart chart;
    chart.draw(figure.spec, figure.style);
    painter.setRenderHint(QPainter::Antialiasing);
    chart.render(&painter, target, chart.sceneRect());
}

QImage toImage(const Figure& figure, double dpi)
{
    QImage image((figure.style.size * dpi / layoutDpi).toSize(), QImage::Format_RGB32);
    image.fill(figure.style.theme->card);
    paintOn(image, figure, dpi / layoutDpi);
    constexpr double metresPerInch = 0.0254;
    image.setDotsPerMeterX(qRound(dpi / metresPerInch));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QByteArray toPng(const Figure& figure, double dpi)
{
    return bytesFrom([&](QBuffer& buffer) { toImage(figure, dpi).save(&buffer, "PNG"); });
}

QByteArray withoutForbiddenCharacters(const QByteArray& markup)
{
    static const QRegularExpression forbidden(uR"([\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x{9F}\x{FFFE}\x{FFFF}])"_s);
    return QString::fromUtf8(markup).replace(forbidden, u" "_s).toUtf8();
}

QByteArray toSvg(const Figure& figure)
{
    auto svg = bytesFrom([&](QBuffer& buffer) {
        QSvgGenerator generator;
        generator.setOutputDevice(&buffer);
        generator.setResolution(layoutDpi);
        generator.setSize(figure.style.size.toSize());
        generator.setViewBox(QRectF({}, figure.style.size));
        // Qt 6.4 writes a title and a description unescaped, so the user's own words stay out of them.
        generator.setTitle(u"Tokenline"_s);
        generator.setDescription({});
        paintOn(generator, figure);
    });
    // The font is not embedded, so a reader without it needs somewhere to fall back to.
    const QByteArray family = "font-family=\"" + figure.style.font.family().toUtf8();
    return withoutForbiddenCharacters(svg.replace(family + '"', family + ", Helvetica, Arial, sans-serif\""));
}

QByteArray toPdf(const Figure& figure)
{
    return bytesFrom([&](QBuffer& buffer) {
        QPdfWriter writer(&buffer);
        writer.setResolution(layoutDpi);
        writer.setTitle(figure.style.title);
        writer.setCreator(u"Tokenline"_s);
        writer.setPageSize(QPageSize(figure.style.size / layoutDpi, QPageSize::Inch, {}, QPageSize::ExactMatch));
        writer.setPageMargins({});
        paintOn(writer, figure);
    });
}

Result<void> exportChart(ChartKind kind, const Session& session, const QString& path)
{
    const auto figure = figureOf(kind, session, session.inputs());
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == u"csv" || ending == u"md")
        return writeTable(path, [&] { return tableOf(kind, session); });
    if (ending == u"png")
        return writeFile(path, toPng(figure, session.inputs().numberOrDefault(Field::Dpi)).toStdString());
    if (ending == u"svg" || ending == u"pdf")
        return writeFile(path, (ending == u"svg" ? toSvg(figure) : toPdf(figure)).toStdString());
    return fail({.fault = Fault::UnknownName,
                 .text = '.' + utf8(ending),
                 .related = {".png", ".svg", ".pdf", ".html", ".csv", ".md"},
                 .file = utf8(path)});
}

} // namespace tokenline
