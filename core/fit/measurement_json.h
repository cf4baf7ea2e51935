#pragma once

#include "core/base/json.h"
#include "core/fit/measurement.h"

namespace tokenline {

void to_json(Json& json, const MeasurementSet& set);
void from_json(const Json& json, MeasurementSet& set);

/// Throws `BadContent` at figures that no run could have.
void requireSound(const std::vector<SetPtr>& sets);

} // namespace tokenline
