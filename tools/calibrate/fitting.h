#pragma once

#include "tools/calibrate/runs.h"

namespace tokenline::calibrate {

/// The pooled constants that best explain the runs: robust least squares on log speed, shrunk toward the priors.
Calibration fitPools(const std::vector<const Run*>& runs);

/// A prediction's log error, with the doubts that it was made under.
struct Miss {
    double logError;
    Doubts doubts;
};

/// The spreads under which the range holds 80% of these misses.
Spreads fitSpreads(const std::vector<Miss>& misses);

} // namespace tokenline::calibrate
