#include "core/estimate/estimate.h"

#include "core/placement/team.h"

#include <cmath>

namespace tokenline {
namespace {

constexpr double longContext = 4000;
// Refresh cycles keep even a perfect read from reaching the peak.
constexpr double bestUtilisation = 0.96;

Expected expectedOf(const SetUp& setUp, const Job& job, const Team& team, const Estimate& bound)
{
    const auto& placement = bound.placement;
    const auto banks = team.banks();
    const auto& leastKnown = std::ranges::max_element(banks, {}, [](const Bank& bank) {
                                 return bank.engine.tuning.evidence;
                             })->engine.tuning;
    Expected expected{
        .costs = decodeCosts(setUp, job, placement), .evidence = leastKnown.evidence, .runs = leastKnown.runs};
    expected.tpot = expected.costs.total();

    auto& doubts = expected.doubts;
    doubts[Doubt::Always] = true;
    doubts[Doubt::UnseenDevice] = expected.evidence != Evidence::Device;
    doubts[Doubt::UnseenArchitecture] = expected.evidence == Evidence::None;
    doubts[Doubt::Experts] = setUp.model.hasExperts();
    doubts[Doubt::LongContext] = job.generationDepth >= longContext;
    doubts[Doubt::Offload] = placement.host.any() || setUp.rig->backend == Backend::Cpu;
    doubts[Doubt::Batch] = bound.sequences > 1;
    doubts[Doubt::SeveralCards] = team.count() > 1;
    doubts[Doubt::Assumed] = setUp.model.assumedShape || std::ranges::any_of(banks, &Bank::isTyped);
    const double spread = std::exp(halfWidth(setUp.rig->spreads, doubts));
    expected.slowTpot = expected.tpot * spread;
    expected.fastTpot = std::max(std::min(bound.ceilingTpot / bestUtilisation, expected.tpot), expected.tpot / spread);

    const Seconds prompt = prefillTime(setUp, job, placement);
    expected.prefillTps = job.promptTokens / prompt.value;
    expected.reply = expected.tpot * (job.replyTokens - 1);
    // Of those who ask at once and must queue, the one in the middle waits for half of the others.
    const double turnsAhead = (job.users - bound.sequences) / 2;
    expected.firstToken = prompt + (prompt + expected.reply) * turnsAhead;
    return expected;
}

EnumArray<Caution, bool> cautionsOf(const SetUp& setUp, const Job& job, const Estimate& result)
{
    // A context that is full to the limit still takes a prompt of the usual length, by dropping its oldest tokens.
    const double longest =
        std::max(job.context, job.promptTokens > Job().promptTokens ? job.depth + job.promptTokens : 0);
    using enum Caution;
    return paired<Caution, bool>({
        {PastModelLimit, setUp.model.maxContext > 0 && longest > setUp.model.maxContext},
        {ContextEnlarged, job.isEnlarged},
        {OneAtATime, result.sequences < job.users},
        {LimitRaised, result.placement.limit != Limit::Immaterial},
        {SystemIgnored, setUp.rig->ignoresSystem},
        {SlowerThanWanted, result.expected && result.expected->tps() < job.wantedTps},
    });
}

} // namespace

Estimate estimate(const SetUp& setUp, const Job& job)
{
    const auto& model = setUp.model;
    Estimate result{
        .placement = place(setUp, job),
        .sequences = sequencesOf(setUp, job),
        .weightsStored = model.storedBytes(),
        .weightsRead = model.readBytes(),
        .cacheRead = cacheRead(setUp, job),
        .cacheAllocated = cacheAllocated(setUp, job),
    };
    const Team team(setUp, result.placement.isOnOneCard);
    const auto& host = result.placement.host;
    result.bandwidth = team.bandwidth();
    result.readFromHost = Bytes{host.onHost(model.bytes).read(model.expertShare)} + result.cacheRead * host.layers;
    result.ceilingTpot = (result.readBytes() - result.readFromHost) / result.bandwidth;
    if (host.any())
        result.ceilingTpot += result.readFromHost / setUp.rig->cpu->peak;
    if (result.placement.runs())
        result.expected = expectedOf(setUp, job, team, result);
    result.cautions = cautionsOf(setUp, job, result);
    return result;
}

Seconds startingTpot(const Scenario& scenario, const Placement& placement)
{
    return decodeCosts(scenario.setUp, scenario.job.atDepth(0), placement).total();
}

} // namespace tokenline
