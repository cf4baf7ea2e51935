#include "core/speed/kernels.h"

namespace tokenline {
namespace {

constexpr double plainBits = 8.5;

/// The share of the experts that a batch reads. Sequences choose alike more often than chance would have it.
double expertsTouched(const Terms& terms, double share, double sequences)
{
    if (sequences == 1)
        return share;
    const double independence = terms[Term::ExpertSpread] / (1 + terms[Term::ExpertSpread]);
    return 1 - std::pow(1 - share, 1 + (sequences - 1) * independence);
}

/// Multiplying `tokens` vectors by one weight beyond the first: one by one while that is cheaper, then as a matrix.
double batchTimePerWeight(const Engine& engine, double tokens)
{
    const auto& terms = engine.tuning.terms;
    const double asVectors = (tokens - 1) * terms[Term::BatchVectorOps] / engine.vectorFlops;
    const double asMatrix =
        terms[Term::BatchMatrixOps] / engine.vectorFlops + tokens * terms[Term::PrefillOps] / engine.matrixFlops;
    return std::min(asVectors, asMatrix);
}

void addWeights(Costs& costs, const Engine& engine, const ModelProfile& model, const Work& work, const Slice& slice)
{
    const auto& terms = engine.tuning.terms;
    const double touched = expertsTouched(terms, model.expertShare, work.sequences);
    // Experts are small matrices, and stream less well than large ones.
    const double weighted = touched * (1 + terms[Term::ExpertLoss]);
    const auto timeToRead = [&](double bytes) {
        return bytes * (1 + terms[Term::WeightLoss]) / engine.bandwidth.value;
    };
    const double unpackTime = slice.weights.read(touched) * terms[Term::UnpackOps] / engine.vectorFlops;
    double reading = timeToRead(slice.bytes.read(weighted));
    double both =
        smoothMax(reading, unpackTime * (model.packing == Packing::BrainFloat ? 1 + terms[Term::BrainFloatOps] : 1));
    if (model.packing >= Packing::Superblock) {
        // Scattered scales and longer decoding cost at most what the plain 8-bit layout would, so more bits are never
        // faster.
        const double plainReading =
            std::max(reading, timeToRead(slice.weights.read(weighted) * plainBits / bitsPerByte));
        reading += (plainReading - reading) * terms[Term::PackingLoss] / (1 + terms[Term::PackingLoss]);
        both =
            std::min(smoothMax(reading, unpackTime * terms[Term::SuperblockOps]), smoothMax(plainReading, unpackTime));
    }
    const double unpacking = std::max(0.0, both - reading);
    const double tokensPerExpert = std::max(1.0, work.sequences * model.expertShare / touched);
    const double batching = slice.weights.read(0) * batchTimePerWeight(engine, work.sequences) +
                            slice.weights.experts * touched * batchTimePerWeight(engine, tokensPerExpert);

    costs[Cost::Weights] = {reading};
    costs[Cost::Arithmetic] = {unpacking + batching};
}

void addAttention(Costs& costs, const Engine& engine, const ModelProfile& model, const Work& work, const Slice& slice)
{
    const auto& terms = engine.tuning.terms;
    const double sequences = work.sequences * slice.layers;
    const double values = overContext(model, &AttentionCost::readValues, work.context) * sequences;
    const double bytes = work.typedCache ? work.typedCache->value * slice.layers
                                         : values * bytesPerValue(work.cacheType) +
                                               (2 + terms[Term::StateTraffic]) * model.recurrentState.value * sequences;
    const double reading = bytes * (1 + terms[Term::CacheLoss]) / engine.bandwidth.value;

    const double flops = overContext(model, &AttentionCost::flops, work.context) * sequences;
    const double computing = flops * terms[Term::AttentionOps] * (model.latentAttention ? terms[Term::LatentOps] : 1) /
                             std::sqrt(engine.vectorFlops * engine.matrixFlops);
    // Without flash attention each query head reads its keys and values for itself. A quantised cache is first
    // expanded.
    const double extraBytes = (work.flashAttention ? 0 : flops * terms[Term::UnfusedLoss]) +
                              (work.cacheType == CacheType::F16 ? 0 : values * terms[Term::CacheUnpackBytes]);
    const double rereading = extraBytes / engine.bandwidth.value;

    costs[Cost::Cache] = {reading};
    costs[Cost::Attention] = {std::max(0.0, smoothMax(reading, computing) - reading) + rereading};
}

Costs engineCosts(const Engine& engine, const ModelProfile& model, const Work& work, const Slice& slice)
{
    Costs costs{};
    addWeights(costs, engine, model, work, slice);
    addAttention(costs, engine, model, work, slice);
    const auto& terms = engine.tuning.terms;
    // A batch gives up the kernels that are fused for a single token.
    const double launches =
        launchTime(terms, model, slice, work.flashAttention) * (work.sequences > 1 ? 1 + terms[Term::BatchLaunch] : 1);
    costs[Cost::Overhead] = {launches + (work.sequences - 1) * slice.layers * model.layers * terms[Term::SequenceCost]};
    return costs;
}

/// Cards that split layers take turns; cards that split tensors wait for the slowest.
Costs cardCosts(const Hardware& hardware, const ModelProfile& model, const Work& work, const Slice& slice)
{
    Costs all{};
    for (const auto& cards : hardware.cards) {
        auto costs = engineCosts(cards.engine, model, work, slice);
        const double share = hardware.shareOf(cards);
        for (const Cost cost : allOf<Cost>()) {
            if (work.split == Split::Layer)
                all[cost] += costs[cost] * (share * cards.count);
            else if (cost != Cost::Overhead)
                costs[cost] = costs[cost] * share;
        }
        if (work.split == Split::Tensor && costs.total() > all.total())
            all = costs;
    }
    return all;
}

} // namespace

Costs decodeCosts(const Hardware& hardware, const ModelProfile& model, const Work& work, const HostShares& host)
{
    const auto& terms = hardware.cards[0].engine.tuning.terms;
    auto costs = cardCosts(hardware, model, work, deviceSlice(model, host));
    costs[Cost::Overhead] += {terms[Term::TokenCost]};

    if (const double cards = hardware.cardCount(); cards > 1)
        costs[Cost::Handover] = {work.split == Split::Layer
                                     ? (cards - 1) * terms[Term::CardHandover]
                                     : std::log2(cards) * model.layers * terms[Term::TensorSync]};
    if (host.any()) {
        costs[Cost::SystemRam] = engineCosts(hardware.host->engine, model, work, hostSlice(model, host)).total();
        // Work crosses the bus once for a run of whole layers, but at every layer whose experts are away.
        const double crossings = 1 + (host.experts - host.layers) * model.expertLayers;
        costs[Cost::Handover] += {crossings * terms[Term::HostHandover]};
    }
    return costs;
}

} // namespace tokenline
