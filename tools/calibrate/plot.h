#pragma once

#include "tools/calibrate/validation.h"

namespace tokenline::calibrate {

/// Predicted against measured speed of one stream, as SVG.
std::string accuracyPlot(const std::vector<Prediction>& predictions);

} // namespace tokenline::calibrate
