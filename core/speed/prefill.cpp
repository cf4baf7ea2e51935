#include "core/speed/kernels.h"

namespace tokenline {
namespace {

struct Prompt {
    double tokens;
    double batches;
    double meanDepth;
    double expertsTouched; ///< By one batch.
};

Prompt promptOf(const Constants& terms, const SetUp& setUp, const Job& job, double prompts)
{
    const auto& model = setUp.model;
    const double tokens = job.promptTokens * prompts;
    // Runtimes that have no such setting take a long prompt in batches larger than llama.cpp's default.
    const double growth = setUp.rig->rules().usesGgml ? 1 : 1 + terms[Term::PrefillBatchGrowth];
    const double batchTokens = std::min(tokens, setUp.settings.microBatch * growth);
    const double touched = model.hasExperts() ? 1 - std::pow(1 - model.expertShare, batchTokens) : 1;
    return {tokens, tokens / batchTokens, job.depth + job.promptTokens / 2, touched};
}

double timePerProduct(const Worker& worker, Packing packing)
{
    const auto& [engine, terms] = worker;
    const auto factors = paired<Packing, double>({
        {Packing::Float, terms[Term::PrefillFloatOps]},
        {Packing::BrainFloat, terms[Term::PrefillFloatOps] * terms[Term::PrefillBrainFloatOps]},
        {Packing::Block, 1},
        {Packing::Superblock, terms[Term::PrefillSuperblockOps]},
        {Packing::Codebook, terms[Term::PrefillSuperblockOps]},
    });
    return factors[packing] *
           (terms[Term::PrefillOps] / engine.matrixFlops + terms[Term::PrefillVectorOps] / engine.vectorFlops);
}

struct Work {
    double divisible;
    double repeated; ///< By each of the cards that split tensors.

    double whole() const { return divisible + repeated; }
};

Work workOf(const Worker& worker, const SetUp& setUp, const Slice& slice, const Prompt& prompt)
{
    const auto& model = setUp.model;
    const auto& [engine, terms] = worker;
    const double rate = readRate(worker);
    // Only the last token needs the output matrix. Each expert sees few tokens, and pays for a whole tile of them.
    const double products =
        slice.weights.layers * (prompt.tokens + prompt.batches * terms[Term::PrefillTile]) +
        slice.weights.experts * (prompt.tokens * model.expertShare * terms[Term::PrefillExpertOps] +
                                 prompt.batches * prompt.expertsTouched * terms[Term::PrefillExpertLoad]);
    const double reading =
        prompt.batches * slice.bytes.read(prompt.expertsTouched) * (1 + terms[Term::WeightLoss]) / rate;

    // Norms and residuals see the whole of each token on every card.
    constexpr double repeatedShare = 0.3;
    const double activations = model.hidden * model.layers * terms[Term::PrefillActivationBytes];
    double traffic =
        activations * (1 - repeatedShare) + model.hidden * model.recurrentLayers * terms[Term::PrefillRecurrentBytes];
    if (!setUp.settings.flashAttention)
        traffic += overContext(model, &AttentionCost::scores, prompt.meanDepth) * terms[Term::PrefillScoreBytes];
    const double attention = overContext(model, &AttentionCost::flops, prompt.meanDepth) *
                             terms[Term::PrefillAttentionOps] / engine.matrixFlops;
    const double launches =
        prompt.batches * launchTime(terms, model, slice, setUp.settings.flashAttention) * terms[Term::PrefillLaunch];

    const double layerTokens = prompt.tokens * slice.layers;
    return {smoothMax(products * timePerProduct(worker, model.packing), reading) +
                layerTokens * (traffic / rate + attention),
            launches + layerTokens * activations * repeatedShare / rate};
}

} // namespace

Seconds prefillTime(const SetUp& setUp, const Job& job, const Placement& placement, double prompts)
{
    const auto& rig = *setUp.rig;
    const auto& host = placement.host;
    const Team team(setUp, placement.isOnOneCard);
    const auto terms = deviceWorker(setUp, team.banks()[0]).terms;
    const auto prompt = promptOf(terms, setUp, job, prompts);
    const auto onCards = [&](const Slice& slice) {
        double inTurn = 0;
        double slowest = 0;
        for (const auto& bank : team.banks()) {
            const auto work = workOf(deviceWorker(setUp, bank), setUp, slice, prompt);
            const double share = team.shareOf(bank);
            const double time = team.splitsTensors() ? work.divisible * share + work.repeated : work.whole() * share;
            inTurn += time * bank.count;
            slowest = std::max(slowest, time);
        }
        if (team.splitsTensors())
            return slowest + slice.layers * prompt.batches *
                                 exchangeTime(terms, rig, setUp.model, team.count(), prompt.tokens / prompt.batches);
        // Later batches can start on the first card while earlier ones finish on the last.
        const double overlap = (1 - 1 / prompt.batches) * fractionOf(terms[Term::PrefillPipeline]);
        return inTurn - (inTurn - slowest) * overlap;
    };

    double time = onCards(deviceSlice(setUp.model, host)) + terms[Term::PrefillStart];
    if (host.any()) {
        // llama.cpp sends weights in system RAM to the card for each batch, unless the batch is small.
        const auto slice = hostSlice(setUp.model, host);
        const double onCpu = workOf(hostWorker(rig), setUp, slice, prompt).whole();
        const double sending = prompt.batches * slice.bytes.read(prompt.expertsTouched) * (1 + terms[Term::SlotLoss]) /
                               rig.slotBandwidth.value;
        constexpr double smallestSentBatch = 32;
        const bool sends = rig.backend != Backend::Cpu && prompt.tokens / prompt.batches >= smallestSentBatch;
        time += sends ? (rig.hasCards() ? sending : 0) + onCards(slice) : onCpu;
    }
    return {time};
}

} // namespace tokenline
