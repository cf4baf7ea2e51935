#include "app/gui/present/typing_preview.h"

#include "app/common/format.h"
#include "app/gui/look/style.h"
#include "app/gui/look/theme.h"

#include <QPainter>
#include <QTextLayout>

#include <cmath>

namespace tokenline {
namespace {

constexpr double wordsPerToken = 0.75;
constexpr double readingWordsPerSecond = 4;
constexpr double sampleTokens = 82;
constexpr int frameMs = 16;

QString sampleText()
{
    return Tr::tr("A language model writes one token at a time. For each one it reads all of its active weights from "
                  "memory, does a little arithmetic with them, and picks what comes next. "
                  "Then it starts again from the top. The arithmetic is quick, but the reading is not, so the memory "
                  "sets the pace of every word that you see here.") +
           u' ';
}

/// Draws wrapped text, scrolled so that its last line is in sight.
void paintTail(QPainter& painter, const QRectF& area, const QString& text)
{
    QTextLayout layout(text, painter.font());
    layout.beginLayout();
    for (auto line = layout.createLine(); line.isValid(); line = layout.createLine())
        line.setLineWidth(area.width());
    layout.endLayout();
    const double lineHeight = painter.fontMetrics().height() * 1.1;
    const int first = std::max(0, layout.lineCount() - static_cast<int>(area.height() / lineHeight));
    for (int i = first; i < layout.lineCount(); ++i)
        layout.lineAt(i).draw(&painter, area.topLeft() + QPointF(0, (i - first) * lineHeight));
}

} // namespace

double Typist::tokensAt(Seconds elapsed) const
{
    return tps <= 0 || elapsed < firstToken ? 0
                                            : std::min(replyTokens, 1 + std::floor((elapsed - firstToken).value * tps));
}

Typist reader(double replyTokens)
{
    return {Tr::tr("Reading pace"), readingWordsPerSecond / wordsPerToken, {}, replyTokens};
}

TypingPreview::TypingPreview()
{
    setObjectName(u"typing"_s);
    setAccessibleName(Tr::tr("Typing"));
    connect(&m_frames, &QTimer::timeout, this, [this] {
        if (std::ranges::all_of(m_typists, [this](const Typist& typist) {
                return typist.tps <= 0 || typist.tokensAt(elapsed()) == typist.replyTokens;
            }))
            m_frames.stop();
        update();
    });
}

void TypingPreview::display(const QList<Typist>& typists)
{
    if (std::exchange(m_typists, typists) != typists)
        restart();
}

void TypingPreview::restart()
{
    m_clock.start();
    if (isVisible())
        m_frames.start(frameMs);
}

void TypingPreview::paintPane(QPainter& painter, QRectF area, const Typist& typist) const
{
    const auto& theme = themeOf(this);
    const double pad = lines(this, 0.5);
    fillRounded(painter, area, pad / 2, theme.window);
    area.adjust(pad, pad, -pad, -pad);
    const auto write = [&](const QString& text, const QFont& font, Ink ink) {
        QRectF used;
        painter.setFont(font);
        painter.setPen(theme[ink]);
        painter.drawText(area, Qt::TextWordWrap, text, &used);
        area.setTop(used.bottom());
    };
    write(typist.name, scaledFont(font(), 0.8, QFont::DemiBold), Ink::Text);
    if (typist.tps <= 0)
        return write(Tr::tr("Does not fit"), font(), Ink::Bad);
    write(speedText(typist.tps), scaledFont(font(), 1.1, QFont::DemiBold), Ink::Accent);
    write(Tr::tr("%1 words/s; people read about %2")
              .arg(numberText(typist.tps * wordsPerToken, 2), wholeText(readingWordsPerSecond)),
          scaledFont(font(), 0.8), Ink::Muted);
    write(Tr::tr("first token %1").arg(durationText(typist.firstToken)), scaledFont(font(), 0.8), Ink::Muted);
    area.setTop(area.top() + pad);

    const double tokens = typist.tokensAt(elapsed());
    if (tokens == 0)
        return write(Tr::tr("Reading the prompt: %1").arg(durationText(typist.firstToken - elapsed())), font(),
                     Ink::Muted);
    // Each round of the sample is a paragraph, so only the last few need laying out.
    const QString sample = sampleText();
    const double rounds = tokens / sampleTokens;
    painter.setFont(font());
    painter.setPen(theme[Ink::Text]);
    paintTail(painter, area,
              (sample + QChar::LineSeparator).repeated(static_cast<int>(std::min(rounds, 6.0))) +
                  sample.left(qRound(std::fmod(rounds, 1) * static_cast<double>(sample.size()))));
}

void TypingPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const double gap = lines(this, 0.5);
    const double paneWidth = (width() + gap) / static_cast<double>(std::max<qsizetype>(1, m_typists.size()));
    for (qsizetype i = 0; i < m_typists.size(); ++i)
        paintPane(painter, QRectF(static_cast<double>(i) * paneWidth, 0, paneWidth - gap, height()), m_typists[i]);
}

} // namespace tokenline
