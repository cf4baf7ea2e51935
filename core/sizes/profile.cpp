#include "core/sizes/profile.h"

#include "core/sizes/weights.h"

#include <cmath>

namespace tokenline {
namespace {

// The median of the projectors whose size is known.
constexpr Bytes typicalProjector{9e8};

AttentionCost costOf(const AttentionLayers& layers, const LatentAttention& latent)
{
    const bool isLatent = latent.rank > 0;
    const double values = isLatent ? latent.rank + latent.ropeDim : 2 * layers.kvHeads * layers.headDim;
    const double productsPerHead = isLatent ? 2 * latent.rank + latent.ropeDim : 2 * layers.headDim;
    return {
        .cachedValues = (layers.count - layers.sharingCache) * values,
        .readValues = layers.count * values,
        .flops = 2 * layers.count * layers.heads * productsPerHead,
        .scores = layers.count * layers.heads,
    };
}

/// Everything but the weights.
ModelProfile outlineOf(const ModelShape& shape)
{
    return {
        .expertShare = shape.experts.layers > 0 ? shape.experts.active / shape.experts.count : 1,
        .activeExperts = shape.experts.active,
        .layers = shape.layers,
        .expertLayers = shape.experts.layers,
        .attentionLayers = shape.full.count + shape.sliding.count,
        .recurrentLayers = shape.recurrent.count,
        .hidden = shape.hidden,
        .vocab = shape.vocab,
        .heads = std::max(shape.full.heads, shape.sliding.heads),
        .kvHeads = shape.full.count > 0 ? shape.full.kvHeads : shape.sliding.kvHeads,
        .maxContext = shape.maxContext,
        .full = costOf(shape.full, shape.latent),
        .sliding = costOf(shape.sliding, shape.latent),
        .window = shape.window,
        .recurrentState = {shape.recurrent.stateBytes},
        .latentAttention = shape.latent.rank > 0,
    };
}

/// The commonest dense shape: that of Llama 3.1 8B.
ModelShape referenceShape()
{
    return {.params = 8.03e9,
            .layers = 32,
            .hidden = 4096,
            .vocab = 128256,
            .ffnLayers = 32,
            .ffn = 14336,
            .full = {.count = 32, .heads = 32, .kvHeads = 8, .headDim = 128}};
}

} // namespace

ModelProfile profileOf(const Model& model, const Quantisation& mix)
{
    auto profile = outlineOf(model.shape);
    profile.weights = weightCounts(model.shape);
    const bool isTheFile = model.fileBytes.total() > 0 && mix.name == model.fileQuant;
    profile.bytes = isTheFile ? model.fileBytes : weightBytes(model.shape, mix);
    profile.packing = model.shape.experts.fixedType.empty() ? mix.packing : Packing::Block;
    if (model.traits.vision)
        profile.projector = model.traits.projectorBytes > 0 ? Bytes{model.traits.projectorBytes} : typicalProjector;
    return profile;
}

ModelProfile typicalProfile(double params, double activeParams, double bits, Packing packing)
{
    // Across the catalogue, depth and width each grow about as the cube root of the size.
    const bool hasExperts = activeParams < params;
    auto shape = referenceShape();
    shape.layers =
        std::clamp(std::round(shape.layers * std::cbrt(std::sqrt(params * activeParams) / shape.params)), 8.0, 128.0);
    shape.hidden *= std::cbrt(activeParams / shape.params);
    shape.full.count = shape.layers;
    shape.full.heads = std::max(shape.full.kvHeads, shape.hidden / shape.full.headDim);

    auto profile = outlineOf(shape);
    const double alwaysRead = hasExperts ? 0.4 * activeParams : params;
    profile.weights = {.layers = alwaysRead, .experts = params - alwaysRead};
    profile.bytes = profile.weights.scaled(bits / bitsPerByte);
    profile.packing = packing;
    profile.assumedShape = true;
    if (hasExperts) {
        profile.expertShare = (activeParams - alwaysRead) / profile.weights.experts;
        profile.expertLayers = profile.layers;
        profile.activeExperts = 8;
    }
    return profile;
}

double typicalBits(const Quantisation& mix)
{
    auto shape = referenceShape();
    // A mix that only changes experts is named after their type.
    if (const auto* namesake = tensorTypeNamed(mix.name);
        namesake && mix.name != mix.base && mix.format == FileFormat::Any)
        return namesake->bytesPerWeight() * bitsPerByte;
    if (mix.rules.empty())
        return mix.base.empty() ? mix.bits : tensorTypeNamed(mix.base)->bytesPerWeight() * bitsPerByte;
    return weightBytes(shape, mix).total() * bitsPerByte / weightCounts(shape).total();
}

double bytesPerValue(CacheType type)
{
    using enum CacheType;
    constexpr auto sizes = paired<CacheType, double>({{F16, 2}, {Q8, 34.0 / 32}, {Q4, 18.0 / 32}, {Fp8, 1}});
    return sizes[type];
}

Bytes cacheAllocated(const ModelProfile& model, double context, CacheType type, double microBatch)
{
    // llama.cpp keeps a micro-batch beside the window, and pads to 256 cells.
    const double slidingCells = std::min(context, std::ceil((model.window + microBatch) / 256) * 256);
    const double values = model.full.cachedValues * context + model.sliding.cachedValues * slidingCells;
    return Bytes{values * bytesPerValue(type)} + model.recurrentState;
}

Bytes cacheRead(const ModelProfile& model, double context, CacheType type)
{
    const double values =
        model.full.cachedValues * context + model.sliding.cachedValues * std::min(context, model.window);
    return Bytes{values * bytesPerValue(type)} + model.recurrentState;
}

} // namespace tokenline
