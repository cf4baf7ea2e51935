#pragma once

#include "core/base/json.h"
#include "core/inputs/inputs.h"

namespace tokenline {

/// Blank is null, and a whole number has no decimals.
Json toJson(const Inputs::Value& value);

void to_json(Json& json, const Inputs& inputs);
void from_json(const Json& json, Inputs& inputs);

} // namespace tokenline
