#pragma once

#include "app/gui/report/paper.h"

namespace tokenline {

/// Inputs, results, memory, charts, shortlist, measurements, method and sources. The session must have a result.
Paper reportOf(const Session& source);

} // namespace tokenline
