#pragma once

#include "core/catalogue/catalogue.h"
#include "core/inputs/inputs.h"

namespace tokenline {

inline constexpr double usualCores = 8;
inline constexpr double usualRamGib = 32;

/// The named machine, if there is one, with the other inputs laid over it. What neither says stays blank.
Result<Machine> machineOf(const Inputs& inputs, const Catalogue& catalogue);

/// With every blank filled in, and its cards in one order however they were given. A system that does not run on it
/// gives way to the usual one.
Result<Machine> completed(Machine machine, const Catalogue& catalogue);

/// One for each kind of card; null for a typed one.
Result<std::vector<DevicePtr>> devicesOf(const Machine& machine, const Catalogue& catalogue);
Result<std::vector<DevicePtr>> devicesOf(const Inputs& inputs, const Catalogue& catalogue);

/// The usual one first.
std::vector<System> systemsFor(const Device* device);

/// The presets that a machine refers to, and itself if it has an id.
Presets presetsOf(const Machine& machine, const Catalogue& catalogue);

// A key spells a machine in one word: a preset's id, "rtx-3090*2", "apple-m4-max-40c@64" or
// "rtx-5080+rtx-5060-ti-16gb".

/// The inputs with this machine in place of theirs. A device keeps the computer that was typed around it.
Result<Inputs> withMachine(Inputs inputs, std::string_view key, const Catalogue& catalogue);
/// Empty for a typed device.
std::string machineKey(const Inputs& inputs, const Catalogue& catalogue);

} // namespace tokenline
