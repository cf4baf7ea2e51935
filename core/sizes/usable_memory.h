#pragma once

#include "core/base/units.h"
#include "core/catalogue/device.h"

namespace tokenline {

/// What a model may use of `installed` under the system's default settings.
Bytes usableMemory(MemoryRule rule, Bytes installed);

/// The same with the limit on unified memory raised as far as is safe; unchanged where there is no such limit.
Bytes raisedUsableMemory(MemoryRule rule, Bytes installed);

} // namespace tokenline
