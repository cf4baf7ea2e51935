#pragma once

#include "core/calibration/calibration.h"

namespace tokenline::calibrate {

/// A prediction's log error, with the doubts that it was made under.
struct Miss {
    double logError;
    Doubts doubts;
};

/// The spreads under which the range holds 80% of these misses.
Spreads fitSpreads(const std::vector<Miss>& misses);

/// Those under which each machine's surprises are likeliest.
Likenesses fitLikenesses(const std::vector<std::vector<Surprise>>& byMachine);

} // namespace tokenline::calibrate
