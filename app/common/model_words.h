#pragma once

#include "app/common/text.h"
#include "core/model_files/model_file.h"

namespace tokenline {

QString describe(Gap gap);

/// Why a model could not be counted, and what to do instead.
QString describeIncomplete(const Error& error);

} // namespace tokenline
