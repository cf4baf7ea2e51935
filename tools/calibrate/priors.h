#pragma once

#include "core/calibration/calibration.h"

namespace tokenline::calibrate {

// What is believed before any run is seen.

/// A pool's factor, or the value itself in the first pool of a GPU or a CPU.
double usualFactor(Term term, const std::string& pool);

/// How far, as a logarithm, the pool is expected to stray from that; 0 keeps it there.
double strayOf(Term term, Level level, const std::string& pool);

/// The same for each year of a build's age.
double strayPerYear(Term term, Level level);

} // namespace tokenline::calibrate
