#include "app/gui/figures/compare_charts.h"

#include "app/common/errors.h"
#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/listing_words.h"
#include "app/common/summary.h"
#include "app/gui/figures/calculator_charts.h"
#include "core/resolve/machines.h"

#include <cmath>

namespace tokenline {
namespace {

constexpr qsizetype mostLabels = 9;

const Listings& orNone(const Result<Listings>& listings)
{
    static const Listings none;
    return listings ? *listings : none;
}

QList<const Listing*> pinnedOf(const Result<Listings>& listings)
{
    QList<const Listing*> pinned;
    for (const auto& listing : orNone(listings))
        if (listing.isPinned)
            pinned << &listing;
    std::ranges::stable_sort(pinned, std::greater(), &Listing::tps);
    return pinned;
}

ChartSpec chartForModel(const QString& title, const Session& session)
{
    const auto& calculation = session.calculation(Scope::AnyMachine);
    if (!calculation)
        return {.title = title};
    return {.title = title,
            .assumptions = modelName(calculation->scenario.setUp, calculation->inputs) + u"; "_s +
                           jobText(calculation->scenario, false)};
}

ChartSpec askingForPins(ChartSpec chart)
{
    chart.message = Tr::tr("Tick machines in the table to put them on the shortlist.");
    return chart;
}

Frame scatterFrame(const QList<PointSeries>& series, const QString& xTitle, bool isLog, const Frame* held)
{
    QPolygonF all;
    for (const auto& each : series)
        all << each.points;
    const QRectF bounds = all.boundingRect();
    return held ? *held
                : Frame{roundAxis(xTitle, bounds.left() / 1.1, bounds.right() * 1.05, isLog),
                        roundAxis(Tr::tr("Expected") + u" ("_s + Tr::tr("tokens/s") + u')', bounds.top() / 1.1,
                                  bounds.bottom() * 1.15, isLog)};
}

/// Gathers points whose details are only put into words when the pointer asks.
template <typename Describe>
PointSeries scatterOf(PointSeries series, const Listings& listings,
                      const std::function<std::optional<QPointF>(const Listing&)>& placeOf, Describe describe)
{
    std::vector<Listing> plotted;
    for (const auto& listing : listings)
        if (const auto place = placeOf(listing)) {
            series.points << *place;
            plotted.push_back({listing.offer, listing.model});
        }
    series.details = [plotted = std::move(plotted), points = series.points, describe](qsizetype index) {
        return describe(plotted[static_cast<std::size_t>(index)], points[index]);
    };
    return series;
}

} // namespace

const Result<Listings>& machinesOf(const Session& session)
{
    return session.shop().machines(session.inputsWithin(Scope::AnyMachine));
}

const Result<Listings>& modelsOf(const Session& session)
{
    return session.shop().models(session.inputsWithin(Scope::AnyModel));
}

void addBars(ChartSpec& chart, const QList<Bar>& bars, const Frame* held)
{
    QStringList names;
    double longest = 0;
    for (const auto& bar : bars) {
        const double row = static_cast<double>(bars.size() - names.size()) - 0.8;
        const double end = std::max(bar.value, bar.reach);
        chart.boxes.append(
            {{0, row, std::max(end, 1e-6), 0.6}, bar.ink, 0.3, bar.text, Qt::AlignRight, bar.name + u'\n' + bar.text});
        chart.boxes.append({{0, row, bar.value, 0.6}, bar.ink});
        names << bar.name;
        longest = std::max(longest, end);
    }
    chart.frame = {held ? held->x : roundAxis(Tr::tr("tokens/s"), 0, longest * 1.3, false),
                   namedAxis(names, Qt::Vertical)};
}

ChartSpec valueChart(const Session& session, const Frame* held)
{
    const auto& inputs = session.inputs();
    auto chart = chartForModel(Tr::tr("Price against speed"), session);
    const auto& knowledge = session.workspace().knowledge();
    chart.credits =
        datesText(knowledge) + u' ' + rateText(inputs, *knowledge.market) +
        (inputs.number(Field::ComputerPrice) == 0 ? u' ' + Tr::tr("A card still needs a computer.") : QString());
    const auto& listings = orNone(machinesOf(session));
    const auto isPlotted = [](const Listing& listing) {
        return listing.cost && listing.estimate.expected && (listing.standing == Standing::Matches || listing.isPinned);
    };
    const auto describe = [inputs](const Listing& listing, QPointF at) {
        return offerName(*listing.offer) + u'\n' + moneyText(at.x(), inputs) + u" · "_s + speedText(at.y());
    };
    const auto add = [&](PointSeries series, auto belongs) {
        series = scatterOf(
            series, listings,
            [&](const Listing& each) {
                return isPlotted(each) && belongs(each) ? std::optional(QPointF(*each.cost, each.tps())) : std::nullopt;
            },
            describe);
        if (!series.points.isEmpty())
            chart.points << series;
    };
    const auto fits = [](const Listing& listing) { return listing.estimate.placement.staysOnDevice(); };
    add({.name = label(Verdict::Fits), .ink = Ink::Faint, .size = 0.75},
        [&](const Listing& each) { return fits(each) && !each.isOnFrontier && !each.isPinned; });
    add({.name = label(Verdict::Spills), .ink = Ink::Faint, .marker = Marker::Triangle, .size = 0.8},
        [&](const Listing& each) { return !fits(each) && !each.isOnFrontier && !each.isPinned; });
    add({.ink = Ink::Accent, .marker = Marker::Square},
        [](const Listing& each) { return each.isOnFrontier && !each.isPinned; });
    add({.name = label(Field::Shortlist), .ink = Ink::Highlight, .marker = Marker::Diamond, .size = 1.7},
        [](const Listing& each) { return each.isPinned; });
    if (chart.points.isEmpty()) {
        chart.message = Tr::tr("No machine that passes the filters has a price yet. Type prices into the table.");
        return chart;
    }
    chart.frame = scatterFrame(chart.points, heading(ListingColumn::Price, qs(currencyOf(inputs))),
                               wantsLogAxes(inputs, inputs.has(Field::Budget) ? Scale::Linear : Scale::Log), held);

    // Listings come fastest first, which is the frontier from its dear end.
    LineSeries frontier{Tr::tr("Best value: nothing cheaper is as fast"), {}, Ink::Accent, Dash::Solid, 0.6};
    for (const auto& listing : listings) {
        if (listing.isOnFrontier)
            frontier.points << QPointF(frontier.points.isEmpty() ? chart.frame.x.high : frontier.points.back().x(),
                                       listing.tps())
                            << QPointF(*listing.cost, listing.tps());
        if (isPlotted(listing) && (listing.isPinned || (listing.isOnFrontier && chart.notes.size() < mostLabels)))
            chart.notes.insert(listing.isPinned ? 0 : chart.notes.size(),
                               {{*listing.cost, listing.tps()},
                                offerName(*listing.offer),
                                listing.isPinned ? Ink::Highlight : Ink::Text});
    }
    std::ranges::reverse(frontier.points);
    chart.lines << frontier;
    return chart;
}

ChartSpec shortlistChart(const Session& session, const Frame* held)
{
    auto chart = chartForModel(Tr::tr("Expected speed of the shortlist"), session);
    QList<Bar> bars;
    for (const auto* listing : pinnedOf(machinesOf(session))) {
        const auto& expected = listing->estimate.expected;
        QStringList parts;
        if (expected)
            parts << u"%1 (%2)"_s.arg(numberText(expected->tps()), rangeText(*expected));
        if (listing->estimate.placement.verdict != Verdict::Fits || listing->needsRaisedLimit() ||
            listing->estimate.cautions[Caution::PastModelLimit])
            parts << textOf(*listing, ListingColumn::Verdict, session.inputs());
        if (listing->cost)
            parts << moneyText(*listing->cost, session.inputs());
        bars.append({offerName(*listing->offer), listing->tps(), parts.join(u" · "),
                     listing->estimate.placement.staysOnDevice() ? Ink::Accent : Ink::Highlight,
                     expected ? expected->highTps() : 0});
    }
    addBars(chart, bars, held);
    return bars.isEmpty() ? askingForPins(chart) : chart;
}

ChartSpec shortlistLinesChart(const Session& session, const Frame* held)
{
    auto chart = chartForModel(Tr::tr("Time per token against model size"), session);
    const auto pinned = pinnedOf(machinesOf(session));
    if (pinned.isEmpty())
        return askingForPins(chart);
    const double size = pinned[0]->estimate.readBytes() / gigabyte;
    QList<QPointF> inView{{size * 1.4, pinned[0]->estimate.ceilingTpot / millisecond},
                          {size / 8, pinned[0]->estimate.ceilingTpot / millisecond / 8}};
    for (const auto* listing : pinned)
        if (listing->estimate.expected)
            inView << QPointF(size, listing->estimate.expected->tpot / millisecond);
    chart.frame = sizeFrame(inView, session.inputs(), held);
    chart.points.append({.name = modelName(session.calculation(Scope::AnyMachine)->scenario.setUp, session.inputs()),
                         .points = inView.mid(2),
                         .ink = Ink::Text,
                         .marker = Marker::Diamond,
                         .size = 1.3});
    for (const auto* listing : pinned) {
        const auto scenario = resolve(session.shop().inputsFor(*listing, session.inputsWithin(Scope::AnyMachine)),
                                      session.workspace().knowledge());
        chart.lines.append({offerName(*listing->offer), expectedBySize(scenario.value(), chart.frame.x).points,
                            seriesInk(chart.lines.size()), seriesDash(chart.lines.size())});
    }
    return chart;
}

ChartSpec modelsChart(const Session& session, const Frame* held)
{
    ChartSpec chart{.title = Tr::tr("Every model on this machine")};
    if (const auto& calculation = session.calculation(Scope::AnyModel)) {
        const auto& setUp = calculation->scenario.setUp;
        chart.assumptions = machineName(*setUp.rig, calculation->inputs, false) + u"; "_s +
                            qs(setUp.quantisation->name) + u"; "_s + jobText(calculation->scenario);
    }
    const auto& listings = orNone(modelsOf(session));
    const auto placeOf = [](const Listing& listing) {
        return QPointF(std::max(listing.model->typed.params, listing.model->shape.params) / billion, listing.tps());
    };
    const auto describe = [](const Listing& listing, QPointF at) {
        return qs(listing.model->name) + u'\n' + speedText(at.y());
    };
    const auto add = [&](PointSeries series, auto belongs) {
        series = scatterOf(
            series, listings,
            [&](const Listing& each) {
                return each.estimate.expected && belongs(each) ? std::optional(placeOf(each)) : std::nullopt;
            },
            describe);
        if (!series.points.isEmpty())
            chart.points << series;
    };
    const auto isOrdinary = [](const Listing& each) { return each.standing == Standing::Matches && !each.isPinned; };
    add({.name = label(Verdict::Fits), .ink = Ink::Teal, .size = 0.8},
        [&](const Listing& each) { return isOrdinary(each) && each.estimate.placement.staysOnDevice(); });
    add({.name = label(Verdict::Spills), .ink = Ink::Muted, .marker = Marker::Triangle},
        [&](const Listing& each) { return isOrdinary(each) && !each.estimate.placement.staysOnDevice(); });
    add({.name = label(Field::ChosenModels), .ink = Ink::Highlight, .marker = Marker::Diamond, .size = 1.7},
        [](const Listing& each) { return each.isPinned; });
    if (chart.points.isEmpty())
        chart.message = Tr::tr("No model runs here under these filters.");
    chart.frame =
        scatterFrame(chart.points, Tr::tr("Parameters (B)"), wantsLogAxes(session.inputs(), Scale::Log), held);
    for (const auto& listing : listings)
        if (listing.isPinned && listing.estimate.expected)
            chart.notes.append(
                {placeOf(listing), qs(listing.model->name) + u": "_s + numberText(listing.tps()), Ink::Highlight});
    return chart;
}

ChartSpec heatMapChart(const Session& session)
{
    const auto& catalogue = session.workspace().catalogue();
    ChartSpec chart{.title = Tr::tr("Expected tokens/s, machine by model")};
    const auto& own = session.calculation(Scope::AnyModel);
    const auto& inputs = session.inputsWithin(Scope::AnyModel);
    QStringList modelNames;
    std::vector<ModelChoice> models;
    for (const auto& id : inputs.list(Field::ChosenModels))
        if (const auto choice = catalogue.model(id).and_then(
                [&](const ModelPtr& model) { return resolveModel(withModel(inputs, *model), catalogue); })) {
            models.push_back(*choice);
            modelNames << qs(choice->preset->name);
        }
    if (models.empty() || !own) {
        chart.message = Tr::tr("Tick models in the table to set them against this machine and the shortlist.");
        return chart;
    }
    const auto& setUp = own->scenario.setUp;
    chart.assumptions = qs(setUp.quantisation->name) + u"; "_s + jobText(own->scenario, false);
    QList<Offer> machines{{.key = machineKey(inputs, catalogue), .rig = setUp.rig, .withRaisedLimit = setUp.rig}};
    QStringList machineNames{machineName(*setUp.rig, inputs)};
    for (const auto& key : inputs.list(Field::Shortlist)) {
        const auto listed = withMachine(inputs, key, catalogue);
        const auto offer = listed ? offerOf(*listed, session.workspace(), setUp.quantisation->format) : std::nullopt;
        if (offer && offer->key != machines[0].key) {
            machines << *offer;
            machineNames << offerName(*offer);
        }
    }

    for (qsizetype row = 0; row < machines.size(); ++row) {
        for (qsizetype column = 0; const auto& model : models) {
            const auto result = estimateOn(machines[row], model, inputs);
            Listing listing{.estimate = result.value_or(Estimate())};
            const QString verdict = result ? textOf(listing, ListingColumn::Verdict, inputs) : describe(result.error());
            if (listing.estimate.cautions[Caution::PastModelLimit])
                listing.estimate.expected.reset();
            const bool spills = listing.estimate.placement.host.any();
            // One scale for every map: pale at 2 tokens/s, full at 200.
            const double strength = std::clamp(std::log10(std::max(listing.tps(), 1.0) / 2) / 2, 0.08, 1.0) * 0.55;
            const QRectF cell(static_cast<double>(column) + 0.02, static_cast<double>(machines.size() - row) - 0.96,
                              0.96, 0.92);
            chart.boxes.append(
                {cell, listing.estimate.expected ? Ink::Accent : Ink::Faint, strength,
                 listing.estimate.expected ? numberText(listing.tps()) + (spills ? u"*"_s : QString()) : u"–"_s,
                 Qt::AlignCenter, modelNames[column] + u'\n' + machineNames[row] + u'\n' + verdict});
            ++column;
        }
    }
    chart.message = Tr::tr("* spills into system RAM; – does not fit, or the context is too long for the model.");
    chart.frame = {namedAxis(modelNames, Qt::Horizontal), namedAxis(machineNames, Qt::Vertical)};
    return chart;
}

} // namespace tokenline
