#pragma once

#include "app/gui/charts/chart_spec.h"
#include "app/gui/session/session.h"

namespace tokenline {

/// For the question that the document asks.
const Result<Advice>& adviceOf(const Session& session);

/// Every option of Choose, with the picks named: pace against price or, with nothing to buy, ability against pace.
ChartSpec optionsChart(const Session& session);

} // namespace tokenline
