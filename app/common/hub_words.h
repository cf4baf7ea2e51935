#pragma once

#include "app/common/table.h"
#include "core/hub/variants.h"

namespace tokenline {

/// For an error of `Fault::Hub`: the cause, and what to do about it.
QString hubProblemText(const Error& error);

Table variantTable(const std::vector<HubVariant>& variants);

QString receivedText(double bytes);

} // namespace tokenline
