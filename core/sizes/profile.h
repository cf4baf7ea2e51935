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

    Bytes storedBytes() const { return {bytes.total()}; }
    Bytes readBytes() const { return {bytes.read(expertShare)}; }
    double params() const { return weights.total(); }
    /// As models are advertised: everything but the idle experts.
    double activeParams() const { return weights.lookup + weights.read(expertShare); }
    double bits() const { return bytes.total() * bitsPerByte / params(); }
    bool hasExperts() const { return bytes.experts > 0; }
};

ModelProfile profileOf(const Model& model, const Quantisation& mix);

/// For a model known only by its size: a shape typical of it, with every active weight read.
ModelProfile typicalProfile(double params, double activeParams, double bits, Packing packing);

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
