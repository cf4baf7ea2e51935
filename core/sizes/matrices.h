#pragma once

#include "core/catalogue/model.h"

namespace tokenline {

/// A matrix that recurs in several layers.
struct Matrices {
    Block block;
    Role role;
    std::string_view name; ///< As Transformers calls it within its block.
    double layers;
    double inputWidth; ///< The row length, which must be a whole number of blocks.
    double outputWidth;

    double weights() const { return layers * inputWidth * outputWidth; }
    double WeightGroups::*group() const;
};

std::vector<Matrices> matricesOf(const ModelShape& shape);

/// Norms and expert routers, which no mix quantises.
double unquantisedWeights(const ModelShape& shape);

/// The parameters that the shape's own matrices add up to, whatever `shape.params` says.
double countedParams(const ModelShape& shape, const std::vector<Matrices>& all);
inline double countedParams(const ModelShape& shape)
{
    return countedParams(shape, matricesOf(shape));
}

} // namespace tokenline
