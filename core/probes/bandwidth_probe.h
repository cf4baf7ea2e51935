#pragma once

#include "core/base/units.h"

#include <functional>
#include <optional>

namespace tokenline {

/// Takes the share done, and returns false to cancel.
using Progress = std::function<bool(double share)>;

/// How fast all cores together read system memory: the median of several passes over a block far larger than any cache.
std::optional<Bandwidth> measureReadBandwidth(const Progress& progress, Bytes block = gibibyte, int passes = 15);

} // namespace tokenline
