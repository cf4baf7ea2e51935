#include "core/sizes/profile.h"

#include "core/base/text.h"
#include "core/sizes/weights.h"

#include <cmath>

namespace tokenline {
namespace {

// The median of the projectors whose size is known.
constexpr Bytes typicalProjector{9e8};

AttentionCost costOf(const AttentionLayers& layers, const LatentAttention& latent, bool cachesLatent)
{
    const double perHead =
        latent.rank > 0 ? latent.nopeDim + latent.ropeDim + latent.valueDim : layers.headDim + layers.valueWidth();
    const double values = cachesLatent ? latent.rank + latent.ropeDim : layers.kvHeads * perHead;
    const double productsPerHead = cachesLatent ? 2 * latent.rank + latent.ropeDim : perHead;
    return {
        .cachedValues = (layers.count - layers.sharingCache) * values,
        .readValues = layers.count * values,
        .flops = 2 * layers.count * layers.heads * productsPerHead,
        .scores = layers.count * layers.heads,
    };
}

/// Compressed caches and the keys of an index grow with the context, as the cache of a full layer does.
void addCompressedAndSparse(ModelProfile& profile, const ModelShape& shape)
{
    const auto& index = shape.index;
    const bool selects = index.selected > 0;
    if (selects && index.ratio == 1)
        profile.skipped = profile.full;
    for (const auto& compressed : shape.compressed) {
        const double share = compressed.count / std::max(1.0, shape.sliding.count) / compressed.ratio;
        profile.full.add(profile.sliding, share);
        if (selects && compressed.ratio == index.ratio)
            profile.skipped.add(profile.sliding, share);
    }
    const double keys = index.layers * index.dim;
    profile.full.add({keys, keys, 2 * keys * index.heads}, 1 / index.ratio);
    profile.indexValues = keys / index.ratio;
    profile.sparseReach = index.selected * index.ratio;
}

/// Everything but the weights.
ModelProfile outlineOf(const ModelShape& shape, FileFormat format)
{
    const bool cachesLatent = shape.latent.rank > 0 && !contains(shape.latent.expandedIn, format);
    ModelProfile profile{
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
        .full = costOf(shape.full, shape.latent, cachesLatent),
        .sliding = costOf(shape.sliding, shape.latent, cachesLatent),
        .window = shape.window,
        .recurrentState = {shape.recurrent.stateBytes},
        .latentAttention = cachesLatent,
    };
    addCompressedAndSparse(profile, shape);
    return profile;
}

WeightGroups presetBytes(const Model& model, const Quantisation& mix, FileFormat format)
{
    const auto recipe = model.recipes.find(mix.name);
    if (recipe == model.recipes.end())
        return weightBytes(model.shape, mix, format);
    auto published = mix;
    published.rules.insert(published.rules.end(), recipe->second.begin(), recipe->second.end());
    return weightBytes(model.shape, published, format);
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

void AttentionCost::add(const AttentionCost& other, double times)
{
    cachedValues += other.cachedValues * times;
    readValues += other.readValues * times;
    flops += other.flops * times;
    scores += other.scores * times;
}

ModelProfile profileOf(const Model& model, const Quantisation& mix, FileFormat loadedAs)
{
    const auto& shape = model.shape;
    const FileFormat format = mix.format == FileFormat::Any ? loadedAs : mix.format;
    auto profile = outlineOf(shape, format);
    profile.weights = weightCounts(shape);
    profile.tableShare = shape.lookupParams > 0 ? shape.lookupParams / profile.weights.lookup : 0;
    profile.packing =
        shape.experts.fixedType.empty() && shape.experts.nativeType.empty() ? mix.packing : Packing::Block;

    const bool isTheFile = model.fileBytes.total() > 0 && mix.name == model.fileQuant;
    profile.bytes = isTheFile ? model.fileBytes : presetBytes(model, mix, format);
    if (!model.traits.vision || (isTheFile && model.fileHoldsVision))
        return profile;
    const Bytes tower = model.traits.projectorBytes > 0 ? Bytes{model.traits.projectorBytes} : typicalProjector;
    if (mix.holdsVision && !isTheFile)
        profile.bytes.lookup += tower.value;
    else
        profile.projector = tower;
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

    auto profile = outlineOf(shape, FileFormat::Any);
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
    // A mix that every format has is named after the type of its bulk, and differs in the rest.
    if (const auto* namesake = tensorTypeNamed(mix.name); namesake && mix.format == FileFormat::Any)
        return namesake->bytesPerWeight() * bitsPerByte;
    if (mix.rules.empty())
        return mix.base.empty() ? mix.bits : tensorTypeNamed(mix.base)->bytesPerWeight() * bitsPerByte;
    return weightBytes(shape, mix, mix.format).total() * bitsPerByte / weightCounts(shape).total();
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
    const double values = overContext(model, &AttentionCost::cachedValues, context);
    return Bytes{values * bytesPerValue(type)} + model.recurrentState;
}

} // namespace tokenline
