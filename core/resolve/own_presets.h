#pragma once

#include "core/resolve/resolve.h"

namespace tokenline {

/// An id made from a name, unlike any that `isTaken`.
std::string freshId(std::string_view name, const std::function<bool(const std::string&)>& isTaken);

/// The scenario's first device with its typed figures, as a preset of the user's own.
Device ownDevice(const Scenario& scenario, const std::string& name, const Catalogue& catalogue);
Model ownModel(const Scenario& scenario, const Inputs& inputs, const std::string& name, const Catalogue& catalogue);

} // namespace tokenline
