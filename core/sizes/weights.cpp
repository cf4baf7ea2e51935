#include "core/sizes/weights.h"

#include "core/base/text.h"
#include "core/base/units.h"

#include <cmath>

namespace tokenline {
namespace {

/// A matrix that recurs in several layers.
struct Matrices {
    Role role;
    double layers;
    double inputWidth; ///< The row length, which must be a whole number of blocks.
    double outputWidth;
    double WeightGroups::*group = &WeightGroups::layers;

    double weights() const { return layers * inputWidth * outputWidth; }
};

void addAttention(std::vector<Matrices>& all, const ModelShape& shape, const AttentionLayers& attention)
{
    const double count = attention.count;
    if (const auto& latent = shape.latent; latent.rank > 0) {
        const double queryWidth = attention.heads * (latent.nopeDim + latent.ropeDim);
        all.push_back({Role::Query, count, shape.hidden, latent.queryRank});
        all.push_back({Role::Query, count, latent.queryRank > 0 ? latent.queryRank : shape.hidden, queryWidth});
        all.push_back({Role::Other, count, shape.hidden, latent.rank + latent.ropeDim});
        all.push_back({Role::Other, count, latent.rank, attention.heads * (latent.nopeDim + latent.valueDim)});
        all.push_back({Role::AttentionOutput, count, attention.heads * latent.valueDim, shape.hidden});
        return;
    }
    const double queryWidth = attention.heads * attention.headDim;
    const double keyWidth = attention.kvHeads * attention.headDim;
    const double owning = count - attention.sharingCache;
    if (shape.fusedQkv) {
        all.push_back({Role::FusedQkv, count, shape.hidden, queryWidth + 2 * keyWidth});
    } else {
        all.push_back({Role::Query, count, shape.hidden, queryWidth * (shape.outputGate ? 2 : 1)});
        all.push_back({Role::Key, owning, shape.hidden, keyWidth});
        all.push_back({Role::Value, attention.valueIsKey ? 0 : owning, shape.hidden, keyWidth});
    }
    all.push_back({Role::AttentionOutput, count, queryWidth, shape.hidden});
}

std::vector<Matrices> matricesOf(const ModelShape& shape)
{
    const auto& experts = shape.experts;
    const auto& recurrent = shape.recurrent;
    const double upMatrices = shape.ffnMatrices - 1;
    const double expertInput = experts.latentDim > 0 ? experts.latentDim : shape.hidden;
    std::vector<Matrices> all{
        {Role::Output, 1, shape.hidden, shape.vocab, &WeightGroups::output},
        {Role::Embedding, shape.tied ? 0.0 : 1.0, shape.hidden, shape.vocab, &WeightGroups::lookup},
        {Role::FfnUp, shape.ffnLayers, shape.hidden, shape.ffn * upMatrices},
        {Role::FfnDown, shape.ffnLayers, shape.ffn, shape.hidden},
        {Role::FfnUp, experts.layers, shape.hidden, experts.sharedFfn * upMatrices},
        {Role::FfnDown, experts.layers, experts.sharedFfn, shape.hidden},
        {Role::ExpertUp, experts.layers, expertInput, experts.ffn * upMatrices * experts.count, &WeightGroups::experts},
        {Role::ExpertDown, experts.layers, experts.ffn, expertInput * experts.count, &WeightGroups::experts},
        {Role::FusedQkv, recurrent.count, shape.hidden, recurrent.qkvWidth},
        {Role::Other, recurrent.count, shape.hidden, recurrent.inputWidth},
        {Role::Other, recurrent.count, recurrent.innerWidth, shape.hidden},
    };
    addAttention(all, shape, shape.full);
    addAttention(all, shape, shape.sliding);
    std::erase_if(all, [](const Matrices& matrices) { return matrices.weights() <= 0; });
    return all;
}

/// Norms and expert routers, which no mix quantises.
double unquantisedWeights(const ModelShape& shape)
{
    return shape.hidden * (2 * shape.layers + 1 + shape.experts.layers * shape.experts.count);
}

/// Biases, gates and projections that the shape does not describe.
double undescribedWeights(const ModelShape& shape)
{
    return std::max(0.0, shape.params - countedParams(shape));
}

bool holds(ShapeCondition condition, const ModelShape& shape)
{
    switch (condition) {
    case ShapeCondition::Always:
        return true;
    case ShapeCondition::GroupedQuery:
        return shape.full.heads >= 4 * shape.full.kvHeads;
    case ShapeCondition::LargeDense:
        return shape.layers == 80 && shape.experts.count == 0; // How llama.cpp tells a 70B model.
    case ShapeCondition::Experts:
        return shape.experts.count > 0;
    case ShapeCondition::EightExperts:
        return shape.experts.count == 8;
    case ShapeCondition::SmallExperts:
        return shape.experts.count > 0 && (shape.recurrent.count > 0 || shape.sliding.count > 0) &&
               shape.experts.active > 1;
    }
    return false;
}

bool covers(LayerChoice choice, int layer, int layers)
{
    const bool isMiddle = layer >= layers / 8 && layer < 7 * layers / 8;
    switch (choice) {
    case LayerChoice::All:
        return true;
    case LayerChoice::Favoured:
        return !isMiddle || (layer - layers / 8) % 3 == 2;
    case LayerChoice::Middle:
        return isMiddle;
    case LayerChoice::FirstEighth:
        return layer < layers / 8;
    case LayerChoice::FirstSixteenth:
        return layer < layers / 16;
    case LayerChoice::FirstFour:
        return layer < 4;
    case LayerChoice::FirstTwo:
        return layer < 2;
    }
    return false;
}

double bytesPerWeight(std::string_view typeName, double rowLength)
{
    const auto* type = tensorTypeNamed(typeName);
    while (type->blockWeights > 1 && std::fmod(rowLength, type->blockWeights) != 0)
        type = tensorTypeNamed(type->fallback);
    return type->bytesPerWeight();
}

double bytesOf(const Matrices& matrices, const ModelShape& shape, const Quantisation& mix)
{
    if (matrices.group == &WeightGroups::experts && !shape.experts.fixedType.empty())
        return matrices.weights() * bytesPerWeight(shape.experts.fixedType, matrices.inputWidth);

    const int layers = static_cast<int>(std::ceil(matrices.layers));
    std::vector<double> perLayer(static_cast<std::size_t>(layers), mix.base.empty()
                                                                       ? mix.bits / bitsPerByte
                                                                       : bytesPerWeight(mix.base, matrices.inputWidth));
    for (const auto& rule : mix.rules) {
        if (!contains(rule.roles, matrices.role) || !holds(rule.when, shape))
            continue;
        const double size = bytesPerWeight(rule.type, matrices.inputWidth);
        for (int layer = 0; layer < layers; ++layer)
            if (covers(rule.layers, layer, layers))
                perLayer[static_cast<std::size_t>(layer)] = size;
    }
    double sum = 0;
    for (const double size : perLayer)
        sum += size;
    return matrices.weights() * sum / layers;
}

} // namespace

double countedParams(const ModelShape& shape)
{
    double params = unquantisedWeights(shape) + shape.lookupParams;
    for (const auto& matrices : matricesOf(shape))
        params += matrices.weights();
    return params;
}

WeightGroups weightCounts(const ModelShape& shape)
{
    WeightGroups counts{.lookup = shape.lookupParams + shape.unusedParams,
                        .layers = unquantisedWeights(shape) + undescribedWeights(shape)};
    for (const auto& matrices : matricesOf(shape))
        counts.*matrices.group += matrices.weights();
    return counts;
}

WeightGroups weightBytes(const ModelShape& shape, const Quantisation& mix)
{
    constexpr double wholeBlocks = 256;
    const auto looseBytes = [&](Role role, double weights) {
        return bytesOf({role, 1, wholeBlocks, weights / wholeBlocks}, shape, mix);
    };
    const bool keepsFloat32 = !mix.base.empty();
    WeightGroups bytes{
        .lookup = looseBytes(Role::LayerEmbedding, shape.lookupParams) + looseBytes(Role::FfnUp, shape.unusedParams),
        .layers =
            unquantisedWeights(shape) * (keepsFloat32 ? 4 : 2) + looseBytes(Role::Other, undescribedWeights(shape)),
    };
    for (const auto& matrices : matricesOf(shape))
        bytes.*matrices.group += bytesOf(matrices, shape, mix);
    return bytes;
}

} // namespace tokenline
