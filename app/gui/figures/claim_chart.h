#pragma once

#include "app/gui/charts/chart_spec.h"
#include "app/gui/session/session.h"
#include "core/shop/claim.h"

namespace tokenline {

Result<Claim> claimOf(const Session& session);
QString whyNoClaim(const Error& error);
Ink inkOf(std::optional<ClaimVerdict> verdict);

/// The claimed speed beside the ceiling and the expected one.
ChartSpec claimChart(const Session& session, const Frame* held);

} // namespace tokenline
