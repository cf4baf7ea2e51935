#pragma once

#include "tools/calibrate/runs.h"

namespace tokenline::calibrate {

/// One piece of work on two devices of a kind, of which the first is nowhere the better on paper.
struct Siblings {
    Subject weaker;
    Subject stronger;
};

/// Those for which the weaker one is expected to be faster by more than `tolerance`, as a logarithm.
std::vector<Siblings> siblingsOutOfOrder(const Knowledge& knowledge, double tolerance);

} // namespace tokenline::calibrate
