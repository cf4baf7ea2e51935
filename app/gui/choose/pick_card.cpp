#include "app/gui/choose/pick_card.h"

#include "app/common/advice_words.h"
#include "app/common/format.h"
#include "app/common/summary.h"
#include "app/gui/choose/option_actions.h"
#include "app/gui/look/style.h"
#include "app/gui/presets/price_editor.h"
#include "app/gui/view/evidence.h"

#include <QPainter>
#include <QToolButton>

namespace tokenline {

class TierBadge : public QAbstractButton {
public:
    TierBadge()
    {
        setObjectName(u"tier"_s);
        setFont(scaledFont(font(), 0.88, QFont::DemiBold));
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        setToolTip(Tr::tr("How able the model is. Click for the scores."));
    }

    void display(const Ability& ability)
    {
        m_ink = ability.tier && ability.tier <= Tier::Good ? Ink::Good : Ink::Muted;
        setText(tierText(ability));
    }

    QSize sizeHint() const override
    {
        return {fontMetrics().horizontalAdvance(text()) + lines(this, 1.3), lines(this, 1.45)};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const auto& theme = themeOf(this);
        const QColor fill = theme.tint(m_ink, 0.13);
        QPainter painter(this);
        fillRounded(painter, rect(), height() / 2.0, fill, hasFocus() ? theme[Ink::Accent] : fill);
        painter.setPen(theme[m_ink]);
        painter.drawText(rect(), Qt::AlignCenter, text());
    }

private:
    Ink m_ink = Ink::Muted;
};

namespace {

Caption* captionOf(Ink ink, double size, QFont::Weight weight, const QString& name = {})
{
    auto* caption = new Caption(ink);
    caption->setFont(scaledFont(caption->font(), size, weight));
    caption->setObjectName(name);
    return caption;
}

} // namespace

PickCard::PickCard(Session& session, std::function<void()> showCalculator)
    : m_session(session), m_role(captionOf(Ink::Accent, 0.88, QFont::DemiBold, u"role"_s)),
      m_price(linkButton({}, [this] { editPrices(m_session, window(), Bill(m_option->bill)); })),
      m_name(captionOf(Ink::Text, 1.15, QFont::DemiBold, u"pick"_s)),
      m_model(captionOf(Ink::Text, 1, QFont::Normal, u"pick_model"_s)),
      m_details(captionOf(Ink::Muted, 0.88, QFont::Normal)), m_tier(new TierBadge),
      m_figures{captionOf(Ink::Accent, 1.9, QFont::DemiBold), captionOf(Ink::Text, 1.9, QFont::DemiBold)},
      m_speedUnit(linkButton(
          {}, [this] { showEvidence(OptionPtr(m_option)->scenario, m_session.workspace().knowledge(), window()); })),
      m_paceUnit(captionOf(Ink::Muted, 0.88, QFont::Normal)), m_why(captionOf(Ink::Text, 0.95, QFont::Normal, u"why"_s))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_price->setObjectName(u"price"_s);
    m_price->setFont(scaledFont(font(), 1, QFont::DemiBold));
    connect(m_tier, &QAbstractButton::clicked, this, [this] { showScores(m_session, window(), *OptionPtr(m_option)); });
    auto* open = button(Tr::tr("Open"), [this, showCalculator = std::move(showCalculator)] {
        openOption(m_session, *OptionPtr(m_option));
        showCalculator();
    });
    open->setToolTip(Tr::tr("Shows it in the Calculator, with the command that starts it."));
    auto* compare = button(Tr::tr("Add to Compare"), [this] { addToCompare(m_session, *OptionPtr(m_option)); });

    const auto addRow = [this](QWidget* first, QWidget* second, int firstStretch, int secondStretch) {
        auto* both = row({first, second});
        both->setStretch(0, firstStretch);
        both->setStretch(1, secondStretch);
        column()->addLayout(both);
    };
    column()->setContentsMargins(lines(this, 0.8), lines(this, 0.55), lines(this, 0.8), lines(this, 0.7));
    column()->setSpacing(lines(this, 0.15));
    addRow(m_role, m_price, 1, 0);
    column()->addWidget(m_name);
    addRow(m_model, m_tier, 1, 0);
    column()->addWidget(m_details);
    column()->addSpacing(lines(this, 0.2));
    column()->addWidget(m_why);
    column()->addStretch();
    addRow(m_figures[0], m_figures[1], 1, 1);
    auto* speedUnit = new QWidget;
    speedUnit->setLayout(row({m_speedUnit, nullptr}));
    speedUnit->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_speedUnit->setFont(m_paceUnit->font());
    addRow(speedUnit, m_paceUnit, 1, 1);
    column()->addSpacing(lines(this, 0.3));
    open->setMinimumWidth(lines(this, 3));
    addRow(open, compare, 1, 1);
}

void PickCard::display(const Pick& pick, const Advice& advice)
{
    const auto& catalogue = m_session.workspace().catalogue();
    const auto& option = *pick.option;
    m_role->setWords(rolesText(pick));
    m_why->setWords(whyText(pick, advice));
    if (std::exchange(m_option, pick.option) == pick.option)
        return;

    const bool isBought = advice.question != Question::Run;
    m_price->setVisible(!option.bill.empty());
    m_price->setText(totalText(option.bill, advice.inputs));
    m_price->setToolTip(literalTip(billLines(option.bill, advice.inputs, catalogue).join(u'\n')));
    m_name->setWords(isBought ? optionName(option, catalogue) : modelText(option));
    m_model->setWords(isBought ? modelText(option)
                               : Tr::tr("Needs %1").arg(memoryText(option.estimate.placement.needed.total())));
    QStringList details{computerText(option, catalogue), settingsText(option)};
    details.removeAll(QString());
    m_details->setWords(details.join(u'\n'));
    m_tier->display(option.candidate.ability);

    const auto& expected = option.expected();
    const bool isShared = advice.job.users > 1;
    m_figures[0]->setWords(numberText(expected.tps(), 2));
    m_speedUnit->setToolTip(
        Tr::tr("Most real runs give %1. Click for the nearest published ones.").arg(rangeText(expected)));
    m_speedUnit->setText(isShared ? Tr::tr("tokens/s each") : Tr::tr("tokens/s"));
    m_speedUnit->setFixedWidth(m_speedUnit->fontMetrics().horizontalAdvance(m_speedUnit->text()) + lines(this, 0.3));
    m_figures[1]->setWords(isShared ? numberText(1 / option.pace, 2) : turnText(expected.turn()));
    m_paceUnit->setWords(isShared ? Tr::tr("tokens/s in all") : Tr::tr("for a turn"));
}

} // namespace tokenline
