#include "core/speed/kernels.h"

namespace tokenline {
namespace {

/// One pass through a model: the one that is run, or its drafter.
struct Pass {
    const ModelProfile& model;
    HostShares host;
    double sequences;
    double tokensEach;
    std::optional<Bytes> typedCache;

    double tokens() const { return sequences * tokensEach; }
};

/// The share of the experts that a pass reads. Tokens choose alike more often than chance would have it.
double expertsTouched(const Constants& terms, const Pass& pass)
{
    if (pass.tokens() == 1)
        return pass.model.expertShare;
    const double choices = (1 + (pass.sequences - 1) * fractionOf(terms[Term::ExpertSpread])) *
                           (1 + (pass.tokensEach - 1) * fractionOf(terms[Term::DraftSpread]));
    return 1 - std::pow(1 - pass.model.expertShare, choices);
}

/// Multiplying one weight by the vectors after the first: one by one while that is cheaper, then as a matrix.
double batchTimePerWeight(const Worker& worker, double tokens)
{
    const auto& [engine, terms] = worker;
    const double asVectors = (tokens - 1) * terms[Term::BatchVectorOps] / engine.vectorFlops;
    const double asMatrix =
        terms[Term::BatchMatrixOps] / engine.vectorFlops + tokens * terms[Term::PrefillOps] / engine.matrixFlops;
    return smoothMin(asVectors, asMatrix);
}

void addWeights(Costs& costs, const Worker& worker, const Pass& pass, const Slice& slice)
{
    const auto& model = pass.model;
    const auto& [engine, terms] = worker;
    const double touched = expertsTouched(terms, pass);
    const double weighted = touched * (1 + terms[Term::ExpertLoss]);
    const double timePerByte = (1 + terms[Term::WeightLoss]) / readRate(worker);
    const double reading = slice.bytes.read(weighted) * timePerByte;
    const double unpacking = slice.weights.read(touched) * terms[Term::UnpackOps] / engine.vectorFlops *
                             (model.packing == Packing::BrainFloat ? 1 + terms[Term::BrainFloatOps] : 1);
    double both = smoothMax(reading, unpacking);
    if (model.packing >= Packing::Superblock) {
        // Longer decoding takes the time toward that of the plain 8-bit layout, so more bits are never faster.
        const double decoding = unpacking * terms[Term::SuperblockOps] *
                                (model.packing == Packing::Codebook ? 1 + terms[Term::CodebookOps] : 1);
        const double plainReading = slice.weights.read(weighted) * plainBits / bitsPerByte * timePerByte;
        if (const double saved = smoothMax(plainReading, unpacking) - both; saved > 0)
            both -= saved * std::expm1(-decoding / saved);
    }
    const double tokensPerExpert = std::max(1.0, pass.tokens() * model.expertShare / touched);
    const double batching = slice.weights.read(0) * batchTimePerWeight(worker, pass.tokens()) +
                            slice.weights.experts * touched * batchTimePerWeight(worker, tokensPerExpert);

    costs[Cost::Weights] = {reading};
    costs[Cost::Arithmetic] = {std::max(0.0, both - reading) + batching};
}

class Step {
public:
    Step(const SetUp& setUp, const Job& job, const Placement& placement)
        : m_setUp(setUp), m_job(job), m_team(setUp, placement.isOnOneCard),
          m_terms(deviceWorker(setUp, m_team.banks()[0]).terms)
    {
    }

    const Constants& terms() const { return m_terms; }

