#pragma once

#include "core/estimate/estimate.h"
#include "core/resolve/resolve.h"

namespace tokenline {

/// One change that brings the whole model onto the device or, for more system RAM, lets it run at all.
struct Remedy {
    Field field;
    Inputs inputs; ///< With the change made.
};

/// The nearest way out of each kind that suits the machine and the runtime, the free ones first. None for a model
/// that already fits.
std::vector<Remedy> remedies(const Inputs& inputs, const Scenario& scenario, const Knowledge& knowledge);

} // namespace tokenline
