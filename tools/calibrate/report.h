#pragma once

#include "tools/calibrate/validation.h"

namespace tokenline::calibrate {

/// A Markdown table of median errors by kind of run, one column for each grouping, beside the best peer's.
std::string errorTable(const std::map<Grouping, std::vector<Prediction>>& predictions);

/// One line for each prediction, for studying the residuals.
std::string residualTable(const std::vector<Prediction>& predictions);

} // namespace tokenline::calibrate
