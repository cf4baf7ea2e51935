#pragma once

#include "core/resolve/resolve.h"

namespace tokenline {

/// An id made from a name, unlike any that `isTaken`.
std::string freshId(std::string_view name, const std::function<bool(const std::string&)>& isTaken);

// As presets of the user's own.
Machine ownMachine(Machine machine, const std::string& id, const std::string& name);
Model ownModel(const SetUp& setUp, const Inputs& inputs, const std::string& name, const Catalogue& catalogue);

} // namespace tokenline
