#pragma once

#include "core/fit/measurement.h"

#include <functional>

namespace tokenline {

/// A row of batch columns with `measured_tps`, which is the total over its sequences, and perhaps a `kind`.
struct TableRun {
    Inputs inputs;
    double tps = 0;
    bool isPrompt = false;
    std::map<std::string, std::string> others; ///< The cells that are no input, by heading.
};

bool isRunTable(std::string_view text);

/// Stops at the first bad row, or at the first that `take` fails on.
Result<void> readRunTable(std::string_view text, const std::function<Result<void>(TableRun&)>& take);

/// The same as one set, with no id or name.
Result<MeasurementSet> setOfRunTable(std::string_view text);

} // namespace tokenline
