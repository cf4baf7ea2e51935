#pragma once

#include "core/inputs/fields.h"

namespace tokenline {

/// The round values that a field's slider stops at, evenly spaced on a logarithmic scale. Empty if it has no slider.
const std::vector<double>& sliderStops(Field field);

int nearestStop(Field field, double value);

} // namespace tokenline
