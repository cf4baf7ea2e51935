#pragma once

#include "core/resolve/resolve.h"

namespace tokenline {

/// The value that a field has in a scenario, whether it was typed or came from a preset or a default.
Inputs::Value effectiveValue(Field field, const Inputs& inputs, const Scenario& scenario);
std::optional<double> effectiveNumber(Field field, const Inputs& inputs, const Scenario& scenario);

/// False where the field can make no difference, as a micro-batch under MLX, or system RAM around a Mac.
bool applies(Field field, const Scenario& scenario);

/// The words that a field can take on this machine, with this runtime.
std::vector<std::string_view> choicesFor(Field field, const Scenario& scenario);

} // namespace tokenline
