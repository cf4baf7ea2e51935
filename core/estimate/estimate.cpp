#include "core/estimate/estimate.h"

#include "core/placement/team.h"

#include <cmath>

namespace tokenline {
namespace {

constexpr double longContext = 4000;
// Refresh cycles keep even a perfect read from reaching the peak.
constexpr double bestUtilisation = 0.96;

Doubts doubtsOf(const SetUp& setUp, const Job& job, const Team& team, const Placement& placement, Evidence evidence)
{
    using enum Doubt;
    return paired<Doubt, bool>({
        {Always, true},
        {UnseenDevice, evidence != Evidence::Device},
        {UnseenArchitecture, evidence == Evidence::None},
        {Experts, setUp.model.hasExperts()},
        {LongContext, job.generationDepth >= longContext},
        {Offload, placement.host.any() || setUp.rig->backend == Backend::Cpu},
        {Batch, sequencesOf(setUp, job) > 1},
        {SeveralCards, team.count() > 1},
        {Speculation, setUp.settings.draft.has_value()},
        {UnseenModels, !setUp.modelTuning.knowsModels},
        {Assumed, setUp.model.assumedShape || std::ranges::any_of(team.banks(), &Bank::isTyped)},
    });
}

Adjustment learnedFor(const SetUp& setUp, const Job& job, const Costs& costs, Phase phase)
{
    const auto& own = setUp.rig->ownRuns;
    if (!own || !setUp.settings.learns)
        return {};
    return own->experience[phase].adjustmentFor(traitsOf(setUp, job, costs, phase));
}

double draftGainOf(const SetUp& setUp, const Job& job, const Costs& costs)
{
    auto plain = setUp;
    plain.settings.draft.reset();
    // Without the drafter's memory, less may spill.
    return decodeCosts(plain, job, place(plain, job)).total() / costs.total();
}

void addWaits(Expected& expected, const SetUp& setUp, const Job& job, const Estimate& bound)
{
    const auto timeToRead = [&](double prompts) {
        return prefillTime(setUp, job, bound.placement, prompts) / expected.learned[Phase::Prompt].factor;
    };
    const Seconds one = timeToRead(1);
    expected.prefillTps = job.promptTokens / one.value;
    // Prompts that arrive together are read in turn, and the replies that have begun stall meanwhile.
    const bool isShared = bound.sequences > 1;
    const Seconds all = isShared ? timeToRead(bound.sequences) : one;
    const Seconds own = isShared ? std::min(all, timeToRead((bound.sequences + 1) / 2)) : one;
    expected.reply = all - own + expected.tpot * (job.replyTokens - 1);
    const double turnsAhead = (job.users - bound.sequences) / 2;
    expected.firstToken = own + (own + expected.reply) * turnsAhead;
}

Expected expectedOf(const SetUp& setUp, const Job& job, const Team& team, const Estimate& bound)
{
    const auto& draft = setUp.settings.draft;
    const auto& leastKnown = std::ranges::max_element(team.banks(), {}, [](const Bank& bank) {
                                 return bank.engine.tuning.evidence;
                             })->engine.tuning;
    Expected expected{.costs = decodeCosts(setUp, job, bound.placement),
                      .evidence = leastKnown.evidence,
                      .runs = leastKnown.runs,
                      .doubts = doubtsOf(setUp, job, team, bound.placement, leastKnown.evidence)};
    if (draft)
        expected.draftGain = draftGainOf(setUp, job, expected.costs);
    for (const Phase phase : allOf<Phase>())
        expected.learned[phase] = learnedFor(setUp, job, expected.costs, phase);

    const Seconds calibrated = expected.costs.total();
    const Seconds fastest = std::min(calibrated, bound.ceilingTpot / bestUtilisation / mostTokensPerPass(setUp));
    auto& learned = expected.learned[Phase::Generation];
    learned.factor = std::min(learned.factor, calibrated / fastest);
    expected.costs.scale(1 / learned.factor);
    expected.tpot = expected.costs.total();

    const double spread = std::exp(halfWidth(setUp.rig->calibration->spreads, expected.doubts) * learned.narrowing);
    expected.slowTpot = expected.tpot * spread;
    expected.fastTpot = std::min(expected.tpot, std::max(fastest, expected.tpot / spread));
    addWaits(expected, setUp, job, bound);
    return expected;
}

EnumArray<Caution, bool> cautionsOf(const SetUp& setUp, const Job& job, const Estimate& result)
{
    // A context that is full to the limit still takes a prompt of the usual length, by dropping its oldest tokens.
    const double longest =
        std::max(job.context, job.promptTokens > Job().promptTokens ? job.depth + job.promptTokens : 0);
    const auto& draft = setUp.settings.draft;
    const bool hasHeads = setUp.modelPreset && setUp.modelPreset->traits.hasDraftHeads;
    using enum Caution;
    return paired<Caution, bool>({
        {PastModelLimit, setUp.model.maxContext > 0 && longest > setUp.model.maxContext},
        {ContextEnlarged, job.isEnlarged},
        {OneAtATime, result.sequences < job.users},
        {LimitRaised, result.placement.limit != Limit::Immaterial},
        {SystemIgnored, setUp.rig->ignoresSystem},
        {SlowerThanWanted, result.expected && result.expected->tps() < job.wantedTps},
        {PassesCeiling, result.expected && result.expected->tpot < result.ceilingTpot},
        {DraftLoses, result.expected && result.expected->draftGain < 1},
        {HeadsUnknown, draft && draft->drafter == Drafter::Mtp && !hasHeads},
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

RunTraits traitsOf(const SetUp& setUp, const Job& job, const Costs& costs, Phase phase)
{
    // Below about this depth, the cache makes no difference.
    constexpr double shallow = 2048;
    const auto& rig = *setUp.rig;
    const auto& settings = setUp.settings;
    const bool isPrompt = phase == Phase::Prompt;
    const bool drafts = settings.draft && !isPrompt;
    const double generated = sequencesOf(setUp, job) * mostTokensPerPass(setUp);
    const Seconds total = costs.total();
    return {
        .runtime = rig.runtime,
        .backend = rig.backend,
        .model = kinshipOf(setUp.model),
        .quantisation = std::hash<std::string>()(setUp.quantisation->name),
        .settings = {countOf(rig.banks), settings.split, settings.flashAttention, settings.cacheType, drafts},
        .hostGbps = rig.cpu ? rig.cpu->peak / gigabytePerSecond : 0,
        .size = std::log(setUp.model.readBytes().value),
        .depth = std::log(shallow + (isPrompt ? job.depth + job.promptTokens / 2 : job.generationDepth)),
        .batch = std::log(isPrompt ? std::min(job.promptTokens, settings.microBatch) : generated),
        .weights = (costs[Cost::Weights] + costs[Cost::Arithmetic]) / total,
        .overhead = costs[Cost::Overhead] / total,
        .attention = (costs[Cost::Cache] + costs[Cost::Attention]) / total,
        .host = costs[Cost::SystemRam] / total,
        .handover = (costs[Cost::Handover] + costs[Cost::Drafting]) / total,
    };
}

double bestDraftTokens(SetUp setUp, const Job& job)
{
    // A longer draft must earn its place, since acceptance falls off faster than the formula has it.
    constexpr double worthwhile = 0.98;
    const auto placement = place(setUp, job);
    auto& draft = setUp.settings.draft.value();
    double best = 0;
    Seconds shortest;
    const double longest = std::max(draft.tokens, draft.mostUsefulTokens);
    for (int tokens = 1; tokens <= longest; ++tokens) {
        draft.tokens = tokens;
        if (const Seconds time = decodeCosts(setUp, job, placement).total();
            tokens == 1 || time < shortest * worthwhile) {
            best = tokens;
            shortest = time;
        }
    }
    return best;
}

Seconds startingTpot(const Scenario& scenario, const Placement& placement)
{
    const auto job = scenario.job.atDepth(0);
    const auto costs = decodeCosts(scenario.setUp, job, placement);
    return costs.total() / learnedFor(scenario.setUp, job, costs, Phase::Generation).factor;
}

} // namespace tokenline
