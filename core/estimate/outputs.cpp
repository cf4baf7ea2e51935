#include "core/estimate/outputs.h"

#include "core/base/text.h"
#include "core/launch/launch.h"

#include <cmath>

namespace tokenline {
namespace {

constexpr int writtenDigits = 6;

enum class Needs { Nothing, ToRun, KnownMemory };

struct OutputSpec {
    Measure measure = Measure::Text;
    Needs needs = Needs::Nothing;
    double (*figure)(const Estimate&) = nullptr;
};

constexpr auto specs = [] {
    using enum Output;
    using enum Measure;
    using enum Needs;
    using Result = const Estimate&;
    return paired<Output, OutputSpec>({
        {CeilingTps, {Speed, Nothing, [](Result e) { return e.ceilingTps(); }}},
        {Tps70, {Speed, Nothing, [](Result e) { return e.ceilingTps() * 0.7; }}},
        {Tps50, {Speed, Nothing, [](Result e) { return e.ceilingTps() * 0.5; }}},
        {ExpectedTps, {Speed, ToRun, [](Result e) { return e.expected->tps(); }}},
        {LowTps, {Speed, ToRun, [](Result e) { return e.expected->lowTps(); }}},
        {HighTps, {Speed, ToRun, [](Result e) { return e.expected->highTps(); }}},
        {TotalTps, {Speed, ToRun, [](Result e) { return e.expected->tps() * e.sequences; }}},
        {PrefillTps, {Speed, ToRun, [](Result e) { return e.expected->prefillTps; }}},
        {FirstTokenSeconds, {Time, ToRun, [](Result e) { return e.expected->firstToken.value; }}},
        {ReplySeconds, {Time, ToRun, [](Result e) { return e.expected->reply.value; }}},
        {TurnSeconds, {Time, ToRun, [](Result e) { return e.expected->turn().value; }}},
        {ModelBytes, {Size, Nothing, [](Result e) { return e.weightsStored.value; }}},
        {ReadBytes, {Size, Nothing, [](Result e) { return e.readBytes().value; }}},
        {CacheBytes, {Memory, Nothing, [](Result e) { return e.cacheAllocated.value; }}},
        {NeededBytes, {Memory, Nothing, [](Result e) { return e.placement.needed.total().value; }}},
        {UsableBytes, {Memory, KnownMemory, [](Result e) { return e.placement.usable.value; }}},
        {Fit, {}},
        {Cautions, {}},
        {Command, {}},
        {Output::Tier, {}},
    });
}();

} // namespace

Measure measureOf(Output output)
{
    return specs[output].measure;
}

std::optional<double> figureOf(Output output, const Estimate& estimate)
{
    const auto& spec = specs[output];
    if (!spec.figure || (spec.needs == Needs::ToRun && !estimate.expected) ||
        (spec.needs == Needs::KnownMemory && !estimate.placement.verdict))
        return std::nullopt;
    return spec.figure(estimate);
}

Outputs outputsOf(const Scenario& scenario)
{
    const auto result = estimate(scenario);
    Outputs outputs;
    for (const Output output : allOf<Output>()) {
        const bool isBytes = measureOf(output) == Measure::Size || measureOf(output) == Measure::Memory;
        if (const auto figure = figureOf(output, result))
            outputs[output] = isBytes ? std::round(*figure) : roundedToDigits(*figure, writtenDigits);
    }
    if (const auto verdict = result.placement.verdict)
        outputs[Output::Fit] = std::string(nameOf(*verdict));
    std::vector<std::string> cautions;
    for (const Caution caution : allOf<Caution>())
        if (result.cautions[caution])
            cautions.emplace_back(nameOf(caution));
    if (!cautions.empty())
        outputs[Output::Cautions] = joined(cautions, " ");
    if (result.placement.runs())
        outputs[Output::Command] = launchOf(scenario, result.placement).line();
    if (scenario.setUp.tier)
        outputs[Output::Tier] = static_cast<double>(numberOf(*scenario.setUp.tier));
    return outputs;
}

} // namespace tokenline
