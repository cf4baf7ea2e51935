#include "app/gui/calculator/memory_card.h"

#include "app/common/labels.h"
#include "app/common/memory_words.h"
#include "app/gui/calculator/launch_panel.h"
#include "app/gui/calculator/memory_gauge.h"

#include <QGridLayout>

namespace tokenline {
namespace {

constexpr int maxRemedies = 4;

void addRemedies(Session& session, Card* card)
{
    auto* grid = tightLayout<QGridLayout>(nullptr, 4);
    card->column()->addLayout(grid);
    const auto offered = std::make_shared<std::vector<Remedy>>();
    QList<QPushButton*> buttons;
    for (int i = 0; i < maxRemedies; ++i) {
        auto* way = button({}, [&session, offered, i] {
            const Remedy remedy = offered->at(static_cast<std::size_t>(i));
            const QString howTo = remedyHowTo(remedy, session.calculation()->scenario);
            session.setInputs(remedy.inputs, label(remedy.field));
            if (!howTo.isEmpty())
                Q_EMIT session.noticed(howTo);
        });
        way->setObjectName(u"remedy"_s);
        way->setFont(scaledFont(card->font(), 0.94));
        way->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(way, i / 2, i % 2);
        way->hide();
        buttons << way;
    }
    follow(session, card, [=, &session] {
        const auto& calculation = session.calculation();
        *offered = calculation ? remedies(calculation->inputs, calculation->scenario, session.workspace().knowledge())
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
}

} // namespace

Card* memoryCard(Session& session)
{
    auto* card = new Card;
    auto* gauge = new MemoryGauge;
    auto* words = new Caption;
    words->setObjectName(u"fit"_s);
    words->setFont(scaledFont(card->font(), 0.94));
    card->column()->setSpacing(lines(card, 0.25));
    card->column()->addWidget(gauge);
    card->column()->addWidget(words);
    follow(session, card, [=, &session] {
        const auto& calculation = session.calculation();
        const auto placement = calculation ? calculation->estimate.placement : Placement();
        gauge->display(calculation);
        words->setWords(calculation ? (placementText(*calculation) + u' ' + roomText(*calculation)).trimmed()
                                    : QString());
        words->setInk(inkOf(placement) == Ink::Good ? Ink::Muted : inkOf(placement));
    });
    addRemedies(session, card);
    card->column()->addStretch();
    card->column()->addWidget(launchPanel(session));
    return card;
}

} // namespace tokenline
