#pragma once

#include "core/catalogue/model.h"
#include "core/catalogue/quantisation.h"

namespace tokenline {

/// How many weights a file of this shape holds in each group.
WeightGroups weightCounts(const ModelShape& shape);

/// Their bytes, tensor by tensor, as llama.cpp's quantiser would store them.
WeightGroups weightBytes(const ModelShape& shape, const Quantisation& mix);

/// The parameters that the shape's own matrices add up to, whatever `shape.params` says.
double countedParams(const ModelShape& shape);

} // namespace tokenline
