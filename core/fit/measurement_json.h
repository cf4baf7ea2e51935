#pragma once

#include "core/base/json.h"
#include "core/fit/measurement.h"

namespace tokenline {

TOKENLINE_JSON(Measurement, label, tpotMs, readBytes, weightsBytes, context, setup, included)
TOKENLINE_JSON(MeasurementSet, id, name, device, peakGbps, runtime, credit, points)

/// Throws `BadContent` at figures that no run could have.
void requireSound(const std::vector<SetPtr>& sets);

} // namespace tokenline
