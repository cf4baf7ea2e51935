#include "core/sizes/weights.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/sizes/matrices.h"

#include <cmath>
#include <numeric>

namespace tokenline {
namespace {

/// A shape's matrices, squared with its count of parameters.
struct Inventory {
    explicit Inventory(const ModelShape& shape) : matrices(matricesOf(shape))
    {
        constexpr double roundingAllowed = 1.01;
        const double counted = countedParams(shape, matrices);
        const double outsideLayers = shape.lookupParams + shape.hidden * shape.vocab * (shape.tied ? 1 : 2);
        undescribed = std::max(0.0, shape.params - counted);
        if (counted > shape.params * roundingAllowed && shape.params > outsideLayers)
            layerShare = (shape.params - outsideLayers) / (counted - outsideLayers);
    }

    WeightGroups trimmed(const WeightGroups& all) const
    {
        return {all.lookup, all.output, all.layers * layerShare, all.experts * layerShare};
    }

    std::vector<Matrices> matrices;
    double undescribed = 0; ///< Biases, gates and projections that the shape does not describe.
    double layerShare = 1; ///< Less where an unknown architecture's tensors hold fewer weights than its shape suggests.
};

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

double bytesOf(const Matrices& matrices, const ModelShape& shape, const Quantisation& mix, FileFormat format)
{
    const bool isRouted = matrices.block == Block::RoutedExperts;
    if (isRouted && !shape.experts.fixedType.empty())
        return matrices.weights() * bytesPerWeight(shape.experts.fixedType, matrices.inputWidth);

    const int layers = static_cast<int>(std::ceil(matrices.layers));
    std::vector<double> perLayer(static_cast<std::size_t>(layers), mix.base.empty()
                                                                       ? mix.bits / bitsPerByte
                                                                       : bytesPerWeight(mix.base, matrices.inputWidth));
    for (const auto& rule : mix.rules) {
        const bool isNamed = contains(rule.roles, matrices.role) || contains(rule.blocks, matrices.block);
        const bool isInFormat = rule.format == FileFormat::Any || rule.format == format;
        if (!isNamed || !isInFormat || !holds(rule.when, shape))
            continue;
        const double size = bytesPerWeight(rule.type, matrices.inputWidth);
        for (int layer = 0; layer < layers; ++layer)
            if (covers(rule.layers, layer, layers))
                perLayer[static_cast<std::size_t>(layer)] = size;
    }
    double size = std::accumulate(perLayer.begin(), perLayer.end(), 0.0) / layers;
    if (isRouted && !shape.experts.nativeType.empty())
        size = std::min(size, bytesPerWeight(shape.experts.nativeType, matrices.inputWidth));
    return matrices.weights() * size;
}

} // namespace

WeightGroups weightCounts(const ModelShape& shape)
{
    const Inventory inventory(shape);
    WeightGroups counts{.lookup = shape.lookupParams + shape.unusedParams,
                        .layers = unquantisedWeights(shape) + inventory.undescribed};
    for (const auto& matrices : inventory.matrices)
        counts.*matrices.group() += matrices.weights();
    return inventory.trimmed(counts);
}

WeightGroups weightBytes(const ModelShape& shape, const Quantisation& mix, FileFormat format)
{
    constexpr double wholeBlocks = 256;
    const auto looseBytes = [&](Block block, Role role, double weights) {
        return bytesOf({block, role, {}, 1, wholeBlocks, weights / wholeBlocks}, shape, mix, format);
    };
    const bool keepsFloat32 = !mix.base.empty() && (format == FileFormat::Any || format == FileFormat::Gguf);
    const Inventory inventory(shape);
    WeightGroups bytes{
        .lookup = looseBytes(Block::Embedding, Role::LayerEmbedding, shape.lookupParams) +
                  looseBytes(Block::Other, Role::FfnUp, shape.unusedParams),
        .layers = unquantisedWeights(shape) * (keepsFloat32 ? 4 : 2) +
                  looseBytes(Block::Other, Role::Other, inventory.undescribed),
    };
    for (const auto& matrices : inventory.matrices)
        bytes.*matrices.group() += bytesOf(matrices, shape, mix, format);
    return inventory.trimmed(bytes);
}

} // namespace tokenline
