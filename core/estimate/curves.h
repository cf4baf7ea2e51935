#pragma once

#include "core/estimate/estimate.h"

namespace tokenline {

/// A model like the scenario's that reads `size` for each token: weights and cache grow together, the layers stay.
Estimate estimateAtSize(const Scenario& scenario, Bytes size);

Estimate estimateAtContext(const Scenario& scenario, double context);

/// The largest size read per token at which such a model's verdict is no worse than `worst`.
/// Absent where the memory is unknown.
std::optional<Bytes> largestSize(const Scenario& scenario, Verdict worst);

} // namespace tokenline