    Costs costsOf(const Pass& pass) const
    {
        const auto& model = pass.model;
        const auto& host = pass.host;
        const auto& rig = *m_setUp.rig;
        auto costs = cardCosts(pass);
        costs[Cost::Overhead] += {m_terms[Term::TokenCost] + (pass.sequences - 1) * m_terms[Term::SequenceCost]};
        costs[Cost::Handover] = {m_team.splitsTensors()
                                     ? exchangeTime(m_terms, rig, model, m_team.count(), pass.tokens())
                                     : (m_team.count() - 1) * m_terms[Term::CardHandover]};
        if (host.any()) {
            costs[Cost::SystemRam] = engineCosts(hostWorker(rig), pass, hostSlice(model, host), 1).total();
            // Work crosses the bus once for a run of whole layers, but at every layer whose experts are away.
            const double crossings = 1 + (host.experts - host.layers) * model.expertLayers;
            costs[Cost::Handover] += {crossings * m_terms[Term::HostHandover]};
        }
        return costs;
    }

private:
    void addAttention(Costs& costs, const Worker& worker, const Pass& pass, const Slice& slice, double copies) const
    {
        const auto& model = pass.model;
        const auto& settings = m_setUp.settings;
        const auto& [engine, terms] = worker;
        const double rate = readRate(worker);
        const double caches = pass.sequences * slice.layers;
        const double drafted = pass.tokensEach - 1;
        const double values = overContext(model, &AttentionCost::readValues, m_job.generationDepth) * caches * copies;
        const double bytes =
            pass.typedCache ? pass.typedCache->value * slice.layers : values * bytesPerValue(settings.cacheType);
        const double reading = bytes * (1 + terms[Term::CacheLoss]) / rate;
        const double statePasses = (2 + terms[Term::StateTraffic]) * (1 + drafted * terms[Term::VerifyState]);
        costs[Cost::Cache] = {reading + statePasses * model.recurrentState.value * caches / rate};

        const double flops = overContext(model, &AttentionCost::flops, m_job.generationDepth) * caches;
        const double computing = flops * (1 + drafted * terms[Term::VerifyAttention]) * terms[Term::AttentionOps] *
                                 (model.latentAttention ? terms[Term::LatentOps] : 1) /
                                 std::sqrt(engine.vectorFlops * engine.matrixFlops);
        double attending = std::max(0.0, smoothMax(reading, computing) - reading);
        // Without flash attention each query head reads its keys and values for itself.
        if (!settings.flashAttention)
            attending += flops * terms[Term::UnfusedLoss] / rate;
        if (settings.cacheType == CacheType::Q8 || settings.cacheType == CacheType::Q4) {
            // ggml reads a quantised cache in place for heads up to this wide, and expands all of it for wider ones.
            constexpr double widestHead = 256;
            const double expanding =
                terms[Term::CacheUnpackBytes] + (model.headWidth() > widestHead ? terms[Term::WideUnpackBytes] : 0);
            attending += values * expanding / rate + flops * terms[Term::CacheUnpackOps] / engine.vectorFlops;
        }
        costs[Cost::Attention] = {attending};
    }

    Costs engineCosts(const Worker& worker, const Pass& pass, const Slice& slice, double cacheCopies) const
    {
        Costs costs{};
        addWeights(costs, worker, pass, slice);
        addAttention(costs, worker, pass, slice, cacheCopies);
        const auto& terms = worker.terms;
        costs[Cost::Overhead] = {launchTime(terms, pass.model, slice, m_setUp.settings.flashAttention) *
                                 (pass.tokens() > 1 ? 1 + terms[Term::BatchLaunch] : 1)};
        return costs;
    }

    /// Cards that split layers take turns; cards that split tensors wait for the slowest.
    Costs cardCosts(const Pass& pass) const
    {
        const auto slice = deviceSlice(pass.model, pass.host);
        Costs all{};
        for (const auto& bank : m_team.banks()) {
            auto costs = engineCosts(deviceWorker(m_setUp, bank), pass, slice, m_team.cacheCopies());
            const double share = m_team.shareOf(bank);
            for (const Cost cost : allOf<Cost>()) {
                if (!m_team.splitsTensors())
                    all[cost] += costs[cost] * (share * bank.count);
                else if (cost != Cost::Overhead)
                    costs[cost] = costs[cost] * share;
            }
            if (m_team.splitsTensors() && costs.total() > all.total())
                all = costs;
        }
        return all;
    }

    const SetUp& m_setUp;
    const Job& m_job;
    Team m_team;
    Constants m_terms; ///< Of the first device, which stands for all in what they do together.
};

} // namespace

Costs decodeCosts(const SetUp& setUp, const Job& job, const Placement& placement)
{
    const Step step(setUp, job, placement);
    const double sequences = sequencesOf(setUp, job);
    const auto& draft = setUp.settings.draft;
    auto costs = step.costsOf({setUp.model, placement.host, sequences, mostTokensPerPass(setUp), job.typedCache});
    if (!draft)
        return costs;

    // The drafter runs wherever the output matrix is.
    const double onHost = placement.host.output;
    const Pass drafting{draft->model, {onHost, onHost, onHost}, sequences, draft->tokens / draft->passes()};
    const auto& terms = step.terms();
    const Seconds beside{terms[Term::DraftCost] + (draft->drafter == Drafter::Model ? terms[Term::DraftModelCost] : 0)};
    costs[Cost::Drafting] =
        (step.costsOf(drafting).total() + beside) * draft->passes() + Seconds{terms[Term::VerifyCost]};
    costs.scale(1 / draft->tokensPerStep());
    return costs;
}

} // namespace tokenline
