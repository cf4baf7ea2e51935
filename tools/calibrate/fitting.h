#pragma once

#include "tools/calibrate/runs.h"

namespace tokenline::calibrate {

/// The pooled constants that best explain the runs: robust least squares on log speed, shrunk toward the priors.
/// A device is held to be no faster than its better siblings, whatever a few runs say.
Calibration fitPools(const std::vector<const Run*>& runs, const Catalogue& catalogue);

} // namespace tokenline::calibrate
