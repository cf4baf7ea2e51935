#pragma once

#include "core/import/device_matcher.h"
#include "core/import/import.h"

namespace tokenline {

/// A stated set-up in Tokenline's terms.
struct KnownSetup {
    Inputs inputs;
    std::string machine; ///< The student and the device, as they were named.
    NamedHardware hardware;
    /// The settings that change the speed of generation, worded alike whatever the format.
    std::string text;
    std::string drafter;
    double draftTokens = 0;
};

KnownSetup understand(const StatedSetup& stated, DeviceMatcher& devices);

} // namespace tokenline
