#pragma once

#include "app/common/text.h"
#include "core/base/error.h"

namespace tokenline {

/// The rule that a contradiction breaks, as a sentence.
QString ruleText(const Error& contradiction);

} // namespace tokenline
