#pragma once

#include "core/estimate/estimate.h"
#include "core/resolve/resolve.h"

namespace tokenline {

/// One change that brings the whole model onto the device.
struct Remedy {
    Field field;
    Inputs inputs; ///< With the change made.
};

/// The nearest way out of each kind: a smaller quantisation, a shorter context, more cards, a raised limit on unified
/// memory, a larger memory option. None for a model that already fits.
std::vector<Remedy> remedies(const Inputs& inputs, const Scenario& scenario, const Knowledge& knowledge);

/// The commonly published quantisations that the runtime loads, largest first.
std::vector<QuantisationPtr> commonQuantisations(const Catalogue& catalogue, Runtime runtime);

} // namespace tokenline
