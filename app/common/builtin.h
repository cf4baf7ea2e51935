#pragma once

#include "core/estimate/resolve.h"
#include "core/fit/measurement.h"

namespace tokenline {

/// The text of a file in resources/, embedded at build time.
std::string resourceText(std::string_view name);

const Knowledge& builtinKnowledge();

/// Published measurements, each with its credit.
const std::vector<SetPtr>& builtinSets();

} // namespace tokenline
