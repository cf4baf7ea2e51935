#include "core/estimate/estimate.h"

#include <cmath>

namespace tokenline {
namespace {

constexpr double longContext = 4000;
// Refresh cycles keep even a perfect read from reaching the peak.
constexpr double bestUtilisation = 0.96;

Expected expectedOf(const Hardware& hardware, const ModelProfile& model, const Work& work, const Estimate& bound)
{
    const auto& host = bound.placement.host;
    const auto& leastKnown = std::ranges::max_element(hardware.cards, {}, [](const Cards& cards) {
                                 return cards.engine.tuning.evidence;
                             })->engine.tuning;
    Expected expected{
        .costs = decodeCosts(hardware, model, work, host), .evidence = leastKnown.evidence, .runs = leastKnown.runs};
    expected.tpot = expected.costs.total();

    auto& doubts = expected.doubts;
    doubts[Doubt::Always] = true;
    doubts[Doubt::UnseenDevice] = expected.evidence != Evidence::Device;
    doubts[Doubt::UnseenArchitecture] = expected.evidence == Evidence::None;
    doubts[Doubt::Experts] = model.hasExperts();
    doubts[Doubt::LongContext] = work.context >= longContext;
    doubts[Doubt::Offload] = host.any() || hardware.backend == Backend::Cpu;
    doubts[Doubt::Batch] = work.sequences > 1;
    doubts[Doubt::SeveralCards] = hardware.cardCount() > 1;
    doubts[Doubt::Assumed] = model.assumedShape || hardware.cards[0].isTyped();
    const double spread = std::exp(halfWidth(hardware.spreads, doubts));
    expected.slowTpot = expected.tpot * spread;
    expected.fastTpot = std::max(std::min(bound.ceilingTpot / bestUtilisation, expected.tpot), expected.tpot / spread);

    expected.firstToken = prefillTime(hardware, model, work, host);
    expected.prefillTps = work.promptTokens / expected.firstToken.value;
    expected.wholeReply = expected.firstToken + expected.tpot * (work.replyTokens - 1);
    return expected;
}

} // namespace

Estimate estimate(const Hardware& hardware, const ModelProfile& model, const Work& work)
{
    Estimate result{
        .placement = place(hardware, model, work),
        .weightsRead = model.readBytes(),
        .cacheRead = cacheRead(model, work),
        .cacheAllocated = cacheAllocated(model, work),
        .bandwidth = hardware.bandwidth(work.split),
        .pastMaxContext =
            model.maxContext > 0 &&
            work.context + (work.promptTokens > *specOf(Field::PromptTokens).fallback ? work.promptTokens : 0) >
                model.maxContext,
    };
    const auto& host = result.placement.host;
    result.readFromHost = Bytes{host.onHost(model.bytes).read(model.expertShare)} + result.cacheRead * host.layers;
    result.ceilingTpot = (result.readBytes() - result.readFromHost) / result.bandwidth;
    if (host.any())
        result.ceilingTpot += result.readFromHost / hardware.host->engine.bandwidth;
    if (result.placement.runs())
        result.expected = expectedOf(hardware, model, work, result);
    return result;
}

Seconds startingTpot(const Scenario& scenario, const Placement& placement)
{
    auto work = scenario.work;
    work.context = 0;
    work.typedCache.reset();
    return decodeCosts(scenario.hardware, scenario.model, work, placement.host).total();
}

} // namespace tokenline
