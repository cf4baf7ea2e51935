#pragma once

#include "app/common/text.h"
#include "core/base/error.h"

namespace tokenline {

/// What fields are called in a message.
enum class Naming { Labels, Flags };

QString describe(const Error& error, Naming naming = Naming::Labels);

} // namespace tokenline
