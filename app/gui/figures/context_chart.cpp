#include "app/gui/figures/calculator_charts.h"

#include "app/common/format.h"
#include "app/common/labels.h"
#include "core/estimate/curves.h"

namespace tokenline {

ChartSpec contextChart(const Calculation& calculation, const Frame* held)
{
    auto scenario = calculation.scenario;
    scenario.work.typedCache.reset();
    const auto& model = scenario.model;
    const double context = scenario.work.context;
    auto unlimited = model;
    unlimited.maxContext = specOf(Field::Context).high;
    const auto edge = [&](Verdict worst, LayerPolicy policy) {
        auto work = scenario.work;
        work.policy = policy;
        return scenario.hardware.knowsMemory() ? longestContext(scenario.hardware, unlimited, work, worst).value_or(0)
                                               : unlimited.maxContext;
    };
    const double fitting = edge(Verdict::Spills, LayerPolicy::All);
    const double running = edge(Verdict::Spills, scenario.work.policy);

    ChartSpec chart{.title = Tr::tr("Speed against context")};
    if (held) {
        chart.frame = *held;
    } else {
        // Far enough to show the cliff, but no further than the model goes.
        const double furthest = std::max(
            context * 1.1, std::min(model.maxContext > 0 ? model.maxContext : 131072, std::max(fitting * 2, 32768.0)));
        const bool isLog = wantsLogAxes(calculation.inputs);
        chart.frame = {roundAxis(label(Field::Context), 200, furthest, isLog),
                       roundAxis(Tr::tr("tokens/s"), estimateAtContext(scenario, furthest).ceilingTps() / 3,
                                 estimateAtContext(scenario, 0).ceilingTps() * 1.05, isLog)};
    }
    addFitZones(chart, fitting, running);

    LineSeries expected{Tr::tr("Expected (%1)").arg(label(scenario.hardware.runtime))};
    LineSeries ceiling{Tr::tr("Ceiling"), {}, Ink::Muted, Dash::Dashed, 0.8};
    for (const double tokens : samplesAlong(chart.frame.x, 64, {context, fitting, fitting + 1, running})) {
        const auto estimate = estimateAtContext(scenario, tokens);
        ceiling.points << QPointF(tokens, estimate.ceilingTps());
        if (estimate.expected) {
            expected.points << QPointF(tokens, estimate.expected->tps());
            expected.bandLow << QPointF(tokens, estimate.expected->lowTps());
            expected.bandHigh << QPointF(tokens, estimate.expected->highTps());
        }
    }
    chart.lines = {expected, ceiling};
    if (const auto now = estimateAtContext(scenario, context).expected)
        chart.markCurrent({context, now->tps()},
                          Tr::tr("%1 at %2 tokens").arg(speedText(now->tps()), wholeText(context)));
    return chart;
}

} // namespace tokenline
