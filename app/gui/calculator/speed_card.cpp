#include "app/gui/calculator/speed_card.h"

#include "app/common/errors.h"
#include "app/common/evidence_words.h"
#include "app/common/format.h"
#include "app/gui/calculator/headline.h"
#include "app/gui/look/style.h"
#include "app/gui/view/evidence.h"

#include <QPainter>
#include <QToolButton>

namespace tokenline {
namespace {

constexpr double rowLines = 1.42;
constexpr int rightAligned = Qt::AlignRight | Qt::AlignVCenter;

void paintRange(QPainter& painter, const QRectF& bar, double from, double to, const QColor& colour)
{
    const double middle = bar.center().y();
    const double tick = bar.height() * 0.3;
    painter.fillRect(QRectF(from, middle - 0.75, to - from, 1.5), colour);
    for (const double x : {from, to})
        painter.fillRect(QRectF(x - 0.75, middle - tick, 1.5, 2 * tick), colour);
}

} // namespace

SpeedBars::SpeedBars()
{
    setObjectName(u"speeds"_s);
    setAccessibleName(Tr::tr("Generation speed"));
    setMinimumWidth(lines(this, 19));
}

void SpeedBars::display(const Result<Calculation>& calculation)
{
    m_rows = calculation ? speedRows(*calculation) : QList<SpeedRow>();
    m_expected = calculation ? calculation->estimate.expected : std::nullopt;
    QStringList spoken;
    for (const auto& speed : m_rows)
        if (speed.tpot)
            spoken << speed.label + u": "_s + speedText(perSecond(*speed.tpot));
    setAccessibleDescription(spoken.join(u'\n'));
    if (const int needed = lines(this, rowLines * static_cast<double>(m_rows.size()) + 0.3); needed != minimumHeight())
        setFixedHeight(needed);
    update();
}

void SpeedBars::paintEvent(QPaintEvent* /*event*/)
{
    using Kind = SpeedRow::Kind;
    const auto& theme = themeOf(this);
    const double line = fontMetrics().height();
    const QFont bold = scaledFont(font(), 1.04, QFont::DemiBold);
    const QFont small = scaledFont(font(), 0.9);
    const double column = line * 3.9;
    const double labelWidth =
        m_rows.isEmpty() ? 0
                         : std::max(line * 8, QFontMetricsF(bold).horizontalAdvance(m_rows.back().label) + line * 0.6);
    const double barWidth = width() - labelWidth - column - line * 3;

    QPainter painter(this);
    QRectF area(0, -line * rowLines, width(), line * rowLines);
    const auto write = [&](const QString& text, const QFont& font, Ink ink, double rightInset, int flags) {
        painter.setFont(font);
        painter.setPen(theme[ink]);
        painter.drawText(area.adjusted(0, 0, -rightInset, 0), flags, text);
    };

    // A model that cannot run keeps its figures, faded and struck out.
    const bool applies = m_expected.has_value();
    // Only speculation gives a longer bar than the ceiling.
    Seconds shortest = m_rows.isEmpty() ? Seconds() : *m_rows.front().tpot;
    if (applies)
        shortest = std::min(shortest, m_expected->fastTpot);
    for (const auto& speed : m_rows) {
        area.translate(0, area.height());
        const bool isExpected = speed.kind == Kind::Expected;
        const bool isMajor = isExpected || speed.kind == Kind::Ceiling;
        write(isMajor ? speed.label
                      : fontMetrics().elidedText(speed.label, Qt::ElideRight, static_cast<int>(labelWidth)),
              isMajor ? bold : font(), applies ? Ink::Text : Ink::Muted, 0, Qt::AlignVCenter);
        if (!speed.tpot) {
            write(u"–"_s, font(), Ink::Muted, column, rightAligned);
            continue;
        }
        QFont figures = isMajor ? bold : font();
        figures.setStrikeOut(!applies);
        write(numberText(perSecond(*speed.tpot)), figures, applies ? Ink::Text : Ink::Muted, column, rightAligned);
        write(millisecondsText(*speed.tpot), small, applies ? Ink::Muted : Ink::Faint, 0, rightAligned);

        const auto lengthOf = [&](Seconds tpot) { return barWidth * std::min(1.0, shortest / tpot); };
        const QRectF bar(labelWidth, area.center().y() - line * 0.42, lengthOf(*speed.tpot), line * 0.84);
        QColor colour = theme[isExpected ? Ink::Accent : Ink::Faint];
        if (speed.kind == Kind::Ceiling || speed.kind == Kind::Fitted)
            colour = theme.tint(speed.kind == Kind::Fitted ? Ink::Violet : Ink::Muted, 0.75);
        fillRounded(painter, bar, line * 0.18, applies ? colour : theme.grid);
        if (isExpected)
            paintRange(painter, bar, labelWidth + lengthOf(m_expected->slowTpot),
                       labelWidth + lengthOf(m_expected->fastTpot), theme[Ink::Text]);
    }
    painter.fillRect(0, height() - 1, width(), 1, theme.grid);
}

Card* speedCard(Session& session)
{
    auto* card = new Card;
    auto* headline = new Headline;
    auto* bars = new SpeedBars;
    auto* equation = new Caption(Ink::Text);
    auto* evidence = new Caption;

    auto* pace = new Caption;
    auto* adjustments = new Caption(Ink::Text);
    auto* caution = new Caption(Ink::Warn);
    adjustments->setObjectName(u"adjustments"_s);
    caution->setObjectName(u"cautions"_s);
    equation->setObjectName(u"equation"_s);
    evidence->setObjectName(u"evidence"_s);
    card->column()->setSpacing(lines(card, 0.2));
    card->column()->addWidget(headline);
    card->column()->addWidget(bars);
    for (auto* caption : {equation, evidence, pace, adjustments, caution})
        caption->setFont(scaledFont(card->font(), 0.94));
    auto* link = evidenceLink(session);
    link->setFont(evidence->font());
    link->setFixedHeight(lines(link, 1.2));
    auto* evidenceRow = row({evidence, link});
    evidenceRow->setStretch(0, 1);
    card->column()->addWidget(equation);
    card->column()->addLayout(evidenceRow);
    for (auto* caption : {pace, adjustments, caution})
        card->column()->addWidget(caption);
    card->column()->addStretch();
    follow(session, card, [=, &session] {
        const auto& calculation = session.calculation();
        headline->display(calculation);
        bars->display(calculation);
        equation->setWords(calculation ? equationText(*calculation) : QString());
        pace->setWords(calculation ? paceText(*calculation) : QString());
        evidence->setWords(calculation ? evidenceText(*calculation) : describe(calculation.error()));
        evidence->setInk(calculation && calculation->estimate.expected ? Ink::Muted : Ink::Bad);

        adjustments->setWords(calculation ? (draftText(*calculation) + u'\n' + learnedText(*calculation)).trimmed()
                                          : QString());
        caution->setWords(calculation ? cautions(*calculation).join(u' ') : QString());
    });
    return card;
}

} // namespace tokenline
