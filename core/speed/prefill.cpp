#include "core/speed/kernels.h"

namespace tokenline {
namespace {

constexpr double microBatch = 512;

struct Prompt {
    double tokens;
    double batches;
    double meanDepth;
    double expertsTouched; ///< By one batch.
};

Prompt promptOf(const Terms& terms, const ModelProfile& model, const Work& work)
{
    // Runtimes, and people who tune them, take a long prompt in batches larger than llama.cpp's default.
    const double batchTokens = std::min(work.promptTokens, microBatch * (1 + terms[Term::PrefillBatchGrowth]));
    const double batches = work.promptTokens / batchTokens;
    const double touched = model.hasExperts() ? 1 - std::pow(1 - model.expertShare, work.promptTokens / batches) : 1;
    return {work.promptTokens, batches, work.context + work.promptTokens / 2, touched};
}

double engineTime(const Engine& engine, const ModelProfile& model, const Work& work, const Slice& slice,
                  const Prompt& prompt)
{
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
    if (!work.flashAttention)
        traffic += overContext(model, &AttentionCost::scores, prompt.meanDepth) * terms[Term::PrefillScoreBytes];
    const double attention = overContext(model, &AttentionCost::flops, prompt.meanDepth) *
                             terms[Term::PrefillAttentionOps] / engine.matrixFlops;

    return smoothMax(products * perWeight, reading) + layerTokens * (traffic / engine.bandwidth.value + attention) +
           prompt.batches * launchTime(terms, model, slice, work.flashAttention);
}

} // namespace

Seconds prefillTime(const Hardware& hardware, const ModelProfile& model, const Work& work, const HostShares& host)
{
    const auto& terms = hardware.cards[0].engine.tuning.terms;
    const auto prompt = promptOf(terms, model, work);
    const double cards = hardware.cardCount();
    const auto onCards = [&](const Slice& slice) {
        double inTurn = 0;
        double slowest = 0;
        for (const auto& group : hardware.cards) {
            const double time = engineTime(group.engine, model, work, slice, prompt) * hardware.shareOf(group);
            inTurn += time * group.count;
            slowest = std::max(slowest, time);
        }
        if (work.split == Split::Tensor)
            return slowest + (1 - 1 / cards) * prompt.tokens * model.layers * model.hidden * terms[Term::PrefillSync];
        // Later batches can start on the first card while earlier ones finish on the last.
        const double overlap =
            (1 - 1 / prompt.batches) * terms[Term::PrefillPipeline] / (1 + terms[Term::PrefillPipeline]);
        return inTurn - (inTurn - slowest) * overlap;
    };

    double time = onCards(deviceSlice(model, host)) + terms[Term::TokenCost];
    if (host.any()) {
        // llama.cpp sends weights in system RAM to the card for each batch, unless the batch is small.
        const auto slice = hostSlice(model, host);
        const double onCpu = engineTime(hardware.host->engine, model, work, slice, prompt);
        const double sent =
            prompt.batches * slice.bytes.read(prompt.expertsTouched) / terms[Term::PrefillLinkBytes] + onCards(slice);
        time += hardware.backend == Backend::Cpu ? onCpu : std::min(onCpu, sent);
    }
    return {time};
}

} // namespace tokenline
