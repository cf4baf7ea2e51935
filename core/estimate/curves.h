#pragma once

#include "core/estimate/estimate.h"

namespace tokenline {

/// A model like the scenario's that reads `size` for each token: weights and cache grow together, the layers stay.
Scenario resized(Scenario scenario, Bytes size);

/// Along some measure of a scenario, where it starts to overflow its devices and where it stops running at all.
struct MemoryEdges {
    double fitting;
    double running;
};

// Absent where the memory is unknown.
std::optional<MemoryEdges> edgesBySize(const Scenario& scenario);
std::optional<MemoryEdges> edgesByDepth(const Scenario& scenario);

} // namespace tokenline
