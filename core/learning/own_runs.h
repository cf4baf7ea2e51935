#pragma once

#include "core/fit/measurement.h"
#include "core/resolve/resolve.h"

namespace tokenline {

/// What these sets teach, as `Knowledge::ownRuns` holds it. A run that names only its card is taken to have been in
/// the first of `ownMachines` that has such cards.
std::map<std::string, std::shared_ptr<const OwnRuns>>
learnFrom(const std::vector<SetPtr>& sets, const std::vector<MachinePtr>& ownMachines, const Knowledge& knowledge);

/// Gives the runs that name no hardware the machine in `inputs`.
void placeOn(MeasurementSet& set, const Inputs& inputs);

} // namespace tokenline
