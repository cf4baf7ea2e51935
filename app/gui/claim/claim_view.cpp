#include "app/gui/claim/claim_view.h"

#include "app/common/errors.h"
#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/summary.h"
#include "app/gui/compare/listing_table.h"
#include "app/gui/fields/choices.h"
#include "app/gui/figures/compare_charts.h"

#include <QCheckBox>

namespace tokenline {
namespace {

Result<Claim> claimOf(const Session& session)
{
    return checkClaim(session.inputs(), session.workspace().knowledge(), session.shop());
}

Ink inkOf(std::optional<ClaimVerdict> verdict)
{
    return verdict ? EnumArray<ClaimVerdict, Ink>{{Ink::Good, Ink::Warn, Ink::Warn, Ink::Bad}}[*verdict] : Ink::Text;
}

QString whyNoClaim(const Error& error)
{
    return error.subject == nameOf(Field::Tps)
               ? Tr::tr("Type the speed that was reported, in tokens/s or in ms per token.")
               : describe(error);
}

} // namespace

ClaimView::ClaimView(Session& session, std::function<void()> showCalculator) : View(session)
{
    auto* results = layOutWith([this](QVBoxLayout* column) {
        using enum Field;
        addSection(column, Tr::tr("The claim"));
        addControls(column, {Tps});
        addSection(column, label(Model));
        addControls(column, {Model, Quant, WeightsBytes, Context});
        addSection(column, Tr::tr("Hardware"));
        column->addWidget(switchBox(m_session, KnownMachine, Switch::On));
        auto* machine = new QWidget;
        addControls(tightLayout<QVBoxLayout>(machine, column->spacing()), {Device, BandwidthGbps, MemoryGib});
        column->addWidget(machine);
        follow(m_session, machine, [this, machine] {
            machine->setEnabled(m_session.inputs().choice(KnownMachine, Switch::On) == Switch::On);
        });
        addFold(column, Tr::tr("More settings"), {Runtime, ActiveParamsB, DeviceCount, Split, HostBandwidthGbps});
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

    using enum ListingColumn;
    m_capable = new ListingTable(session, CompareMode::Devices, {Name, Verdict, Ceiling, Expected, Range},
                                 std::move(showCalculator));
    auto* devices = new Card;
    devices->column()->addWidget(heading(Tr::tr("Devices that could do it")));
    devices->column()->addWidget(m_capable);
    results->addWidget(answer);
    results->addWidget(makeChart({ChartKind::Claim}), 2);
    results->addWidget(devices, 3);

    follow(session, answer, [=, this] {
        const auto claim = claimOf(m_session);
        verdict->setWords(!claim           ? Tr::tr("Check a claim")
                          : claim->verdict ? label(*claim->verdict)
                                           : Tr::tr("It takes at least %1").arg(bandwidthText(claim->implied)));
        verdict->setInk(inkOf(claim ? claim->verdict : std::nullopt));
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

ChartSpec claimChart(const Session& session, const Frame* held)
{
    ChartSpec chart{.title = Tr::tr("The claim against what is possible")};
    const auto claim = claimOf(session);
    if (!claim) {
        chart.message = whyNoClaim(claim.error());
        return chart;
    }
    QList<Bar> bars{{Tr::tr("Claimed"), claim->tps, numberText(claim->tps),
                     claim->verdict ? inkOf(claim->verdict) : Ink::Highlight}};
    const auto addExpected = [&](const QString& name, const Expected& expected) {
        bars.append({name, expected.tps(), u"%1 (%2)"_s.arg(numberText(expected.tps()), rangeText(expected)),
                     Ink::Accent, expected.highTps()});
    };
    if (const auto& estimate = claim->estimate) {
        bars.append({Tr::tr("Ceiling"), estimate->ceilingTps(), numberText(estimate->ceilingTps()), Ink::Muted});
        addExpected(Tr::tr("Expected"), *estimate->expected);
    } else {
        chart.assumptions = modelName(claim->scenario, session.inputs()) + u"; "_s + workText(claim->scenario, false);
        for (const auto* listing : std::span(claim->capable).first(std::min<std::size_t>(2, claim->capable.size())))
            addExpected(buildName(listing->machine->build), *listing->estimate.expected);
    }
    addBars(chart, bars, held);
    return chart;
}

} // namespace tokenline
