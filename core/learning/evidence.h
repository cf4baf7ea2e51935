#pragma once

#include "core/estimate/estimate.h"
#include "core/fit/measurement.h"
#include "core/resolve/resolve.h"

namespace tokenline {

/// A published run, beside what would be expected of it.
struct NearRun {
    const Measurement* run; ///< Its `setup` is the address of its source.
    std::string credit;
    Scenario scenario;
    double expectedTps = 0; ///< Over all sequences, as the run's is.
    double distance = 0;
};

/// The nearest first: by device and runtime, and then by model, context, users and placement.
std::vector<NearRun> nearestRuns(const Scenario& scenario, const std::vector<SetPtr>& published,
                                 const Knowledge& knowledge, std::size_t count = 8);

} // namespace tokenline
