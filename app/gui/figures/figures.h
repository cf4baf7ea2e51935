#pragma once

#include "app/common/table.h"
#include "app/gui/charts/chart_spec.h"
#include "app/gui/session/session.h"

namespace tokenline {

/// Any chart of any view, for the window, a file or a report. `held` is a frame to keep.
ChartSpec chartOf(ChartKind kind, const Session& session, const Frame* held = nullptr);

/// The figures that go with a chart.
Table tableOf(ChartKind kind, const Session& session);

/// What a figure takes for granted and whom it credits, for the footer of an export.
QString footerOf(const ChartSpec& chart, const Session& session);

} // namespace tokenline
