#pragma once

#include "core/base/units.h"
#include "core/probes/detection.h"

namespace tokenline {

// Everything that differs between Linux, macOS and Windows is in platform.cpp.

struct DetectedMachine {
    std::vector<DetectedPart> graphics;
    double ramGib = 0; ///< Rounded up to a size that memory is sold in.
};

DetectedMachine detectMachine();

} // namespace tokenline
