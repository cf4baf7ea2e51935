#pragma once

#include "core/catalogue/catalogue.h"

namespace tokenline {

/// A graphics part as the system describes it. What it does not say is empty or 0.
struct DetectedPart {
    std::string name;
    std::string pciId; ///< "10de:2684"
    double memoryGib = 0;
    double cores = 0;
};

/// From `nvidia-smi --query-gpu=name,memory.total,pci.device_id --format=csv,noheader,nounits`.
std::vector<DetectedPart> readNvidiaSmi(std::string_view text);

/// Every preset that the part could be. Names and PCI ids are shared between variants, so there may be several.
std::vector<DevicePtr> candidatesFor(const DetectedPart& part, const Catalogue& catalogue);

/// What was found, as a machine. Cards are preferred to the graphics inside a processor. A part that several presets
/// match is taken for the first, and one that none does is left out.
Machine machineFrom(const std::vector<DetectedPart>& parts, const Host& host, System system,
                    const Catalogue& catalogue);

} // namespace tokenline
