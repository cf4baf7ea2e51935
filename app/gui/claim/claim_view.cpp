#include "app/gui/claim/claim_view.h"

#include "app/common/errors.h"
#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/summary.h"
#include "app/gui/compare/listing_table.h"
#include "app/gui/figures/claim_chart.h"
#include "app/gui/view/evidence.h"

#include <QToolButton>

namespace tokenline {

ClaimView::ClaimView(Session& session, std::function<void()> showCalculator) : View(session, Scope::Claim)
{
    auto* results = layOutWith([this](QVBoxLayout* column) {
        using enum Field;
        addSection(column, Tr::tr("The claim"));
        addControls(column, {Tps});
        addSwitch(column, KnownMachine, Switch::On);
        addMachine(column);
        addControls(column, {BandwidthGbps, MemoryGib});
        addSection(column, label(Model));
        addControls(column, {Model, Quant, WeightsBytes, Context, Runtime});
        addRemainingFolds(column);
    });

    auto* answer = new Card;
    auto* verdict = new Caption;
    auto* reply = new Caption(Ink::Text);
    auto* notes = new Caption;
    verdict->setFont(scaledFont(font(), 1.6, QFont::DemiBold));
    verdict->setObjectName(u"verdict"_s);
    notes->setObjectName(u"explanations"_s);
    for (auto* caption : {verdict, reply, notes})
        answer->column()->addWidget(caption);
    answer->column()->addLayout(row({evidenceLink(session, Scope::Claim), nullptr}));

    using enum ListingColumn;
    m_capable = new ListingTable(session, CompareMode::Devices, Scope::Claim, {Name, Verdict, Ceiling, Expected, Range},
                                 std::move(showCalculator));
    auto* devices = new Card;
    devices->column()->addWidget(heading(Tr::tr("Devices that could do it")));
    devices->column()->addWidget(m_capable);
    results->addWidget(answer);
    results->addWidget(makeChart({ChartKind::Claim}), 2);
    results->addWidget(devices, 3);

    follow(session, answer, [=, this] {
        const auto claim = claimOf(m_session);
        verdict->setWords(claim ? verdictText(*claim) : Tr::tr("Check a claim"));
        const auto judged = claim ? claim->verdict : std::nullopt;
        verdict->setInk(inkOf(claim && claim->isPlausibleWithMtp() ? ClaimVerdict::High : judged));
        reply->setWords(claim ? claimReply(*claim, m_session.inputs()) : whyNoClaim(claim.error()));
        const auto lines = claim.map(claimNotes).value_or(QStringList());
        notes->setWords(lines.isEmpty() ? QString() : u"• "_s + lines.join(u"\n• "));
        m_capable->display(claim ? claim->capable : std::vector<const Listing*>(), false);
    });
}

QString ClaimView::resultText() const
{
    const auto claim = claimOf(m_session);
    return claim ? claimReply(*claim, m_session.inputs()) : whyNoClaim(claim.error());
}

} // namespace tokenline
