#include "app/gui/figures/figures.h"

#include "app/common/errors.h"
#include "app/common/fit_words.h"
#include "app/common/listing_words.h"
#include "app/common/option_words.h"
#include "app/common/summary.h"
#include "app/gui/figures/calculator_charts.h"
#include "app/gui/figures/claim_chart.h"
#include "app/gui/figures/compare_charts.h"
#include "app/gui/figures/measurements_chart.h"
#include "app/gui/figures/options_chart.h"

namespace tokenline {

ChartSpec chartOf(ChartKind kind, const Session& session, const Frame* held)
{
    const auto& calculation = session.calculation();
    if (!calculation)
        return {.message = describe(calculation.error())};
    switch (kind) {
    case ChartKind::Size:
        return sizeChart(*calculation, held);
    case ChartKind::Context:
        return contextChart(*calculation, held);
    case ChartKind::Time:
        return timeChart(*calculation, held);
    case ChartKind::Value:
        return valueChart(session, held);
    case ChartKind::Shortlist:
        return shortlistChart(session, held);
    case ChartKind::ShortlistLines:
        return shortlistLinesChart(session, held);
    case ChartKind::Models:
        return modelsChart(session, held);
    case ChartKind::HeatMap:
        return heatMapChart(session);
    case ChartKind::Measurements:
        return measurementsChart(session.workspace(), session.inputs(), held);
    case ChartKind::Claim:
        return claimChart(session, held);
    case ChartKind::Options:
        return optionsChart(session);
    }
    return {};
}

Table tableOf(ChartKind kind, const Session& session)
{
    const auto& inputs = session.inputs();
    const auto& calculation = session.calculation();
    if (!calculation)
        return {};
    const auto listed = [&](CompareMode mode, bool pinnedOnly) {
        const auto& listings = mode == CompareMode::Devices ? machinesOf(session) : modelsOf(session);
        auto shown = listings ? shownOf(*listings) : std::vector<const Listing*>();
        std::erase_if(shown, [=](const Listing* listing) { return pinnedOnly && !listing->isPinned; });
        return listingTable(shown, mode, inputs, !pinnedOnly);
    };
    switch (kind) {
    case ChartKind::Value:
    case ChartKind::Shortlist:
    case ChartKind::ShortlistLines:
        return listed(CompareMode::Devices, kind != ChartKind::Value);
    case ChartKind::Models:
    case ChartKind::HeatMap:
        return listed(CompareMode::Models, kind == ChartKind::HeatMap);
    case ChartKind::Measurements:
        return calculation->measured ? pointTable(*calculation->measured->set, calculation->measured->fit)
                                     : Table{pointHeadings()};
    case ChartKind::Claim:
        return listingTable(claimOf(session).value_or(Claim()).capable, CompareMode::Devices, inputs, false);
    case ChartKind::Options:
        return adviceOf(session) ? optionTable(*adviceOf(session), session.workspace().catalogue()) : Table();
    default:
        return speedTable(*calculation);
    }
}

QString footerOf(const ChartSpec& chart, const Session& session)
{
    QString assumptions = chart.assumptions;
    if (const auto& calculation = session.calculation(); calculation && assumptions.isEmpty())
        assumptions = setupText(*calculation) + u"; "_s + jobText(calculation->scenario);
    return (assumptions + u". "_s + chart.credits).trimmed() + u" Tokenline "_s TOKENLINE_VERSION ""_s;
}

} // namespace tokenline
