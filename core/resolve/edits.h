#pragma once

#include "core/resolve/resolve.h"

namespace tokenline {

/// Sets one field the way a person means it: a new preset drops the overrides of the old one, and whatever now
/// contradicts the field gives way to it. A blank `from` field clears it.
Inputs edited(Inputs inputs, Field field, const Inputs& from, const Knowledge& knowledge);

/// The value that a field has in a scenario, whether it was typed or came from a preset.
std::optional<double> effectiveNumber(Field field, const Inputs& inputs, const Scenario& scenario);
std::string effectiveText(Field field, const Inputs& inputs, const Scenario& scenario);

} // namespace tokenline
