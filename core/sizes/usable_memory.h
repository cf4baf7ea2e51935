#pragma once

#include "core/base/units.h"
#include "core/catalogue/device.h"
#include "core/catalogue/machine.h"

namespace tokenline {

/// What the system leaves a model of `installed`, by default. For a card, a desktop `system` means that it drives one.
Bytes usableMemory(MemoryRule rule, Bytes installed, System system);

/// The same with the limit on unified memory raised as far as is safe; unchanged where there is no such limit.
Bytes raisedUsableMemory(MemoryRule rule, Bytes installed, System system);

/// What the driver calls the total, of which vLLM and SGLang take their share.
Bytes reportedMemory(MemoryRule rule, Bytes installed);

} // namespace tokenline
