#pragma once

#include "core/base/units.h"
#include "core/catalogue/model.h"
#include "core/catalogue/quantisation.h"

namespace tokenline {

/// What one token costs in one kind of attention layer, summed over those layers.
struct AttentionCost {
    double cachedValues = 0; ///< Stored for each token of context.
    double readValues = 0;   ///< More than that where layers share a cache.
    double flops = 0;        ///< For each token attended to.
    double scores = 0;       ///< One for each head.

    /// Adds `times` as much of another cost.
    void add(const AttentionCost& other, double times = 1);
};

/// A model and its quantisation, boiled down to the numbers that estimates need.
struct ModelProfile {
    WeightGroups bytes;
    WeightGroups weights;
    double expertShare = 1; ///< Of the routed experts, the share that one token reads.
    double activeExperts = 0;
    double layers = 0;
    double expertLayers = 0;
    double attentionLayers = 0;
    double recurrentLayers = 0;
    double hidden = 0;
    double vocab = 0;
    double heads = 0;
    double kvHeads = 0;
    double maxContext = 0;
    AttentionCost full;
    AttentionCost sliding;
    double window = 0;
    Bytes recurrentState;
    Bytes projector; ///< What vision adds to `bytes`; 0 where the model has none, or `bytes` holds it already.
    Packing packing = Packing::Block;
    bool latentAttention = false;
    bool assumedShape = false;
    double tableShare = 0;  ///< Of `weights.lookup`, the share that is in look-up tables.
    double indexValues = 0; ///< Of `full.cachedValues`, the keys of sparse attention's index.
    AttentionCost skipped;  ///< Of `full`, what sparse attention leaves unread for each token beyond `sparseReach`.
    double sparseReach = 0;

    Bytes storedBytes() const { return {bytes.total()}; }
    Bytes readBytes() const { return {bytes.read(expertShare)}; }
    double params() const { return weights.total(); }
    /// As models are advertised: everything but look-up tables and idle experts.
    double activeParams() const { return alwaysActiveParams() + weights.experts * expertShare; }
    double alwaysActiveParams() const { return weights.lookup * (1 - tableShare) + weights.read(0); }
    double bits() const { return bytes.total() * bitsPerByte / params(); }
    /// Of the full layers: the mean of a key's and a value's, each of which takes two operations.
    double headWidth() const { return full.scores > 0 ? full.flops / full.scores / 4 : 0; }
    bool hasExperts() const { return bytes.experts > 0; }
};

/// `loadedAs` is the runtime's own format. It decides what a name that several formats share, such as MXFP4, means.
ModelProfile profileOf(const Model& model, const Quantisation& mix, FileFormat loadedAs = FileFormat::Gguf);

/// The sum of one kind of attention cost over all layers, for one token at this depth.
inline double overContext(const ModelProfile& model, double AttentionCost::*cost, double context)
{
    return model.full.*cost * context + model.sliding.*cost * std::min(context, model.window) -
           model.skipped.*cost * std::max(0.0, context - model.sparseReach);
}

/// For a model known only by its size: a shape typical of it, with every active weight read.
ModelProfile typicalProfile(double params, double activeParams, double bits, Packing packing);

/// Of ggml's Q8_0, with its scales.
inline constexpr double plainBits = 8.5;

/// What a mix comes to on a typical dense model.
double typicalBits(const Quantisation& mix);

TOKENLINE_ENUM(CacheType, (F16, "f16"), (Q8, "q8_0"), (Q4, "q4_0"), (Fp8, "fp8"));

double bytesPerValue(CacheType type);

/// The prompt tokens that llama.cpp takes at a time.
inline constexpr double usualMicroBatch = 512;

/// For one sequence, with its recurrent state.
Bytes cacheAllocated(const ModelProfile& model, double context, CacheType type, double microBatch = usualMicroBatch);
Bytes cacheRead(const ModelProfile& model, double context, CacheType type);

} // namespace tokenline
