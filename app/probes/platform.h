#pragma once

#include "core/base/units.h"
#include "core/probes/detection.h"

namespace tokenline {

// Everything that differs between Linux, macOS and Windows is in platform.cpp.

/// What the system says of itself, before any of it is matched to a preset.
struct Findings {
    std::vector<DetectedPart> graphics;
    double ramGib = 0; ///< Rounded up to a size that memory is sold in.
    System system = System::LinuxDesktop;
};

Findings lookAtThisMachine();

} // namespace tokenline
