#pragma once

#include "app/gui/charts/chart_spec.h"
#include "core/document/workspace.h"

namespace tokenline {

/// Time per token against the size read for it: the main chart.
ChartSpec sizeChart(const Calculation& calculation, const Frame* held);
/// Speed against context, with the cliff where memory runs out.
ChartSpec contextChart(const Calculation& calculation, const Frame* held);
/// The parts of the expected time per token.
ChartSpec timeChart(const Calculation& calculation, const Frame* held);

// Pieces that other views' charts share.

/// Size against time, roomy enough for these points.
Frame sizeFrame(const QList<QPointF>& points, const Inputs& inputs, const Frame* held);
QList<QPointF> linePoints(const Line& line, const Axis& sizes);
LineSeries peakLine(Bandwidth peak, const Axis& sizes);
LineSeries expectedBySize(const Scenario& scenario, const Axis& sizes);
/// The runs that are in the fit or, with `included` false, those left out of it.
PointSeries measuredPoints(const SetPtr& set, bool included);
bool wantsLogAxes(const Inputs& inputs, Scale fallback = Scale::Linear);

} // namespace tokenline
