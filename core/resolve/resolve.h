#pragma once

#include "core/inputs/inputs.h"
#include "core/setup/scenario.h"

namespace tokenline {

/// What is known before any input is given.
struct Knowledge {
    Catalogue catalogue;
    std::shared_ptr<const Calibration> calibration;
};

Result<Scenario> resolve(const Inputs& inputs, const Knowledge& knowledge);

// The parts of `resolve`, for those who vary one and keep the others.

/// The presets in "rtx-5080+rtx-5060-ti-16gb"; none for a typed device.
Result<std::vector<DevicePtr>> resolveDevices(const Inputs& inputs, const Catalogue& catalogue);
Result<Hardware> resolveHardware(const Inputs& inputs, const Knowledge& knowledge, FileFormat format);
/// A scenario without its hardware.
Result<Scenario> resolveJob(const Inputs& inputs, const Catalogue& catalogue);

inline Error clash(Field field, const Inputs& inputs, std::initializer_list<Field> others,
                   Fault fault = Fault::Contradiction)
{
    auto error = errorIn(field, fault, spelled(inputs.value(field)));
    for (const Field other : others)
        error.related.emplace_back(nameOf(other));
    return error;
}

} // namespace tokenline
