#include "app/gui/calculator/memory_card.h"

#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/summary.h"
#include "app/gui/look/style.h"

#include <QEvent>
#include <QGridLayout>
#include <QPainter>

namespace tokenline {
namespace {

constexpr double gaugeLines = 8;
constexpr int maxRemedies = 4;
constexpr std::array partInks{Ink::Accent, Ink::Highlight, Ink::Faint};

std::array<Bytes, 3> partsOf(const MemoryUse& use)
{
    return {use.weights, use.cache, use.buffers};
}

} // namespace

MemoryGauge::MemoryGauge()
{
    setObjectName(u"memory"_s);
    setAccessibleName(Tr::tr("Memory"));
    setFixedHeight(lines(this, gaugeLines));
}

void MemoryGauge::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        setFixedHeight(lines(this, gaugeLines));
}

void MemoryGauge::display(const Result<Calculation>& calculation)
{
    m_placement = calculation ? calculation->estimate.placement : Placement();
    m_installed = calculation ? calculation->scenario.hardware.memory() : Bytes();
    m_usable = calculation ? calculation->scenario.hardware.usable() : Bytes();
    setAccessibleDescription(m_placement.verdict ? label(*m_placement.verdict) : QString());
    update();
}

void MemoryGauge::paintBar(QPainter& painter, const QRectF& bar) const
{
    const auto& theme = themeOf(this);
    const Bytes whole = std::max({m_installed, m_usable, m_placement.needed.total(), Bytes{1}});
    const auto widthOf = [&](Bytes bytes) { return bar.width() * (bytes / whole); };
    fillRounded(painter, bar, 3, theme.grid);
    double left = bar.left();
    const auto parts = partsOf(m_placement.needed);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        painter.fillRect(QRectF(left, bar.top(), widthOf(parts[i]), bar.height()), theme[partInks[i]]);
        left += widthOf(parts[i]);
    }
    if (m_usable.value <= 0)
        return;
    const double limit = bar.left() + widthOf(m_usable);
    if (left > limit)
        painter.fillRect(QRectF(limit, bar.top(), left - limit, bar.height()), QBrush(theme.card, Qt::BDiagPattern));
    painter.fillRect(QRectF(std::min(limit, bar.right() - 1) - 1, bar.top() - 4, 2, bar.height() + 8),
                     theme[Ink::Text]);
    painter.setFont(scaledFont(font(), 0.85));
    painter.setPen(theme[Ink::Muted]);
    const QString text = Tr::tr("usable");
    const double textWidth = painter.fontMetrics().horizontalAdvance(text);
    painter.drawText(QPointF(std::max(0.0, std::min(limit - textWidth / 2, bar.right() - textWidth)),
                             bar.bottom() + 4 + painter.fontMetrics().ascent()),
                     text);
}

void MemoryGauge::paintEvent(QPaintEvent* /*event*/)
{
    const auto& theme = themeOf(this);
    const double line = fontMetrics().height();
    QPainter painter(this);
    QRectF area(0, 0, width(), line * 1.42);
    painter.setFont(scaledFont(font(), 1.04, QFont::DemiBold));
    painter.drawText(area, Qt::AlignVCenter, Tr::tr("Memory"));
    if (const auto verdict = m_placement.verdict) {
        const QString text = (verdict == Verdict::Fits       ? u"✓ "_s
                              : verdict == Verdict::TooLarge ? u"× "_s
                                                             : u"! "_s) +
                             label(*verdict);
        const QRectF badge =
            area.adjusted(width() - painter.fontMetrics().horizontalAdvance(text) - line * 1.4, 0, 0, 0);
        fillRounded(painter, badge, badge.height() / 2, theme.tint(inkOf(*verdict), 0.15));
        painter.setPen(theme[inkOf(*verdict)]);
        painter.drawText(badge, Qt::AlignCenter, text);
    }
    paintBar(painter, {0, line * 1.85, area.width(), line * 1.15});

    painter.setFont(font());
    painter.setPen(theme[Ink::Text]);
    area = {0, line * 4.05, area.width(), line * 1.25};
    const std::array names{Tr::tr("Weights"), Tr::tr("Cache"), Tr::tr("Runtime buffers")};
    const auto parts = partsOf(m_placement.needed);
    for (std::size_t i = 0; i < parts.size(); ++i, area.translate(0, area.height())) {
        fillRounded(painter, {0, area.center().y() - line * 0.3, line * 0.6, line * 0.6}, 2, theme[partInks[i]]);
        painter.drawText(area.adjusted(line, 0, 0, 0), Qt::AlignVCenter, names[i]);
        painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter,
                         QLocale().toString(parts[i] / gibibyte, 'f', 2) + u" GiB"_s);
    }
    painter.fillRect(0, height() - 1, width(), 1, theme.grid);
}

Card* memoryCard(Session& session)
{
    auto* card = new Card;
    auto* gauge = new MemoryGauge;
    auto* warning = new Caption;
    auto* room = new Caption;
    warning->setObjectName(u"fit"_s);
    card->column()->setSpacing(lines(card, 0.2));
    card->column()->addWidget(gauge);
    for (auto* caption : {warning, room}) {
        caption->setFont(scaledFont(card->font(), 0.94));
        card->column()->addWidget(caption);
    }
    auto* grid = tightLayout<QGridLayout>(nullptr, 4);
    card->column()->addLayout(grid);
    card->column()->addStretch();

    const auto offered = std::make_shared<std::vector<Remedy>>();
    QList<QPushButton*> buttons;
    for (int i = 0; i < maxRemedies; ++i) {
        buttons << button({}, [&session, offered, i] {
            const Remedy remedy = offered->at(static_cast<std::size_t>(i));
            const QString howTo = remedyHowTo(remedy, session.calculation()->scenario);
            session.setInputs(remedy.inputs, label(remedy.field));
            if (!howTo.isEmpty())
                Q_EMIT session.noticed(howTo);
        });
        buttons.back()->setObjectName(u"remedy"_s);
        buttons.back()->setFont(scaledFont(card->font(), 0.94));
        buttons.back()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(buttons.back(), i / 2, i % 2);
        buttons.back()->hide();
    }

    follow(session, card, [=, &session] {
        const auto& calculation = session.calculation();
        const Verdict verdict =
            calculation ? calculation->estimate.placement.verdict.value_or(Verdict::Fits) : Verdict::Fits;
        gauge->display(calculation);
        warning->setWords(calculation ? fitText(*calculation) : QString());
        warning->setInk(verdict == Verdict::Fits ? Ink::Muted : inkOf(verdict));
        room->setWords(calculation ? roomText(*calculation) : QString());
        *offered = calculation ? remedies(session.inputs(), calculation->scenario, session.workspace().knowledge())
                               : std::vector<Remedy>();
        for (std::size_t i = 0; auto* way : buttons) {
            const bool isOffered = i < offered->size();
            if (isOffered) {
                way->setText(remedyText((*offered)[i], calculation->scenario));
                way->setToolTip(literalTip(remedyHowTo((*offered)[i], calculation->scenario)));
            }
            if (isOffered == way->isHidden())
                way->setVisible(isOffered);
            ++i;
        }
    });
    return card;
}

} // namespace tokenline
