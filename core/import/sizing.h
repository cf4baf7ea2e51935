#pragma once

#include "core/import/import.h"
#include "core/resolve/resolve.h"

namespace tokenline {

/// Turns runs into points, with the bytes that each token read where that can be known. A run with no size, or an MoE
/// that the catalogue does not have, is left without them: it must be asked about, never guessed.
std::vector<Measurement> toMeasurements(const std::vector<ImportedRun>& runs, const Catalogue& catalogue);

/// What each token read, given the model that ran. The run's own file size, if it has one, scales the model.
double readBytesOf(const Measurement& point, const ModelProfile& model, CacheType cacheType);

/// Unticks all but the commonest set-up, and returns how many it unticked.
std::size_t keepOneSetup(std::vector<Measurement>& points);

} // namespace tokenline
