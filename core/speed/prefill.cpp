#include "core/speed/kernels.h"

namespace tokenline {
namespace {

struct Prompt {
    double tokens;
    double batches;
    double meanDepth;
    double expertsTouched; ///< By one batch.
};

Prompt promptOf(const Terms& terms, const SetUp& setUp, const Job& job)
{
    const auto& model = setUp.model;
    // Runtimes that have no such setting take a long prompt in batches larger than llama.cpp's default.
    const double growth = setUp.rig->rules().takesGgmlFlags ? 1 : 1 + terms[Term::PrefillBatchGrowth];
    const double batchTokens = std::min(job.promptTokens, setUp.settings.microBatch * growth);
    const double touched = model.hasExperts() ? 1 - std::pow(1 - model.expertShare, batchTokens) : 1;
    return {job.promptTokens, job.promptTokens / batchTokens, job.depth + job.promptTokens / 2, touched};
}

double engineTime(const Engine& engine, const SetUp& setUp, const Slice& slice, const Prompt& prompt)
{
    const auto& model = setUp.model;
    const auto& terms = engine.tuning.terms;
    double perWeight =
        terms[Term::PrefillOps] / engine.matrixFlops + terms[Term::PrefillVectorOps] / engine.vectorFlops;
    if (model.packing == Packing::Float)
        perWeight *= terms[Term::PrefillFloatOps];
    else if (model.packing == Packing::BrainFloat)
        perWeight *= terms[Term::PrefillFloatOps] * terms[Term::PrefillBrainFloatOps];
    else if (model.packing >= Packing::Superblock)
        perWeight *= terms[Term::PrefillSuperblockOps];

    // Only the last token needs the output matrix. Each expert sees few tokens, and pays for a whole tile of them.
    const double products =
        prompt.tokens * (slice.weights.layers + slice.weights.experts * model.expertShare) +
        prompt.batches * slice.weights.experts * prompt.expertsTouched * terms[Term::PrefillExpertLoad];
    const double reading = prompt.batches * slice.bytes.read(prompt.expertsTouched) * (1 + terms[Term::WeightLoss]) /
                           engine.bandwidth.value;

    const double layerTokens = prompt.tokens * slice.layers;
    double traffic = model.hidden * (model.layers * terms[Term::PrefillActivationBytes] +
                                     model.recurrentLayers * terms[Term::PrefillRecurrentBytes]);
    if (!setUp.settings.flashAttention)
        traffic += overContext(model, &AttentionCost::scores, prompt.meanDepth) * terms[Term::PrefillScoreBytes];
    const double attention = overContext(model, &AttentionCost::flops, prompt.meanDepth) *
                             terms[Term::PrefillAttentionOps] / engine.matrixFlops;

    return smoothMax(products * perWeight, reading) + layerTokens * (traffic / engine.bandwidth.value + attention) +
           prompt.batches * launchTime(terms, model, slice, setUp.settings.flashAttention);
}

} // namespace

Seconds prefillTime(const SetUp& setUp, const Job& job, const Placement& placement)
{
    const auto& rig = *setUp.rig;
    const auto& host = placement.host;
    const Team team(setUp, placement.isOnOneCard);
    const auto& terms = team.banks()[0].engine.tuning.terms;
    const auto prompt = promptOf(terms, setUp, job);
    const auto onCards = [&](const Slice& slice) {
        double inTurn = 0;
        double slowest = 0;
        for (const auto& bank : team.banks()) {
            const double time = engineTime(bank.engine, setUp, slice, prompt) * team.shareOf(bank);
            inTurn += time * bank.count;
            slowest = std::max(slowest, time);
        }
        if (team.splitsTensors())
            return slowest + prompt.batches * exchangeTime(setUp, team, prompt.tokens / prompt.batches);
        // Later batches can start on the first card while earlier ones finish on the last.
        const double overlap =
            (1 - 1 / prompt.batches) * terms[Term::PrefillPipeline] / (1 + terms[Term::PrefillPipeline]);
        return inTurn - (inTurn - slowest) * overlap;
    };

    double time = onCards(deviceSlice(setUp.model, host)) + terms[Term::TokenCost];
    if (host.any()) {
        // llama.cpp sends weights in system RAM to the card for each batch, unless the batch is small.
        const auto slice = hostSlice(setUp.model, host);
        const double onCpu = engineTime(rig.cpu->engine, setUp, slice, prompt);
        const double sending = prompt.batches * slice.bytes.read(prompt.expertsTouched) * (1 + terms[Term::SlotLoss]) /
                               rig.slotBandwidth.value;
        time += rig.backend == Backend::Cpu ? onCpu : std::min(onCpu, sending + onCards(slice));
    }
    return {time};
}

} // namespace tokenline
