#include "app/gui/figures/claim_chart.h"

#include "app/common/errors.h"
#include "app/common/format.h"
#include "app/common/listing_words.h"
#include "app/common/summary.h"
#include "app/gui/figures/compare_charts.h"

namespace tokenline {

Result<Claim> claimOf(const Session& session)
{
    return checkClaim(session.inputsWithin(Scope::Claim), session.workspace().knowledge(), session.shop());
}

Ink inkOf(std::optional<ClaimVerdict> verdict)
{
    using enum ClaimVerdict;
    constexpr auto inks = paired<ClaimVerdict, Ink>(
        {{Typical, Ink::Good}, {High, Ink::Warn}, {Low, Ink::Warn}, {AboveCeiling, Ink::Bad}});
    return verdict ? inks[*verdict] : Ink::Text;
}

QString whyNoClaim(const Error& error)
{
    return error.subject == nameOf(Field::Tps)
               ? Tr::tr("Type the speed that was reported, in tokens/s or in ms per token.")
               : describe(error);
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
    chart.assumptions = modelName(claim->scenario.setUp, session.inputs()) + u"; "_s + jobText(claim->scenario, false);
    if (const auto& estimate = claim->estimate) {
        chart.assumptions += u"; "_s + machineName(*claim->scenario.setUp.rig, session.inputs(), false);
        bars.append({Tr::tr("Ceiling"), estimate->ceilingTps(), numberText(estimate->ceilingTps()), Ink::Muted});
        addExpected(Tr::tr("Expected"), *estimate->expected);
    } else {
        for (const auto* listing : std::span(claim->capable).first(std::min<std::size_t>(2, claim->capable.size())))
            addExpected(offerName(*listing->offer), *listing->estimate.expected);
    }
    addBars(chart, bars, held);
    return chart;
}

} // namespace tokenline
