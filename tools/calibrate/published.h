#pragma once

#include "core/fit/measurement.h"
#include "tools/calibrate/runs.h"

namespace tokenline::calibrate {

/// Up to three credited runs for each device, runtime and back end, to set beside its Expected line.
std::vector<SetPtr> publishedSets(const std::vector<Run>& runs);

} // namespace tokenline::calibrate
