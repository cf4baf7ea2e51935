#include "app/gui/figures/compare_charts.h"

#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/listing_words.h"
#include "app/common/summary.h"
#include "app/gui/figures/calculator_charts.h"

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
    const auto& scenario = session.calculation()->scenario;
    return {.title = title, .assumptions = modelName(scenario, session.inputs()) + u"; "_s + workText(scenario, false)};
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
    std::vector<std::string> keys;
    for (const auto& listing : listings)
        if (const auto place = placeOf(listing)) {
            series.points << *place;
            keys.push_back(listing.key());
        }
    series.details = [keys = std::move(keys), points = series.points, describe](qsizetype index) {
        return describe(keys[static_cast<std::size_t>(index)], points[index]);
    };
    return series;
}

} // namespace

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
    chart.credits =
        Tr::tr("Prices are typed ones or else launch prices.") +
        (inputs.numberOrDefault(Field::ComputerPrice) > 0 ? QString()
                                                          : u' ' + Tr::tr("A card still needs a computer."));
    const auto& listings = orNone(session.shop().machines(inputs));
    const auto isPlotted = [](const Listing& listing) {
        return listing.cost && listing.estimate.expected && (listing.standing == Standing::Matches || listing.isPinned);
    };
    const auto describe = [workspace = session.sharedWorkspace(), inputs](const std::string& key, QPointF at) {
        return buildName(*buildFor(key, workspace->catalogue())) + u'\n' + moneyText(at.x(), inputs) + u" · "_s +
               speedText(at.y());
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
                                buildName(listing.machine->build),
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
    for (const auto* listing : pinnedOf(session.shop().machines(session.inputs()))) {
        const auto& expected = listing->estimate.expected;
        QStringList parts;
        if (expected)
            parts << u"%1 (%2)"_s.arg(numberText(expected->tps()), rangeText(*expected));
        if (listing->estimate.placement.verdict != Verdict::Fits || listing->needsRaisedLimit)
            parts << textOf(*listing, ListingColumn::Verdict, session.inputs());
        if (listing->cost)
            parts << moneyText(*listing->cost, session.inputs());
        bars.append({buildName(listing->machine->build), listing->tps(), parts.join(u" · "),
                     listing->estimate.placement.staysOnDevice() ? Ink::Accent : Ink::Highlight,
                     expected ? expected->highTps() : 0});
    }
    addBars(chart, bars, held);
    return bars.isEmpty() ? askingForPins(chart) : chart;
}

ChartSpec shortlistLinesChart(const Session& session, const Frame* held)
{
    auto chart = chartForModel(Tr::tr("Time per token against model size"), session);
    const auto pinned = pinnedOf(session.shop().machines(session.inputs()));
    if (pinned.isEmpty())
        return askingForPins(chart);
    const double size = pinned[0]->estimate.readBytes() / gigabyte;
    QList<QPointF> inView{{size * 1.4, pinned[0]->estimate.ceilingTpot / millisecond},
                          {size / 8, pinned[0]->estimate.ceilingTpot / millisecond / 8}};
    for (const auto* listing : pinned)
        if (listing->estimate.expected)
            inView << QPointF(size, listing->estimate.expected->tpot / millisecond);
    chart.frame = sizeFrame(inView, session.inputs(), held);
    chart.points.append({.name = modelName(session.calculation()->scenario, session.inputs()),
                         .points = inView.mid(2),
                         .ink = Ink::Text,
                         .marker = Marker::Diamond,
                         .size = 1.3});
    for (const auto* listing : pinned) {
        const auto scenario =
            resolve(session.shop().inputsFor(*listing, session.inputs()), session.workspace().knowledge());
        chart.lines.append({buildName(listing->machine->build), expectedBySize(scenario.value(), chart.frame.x).points,
                            seriesInk(chart.lines.size()), seriesDash(chart.lines.size())});
    }
    return chart;
}

ChartSpec modelsChart(const Session& session, const Frame* held)
{
    const auto& calculation = *session.calculation();
    ChartSpec chart{.title = Tr::tr("Every model on this machine"),
                    .assumptions = hardwareName(calculation.scenario.hardware, calculation.inputs) + u"; "_s +
                                   qs(calculation.scenario.quantisation->name) + u"; "_s +
                                   workText(calculation.scenario)};
    const auto& listings = orNone(session.shop().models(session.inputs()));
    const auto placeOf = [](const Listing& listing) {
        return QPointF(std::max(listing.model->typed.params, listing.model->shape.params) / billion, listing.tps());
    };
    const auto describe = [workspace = session.sharedWorkspace()](const std::string& id, QPointF at) {
        return qs(workspace->catalogue().model(id).value()->name) + u'\n' + speedText(at.y());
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
    const auto& own = session.calculation()->scenario;
    ChartSpec chart{.title = Tr::tr("Expected tokens/s, machine by model"),
                    .assumptions = qs(own.quantisation->name) + u"; "_s + workText(own, false)};
    QStringList modelNames;
    std::vector<Scenario> jobs;
    for (const auto& id : session.inputs().list(Field::ChosenModels))
        if (const auto job = catalogue.model(id).and_then(
                [&](const ModelPtr& model) { return resolveJob(withModel(session.inputs(), *model), catalogue); })) {
            jobs.push_back(*job);
            modelNames << qs(job->modelPreset->name);
        }
    if (jobs.empty()) {
        chart.message = Tr::tr("Tick models in the table to set them against this machine and the shortlist.");
        return chart;
    }
    const auto build = buildOf(session.inputs(), catalogue);
    QList machines{std::make_shared<const Machine>(Machine{.hardware = own.hardware})};
    QStringList machineNames{build ? buildName(*build) : hardwareName(own.hardware, session.inputs())};
    for (const auto* listing : pinnedOf(session.shop().machines(session.inputs())))
        if (!build || listing->key() != build->key()) {
            machines << listing->machine;
            machineNames << buildName(listing->machine->build);
        }

    for (qsizetype row = 0; row < machines.size(); ++row) {
        for (qsizetype column = 0; const auto& job : jobs) {
            const auto listing = listingOf(machines[row], job.model, job.work);
            const QString verdict = textOf(listing, ListingColumn::Verdict, session.inputs());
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
    chart.message = Tr::tr("* spills into system RAM; – does not fit.");
    chart.frame = {namedAxis(modelNames, Qt::Horizontal), namedAxis(machineNames, Qt::Vertical)};
    return chart;
}

} // namespace tokenline
