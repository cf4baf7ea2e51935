#pragma once

#include "core/catalogue/catalogue.h"
#include "core/import/import.h"
#include "core/sizes/profile.h"

namespace tokenline {

/// An import's runs, in its own order, and the sets that they belong in.
struct SizedImport {
    struct Run {
        Measurement measurement;
        std::size_t set = 0;
    };

    std::vector<Run> runs;
    std::vector<Run> otherRuns;
    /// One for each student and device, as yet without runs, ids or names.
    std::vector<MeasurementSet> sets;

    std::vector<MeasurementSet> intoSets() &&;
};

/// Gives each run its inputs, and the bytes that each token read where that can be known. A run with no size, or an MoE
/// that the catalogue does not have, is left without them: it must be asked about, never guessed.
SizedImport sized(const Import& import, const Catalogue& catalogue);

/// What each token read, given the model that ran. The run's own file size, if it has one, scales the model.
double readBytesOf(const Measurement& point, const ModelProfile& model, CacheType cacheType);

/// Unticks all but the commonest set-up, and returns how many it unticked.
std::size_t keepOneSetup(std::vector<Measurement>& points);

} // namespace tokenline
