#pragma once

#include "core/calibration/calibration.h"

namespace tokenline::calibrate {

/// What is believed about a constant before any run is seen.
struct Prior {
    double typical = 1;
    /// How far, as a logarithm, a pool at each level is expected to stray; 0 keeps it at its parent's value.
    EnumArray<Level, double> stray{};
    double perYear = 0; ///< The same for each year of a build's age.
};

const EnumArray<Term, Prior>& priors();

} // namespace tokenline::calibrate
