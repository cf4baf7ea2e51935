#pragma once

#include "core/fit/measurement.h"
#include "tools/calibrate/runs.h"

namespace tokenline::calibrate {

/// A credited sample: one or two dense runs for each device, runtime and back end, and one of each other kind.
std::vector<SetPtr> publishedSets(const std::vector<Run>& runs);

} // namespace tokenline::calibrate
