#pragma once

#include "app/gui/charts/chart_spec.h"
#include "core/document/workspace.h"

namespace tokenline {

/// The chosen set with its line and prediction band, and any other sets that share the chart.
ChartSpec measurementsChart(const Workspace& workspace, const Inputs& inputs, const Frame* held);

} // namespace tokenline
