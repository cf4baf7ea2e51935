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

void addWeights(Costs& costs, const Engine& engine, const SetUp& setUp, const Job& job, const Slice& slice)
{
    const auto& model = setUp.model;
    const double batch = sequencesOf(setUp, job);
    const auto& terms = engine.tuning.terms;
    const double touched = expertsTouched(terms, model.expertShare, batch);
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
    const double tokensPerExpert = std::max(1.0, batch * model.expertShare / touched);
    const double batching = slice.weights.read(0) * batchTimePerWeight(engine, batch) +
                            slice.weights.experts * touched * batchTimePerWeight(engine, tokensPerExpert);

    costs[Cost::Weights] = {reading};
    costs[Cost::Arithmetic] = {unpacking + batching};
}

void addAttention(Costs& costs, const Engine& engine, const SetUp& setUp, const Job& job, const Slice& slice)
{
    const auto& model = setUp.model;
    const double batch = sequencesOf(setUp, job);
    const auto& terms = engine.tuning.terms;
    const double sequences = batch * slice.layers;
    const double values = overContext(model, &AttentionCost::readValues, job.generationDepth) * sequences;
    const double bytes = job.typedCache ? job.typedCache->value * slice.layers
                                        : values * bytesPerValue(setUp.settings.cacheType) +
                                              (2 + terms[Term::StateTraffic]) * model.recurrentState.value * sequences;
    const double reading = bytes * (1 + terms[Term::CacheLoss]) / engine.bandwidth.value;

    const double flops = overContext(model, &AttentionCost::flops, job.generationDepth) * sequences;
    const double computing = flops * terms[Term::AttentionOps] * (model.latentAttention ? terms[Term::LatentOps] : 1) /
                             std::sqrt(engine.vectorFlops * engine.matrixFlops);
    // Without flash attention each query head reads its keys and values for itself. A quantised cache is first
    // expanded.
    const double extraBytes = (setUp.settings.flashAttention ? 0 : flops * terms[Term::UnfusedLoss]) +
                              (setUp.settings.cacheType == CacheType::F16 ? 0 : values * terms[Term::CacheUnpackBytes]);
    const double rereading = extraBytes / engine.bandwidth.value;

    costs[Cost::Cache] = {reading};
    costs[Cost::Attention] = {std::max(0.0, smoothMax(reading, computing) - reading) + rereading};
}

Costs engineCosts(const Engine& engine, const SetUp& setUp, const Job& job, const Slice& slice)
{
    const auto& model = setUp.model;
    const double batch = sequencesOf(setUp, job);
    Costs costs{};
    addWeights(costs, engine, setUp, job, slice);
    addAttention(costs, engine, setUp, job, slice);
    const auto& terms = engine.tuning.terms;
    // A batch gives up the kernels that are fused for a single token.
    const double launches =
        launchTime(terms, model, slice, setUp.settings.flashAttention) * (batch > 1 ? 1 + terms[Term::BatchLaunch] : 1);
    costs[Cost::Overhead] = {launches + (batch - 1) * slice.layers * model.layers * terms[Term::SequenceCost]};
    return costs;
}

/// Cards that split layers take turns; cards that split tensors wait for the slowest.
Costs cardCosts(const Team& team, const SetUp& setUp, const Job& job, const Slice& slice)
{
    Costs all{};
    for (const auto& bank : team.banks()) {
        auto costs = engineCosts(bank.engine, setUp, job, slice);
        const double share = team.shareOf(bank);
        for (const Cost cost : allOf<Cost>()) {
            if (!team.splitsTensors())
                all[cost] += costs[cost] * (share * bank.count);
            else if (cost != Cost::Overhead)
                costs[cost] = costs[cost] * share;
        }
        if (team.splitsTensors() && costs.total() > all.total())
            all = costs;
    }
    return all;
}

} // namespace

Costs decodeCosts(const SetUp& setUp, const Job& job, const Placement& placement)
{
    const auto& model = setUp.model;
    const auto& host = placement.host;
    const Team team(setUp, placement.isOnOneCard);
    const auto& terms = team.banks()[0].engine.tuning.terms;
    auto costs = cardCosts(team, setUp, job, deviceSlice(model, host));
    costs[Cost::Overhead] += {terms[Term::TokenCost]};
    costs[Cost::Handover] = {team.splitsTensors() ? exchangeTime(setUp, team, sequencesOf(setUp, job))
                                                  : (team.count() - 1) * terms[Term::CardHandover]};
    if (host.any()) {
        costs[Cost::SystemRam] = engineCosts(setUp.rig->cpu->engine, setUp, job, hostSlice(model, host)).total();
        // Work crosses the bus once for a run of whole layers, but at every layer whose experts are away.
        const double crossings = 1 + (host.experts - host.layers) * model.expertLayers;
        costs[Cost::Handover] += {crossings * terms[Term::HostHandover]};
    }
    return costs;
}

} // namespace tokenline
