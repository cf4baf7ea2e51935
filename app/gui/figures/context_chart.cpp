#include "app/gui/figures/calculator_charts.h"

#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/gui/figures/zones.h"
#include "core/estimate/curves.h"

namespace tokenline {

ChartSpec contextChart(const Calculation& calculation, const Frame* held)
{
    const auto& scenario = calculation.scenario;
    const auto& model = scenario.setUp.model;
    const double context = scenario.job.generationDepth;
    const double beyondAnyAxis = specOf(Field::Context).high;
    const auto edges = edgesByDepth(scenario).value_or(MemoryEdges{beyondAnyAxis, beyondAnyAxis});
    const auto estimateAt = [&](double tokens) { return estimate(scenario.setUp, scenario.job.atDepth(tokens)); };

    ChartSpec chart{.title = Tr::tr("Speed against context")};
    if (held) {
        chart.frame = *held;
    } else {
        // Far enough to show the cliff, but no further than the model goes.
        const double furthest = std::max(context * 1.1, std::min(model.maxContext > 0 ? model.maxContext : 131072,
                                                                 std::max(edges.fitting * 2, 32768.0)));
        const bool isLog = wantsLogAxes(calculation.inputs);
        chart.frame = {roundAxis(Tr::tr("Tokens in the cache"), 200, furthest, isLog),
                       roundAxis(Tr::tr("tokens/s"), estimateAt(furthest).ceilingTps() / 3,
                                 estimateAt(0).ceilingTps() * 1.05, isLog)};
    }
    addMemoryZones(chart, edges);

    LineSeries expected{Tr::tr("Expected (%1)").arg(label(scenario.setUp.rig->runtime))};
    LineSeries ceiling{Tr::tr("Ceiling"), {}, Ink::Muted, Dash::Dashed, 0.8};
    for (const double tokens :
         samplesAlong(chart.frame.x, 64, {context, edges.fitting, edges.fitting + 1, edges.running})) {
        const auto there = estimateAt(tokens);
        ceiling.points << QPointF(tokens, there.ceilingTps());
        if (there.expected) {
            expected.points << QPointF(tokens, there.expected->tps());
            expected.bandLow << QPointF(tokens, there.expected->lowTps());
            expected.bandHigh << QPointF(tokens, there.expected->highTps());
        }
    }
    chart.lines = {expected, ceiling};
    if (const auto now = estimateAt(context).expected) {
        chart.markCurrent({context, now->tps()},
                          Tr::tr("%1 at %2 tokens").arg(speedText(now->tps()), wholeText(context)));
        chart.notes[0].brief = speedText(now->tps());
    }
    return chart;
}

} // namespace tokenline
