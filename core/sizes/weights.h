#pragma once

#include "core/catalogue/model.h"
#include "core/catalogue/quantisation.h"

namespace tokenline {

/// How many weights a file of this shape holds in each group.
WeightGroups weightCounts(const ModelShape& shape);

/// Their bytes, tensor by tensor, as that format's quantiser would store them.
WeightGroups weightBytes(const ModelShape& shape, const Quantisation& mix, FileFormat format);

} // namespace tokenline
