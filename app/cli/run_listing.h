#pragma once

#include "app/common/text.h"
#include "core/base/json.h"
#include "core/import/sizing.h"

namespace tokenline::cli {

// What `import` prints. `sized` is `import` after sizing.

/// With `rows`, `other_runs` and `sets`, beside the members of `rest`.
std::string runsJson(const Import& import, const SizedImport& sized, Json rest);
QString runsText(const Import& import, const SizedImport& sized);

} // namespace tokenline::cli
