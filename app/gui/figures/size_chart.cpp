#include "app/gui/figures/calculator_charts.h"

#include "app/common/builtin.h"
#include "app/common/fit_words.h"
#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/summary.h"
#include "app/gui/figures/zones.h"
#include "core/estimate/curves.h"

namespace tokenline {
namespace {

constexpr int curveSamples = 64;

QPointF pointOf(Bytes size, Seconds tpot)
{
    return {size / gigabyte, tpot / millisecond};
}

/// Published runs on this very hardware and runtime, if there are any.
SetPtr publishedFor(const Calculation& calculation)
{
    const auto& rig = *calculation.scenario.setUp.rig;
    const auto& device = rig.banks[0].device;
    if (countOf(rig.banks) != 1 || !device || rig.machine.cards[0].bandwidthGbps != device->bandwidthGbps ||
        calculation.estimate.sequences > 1 || calculation.scenario.setUp.settings.draft)
        return nullptr;
    return publishedRuns().set(publishedSetId(device->id, rig.runtime, rig.backend));
}

/// In gigabytes read.
MemoryEdges edgesOf(const Scenario& scenario)
{
    constexpr double beyondAnyAxis = 1e9;
    const auto edges = edgesBySize(scenario);
    return edges ? MemoryEdges{edges->fitting / gigabyte.value, edges->running / gigabyte.value}
                 : MemoryEdges{beyondAnyAxis, beyondAnyAxis};
}

void addMeasurements(ChartSpec& chart, const Calculation& calculation, PointSeries points)
{
    const auto& [set, fit] = *calculation.measured;
    points.name =
        set->credit.empty() ? Tr::tr("Measured (%1)").arg(qs(set->name)) : Tr::tr("Measured (%1)").arg(qs(set->credit));
    if (calculation.isRescaled()) {
        points.ink = Ink::Faint;
        points.name = Tr::tr("Measured at %1").arg(bandwidthText(gigabytePerSecond * set->peakGbps));
    }
    chart.points.append(points);
    chart.credits = set->credit.empty() ? QString() : Tr::tr("Measurements: %1.").arg(qs(set->credit));
    if (!calculation.fittedLine)
        return;
    const QString equation = lineText(*calculation.fittedLine);
    chart.lines.append({.name = calculation.isRescaled()
                                    ? Tr::tr("Fit, scaled to this bandwidth: %1").arg(equation)
                                    : Tr::tr("Fit: %1, R² %2").arg(equation, numberText(fit->rSquared)),
                        .points = linePoints(*calculation.fittedLine, chart.frame.x),
                        .ink = Ink::Violet});
}

} // namespace

bool wantsLogAxes(const Inputs& inputs, Scale fallback)
{
    return inputs.choice(Field::Axes, fallback) == Scale::Log;
}

Frame sizeFrame(const QList<QPointF>& points, const Inputs& inputs, const Frame* held)
{
    if (held)
        return *held;
    const QRectF bounds = QPolygonF(points).boundingRect();
    const bool isLog = wantsLogAxes(inputs);
    return {roundAxis(Tr::tr("Model size read per token (GB)"), bounds.left() / 1.3, bounds.right() * 1.1, isLog),
            roundAxis(Tr::tr("Time per token (ms)"), bounds.top() / 2, bounds.bottom() * 1.2, isLog)};
}

QList<QPointF> linePoints(const Line& line, const Axis& sizes)
{
    QList<QPointF> points;
    for (const double size : samplesAlong(sizes, sizes.isLog ? curveSamples : 1))
        points << pointOf(gigabyte * size, line.at(gigabyte * size));
    return points;
}

LineSeries peakLine(Bandwidth peak, const Axis& sizes)
{
    return {Tr::tr("Peak bandwidth: %1").arg(bandwidthText(peak)), linePoints({{}, peak}, sizes), Ink::Muted,
            Dash::Dashed, 0.8};
}

LineSeries expectedBySize(const Scenario& scenario, const Axis& sizes)
{
    LineSeries line;
    const Bytes own = bytesRead(scenario.setUp, scenario.job);
    const auto edges = edgesOf(scenario);
    for (const double gigabytes :
         samplesAlong(sizes, curveSamples / 2, {own / gigabyte, edges.fitting, edges.running})) {
        const Bytes size = gigabyte * gigabytes;
        if (const auto expected = estimate(resized(scenario, size)).expected) {
            line.points << pointOf(size, expected->tpot);
            line.bandLow << pointOf(size, expected->fastTpot);
            line.bandHigh << pointOf(size, expected->slowTpot);
        }
    }
    return line;
}

PointSeries measuredPoints(const SetPtr& set, bool included)
{
    const auto belongs = [included](const Measurement& point) {
        return point.isPlottable() && point.included == included;
    };
    PointSeries series;
    for (const auto& point : set->points)
        if (belongs(point))
            series.points << QPointF(point.readBytes / gigabyte.value, point.tpotMs);
    series.details = [set, belongs](qsizetype index) {
        const auto& point =
            *std::ranges::find_if(set->points, [&](const Measurement& each) { return belongs(each) && index-- == 0; });
        QStringList details{qs(point.label),
                            sizeText({point.readBytes}) + u" · "_s + millisecondsText(millisecond * point.tpotMs) +
                                u" · "_s + speedText(point.tps()),
                            qs(set->credit)};
        details.removeAll(QString());
        return details.join(u'\n');
    };
    return series;
}

ChartSpec sizeChart(const Calculation& calculation, const Frame* held)
{
    const auto& scenario = calculation.scenario;
    const auto& estimate = calculation.estimate;
    const auto fitted = estimate.expected ? calculation.fittedTpot() : std::nullopt;
    const Seconds tpot =
        fitted.value_or(estimate.expected ? estimate.expected->tpot : estimate.readBytes() / estimate.bandwidth);
    const QPointF current = pointOf(estimate.readBytes(), tpot);
    const SetPtr set = calculation.measured ? calculation.measured->set : publishedFor(calculation);
    auto measured = set ? measuredPoints(set, true) : PointSeries();

    // Published runs far larger than the model would squeeze it into a corner.
    QList<QPointF> inView{current, current * (calculation.measured ? 1 : 1.3), current / 4};
    for (qsizetype i = 0; !held && i < measured.points.size(); ++i)
        if (calculation.measured || measured.points[i].x() < current.x() * 4)
            inView << measured.points[i];
    ChartSpec chart{.title = Tr::tr("Time per token against model size"),
                    .frame = sizeFrame(inView, calculation.inputs, held)};
    addMemoryZones(chart, edgesOf(scenario));

    if (calculation.measured) {
        addMeasurements(chart, calculation, measured);
    } else if (set &&
               std::ranges::any_of(measured.points, [&](QPointF point) { return point.x() <= chart.frame.x.high; })) {
        measured.name = Tr::tr("Published (%1)").arg(qs(set->name));
        chart.points.append(measured);
        chart.credits = Tr::tr("Measurements: %1.").arg(qs(set->credit));
    }
    auto expected = expectedBySize(scenario, chart.frame.x);
    expected.name = Tr::tr("Expected (%1)").arg(label(scenario.setUp.rig->runtime));
    expected.dash = calculation.fittedLine ? Dash::DashDot : Dash::Solid;
    chart.lines << expected << peakLine(estimate.bandwidth, chart.frame.x);

    const QString name = modelName(scenario.setUp, calculation.inputs);
    if (!estimate.expected)
        chart.markCurrent(current, Tr::tr("%1 does not fit").arg(name));
    else
        chart.markCurrent(current, (fitted ? Tr::tr("%1: %2 fitted") : u"%1: %2"_s).arg(name, millisecondsText(tpot)));
    chart.notes[0].brief = estimate.expected ? millisecondsText(tpot) : label(Verdict::TooLarge);
    double largestMeasured = 0;
    for (const QPointF point : measured.points)
        if (point.x() <= chart.frame.x.high)
            largestMeasured = std::max(largestMeasured, point.x());
    keepZonesClearOf(chart, largestMeasured);
    return chart;
}

} // namespace tokenline
