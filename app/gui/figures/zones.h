#pragma once

#include "app/gui/charts/chart_spec.h"
#include "core/estimate/curves.h"

namespace tokenline {

/// Shades where the set-up spills, and where it cannot run at all. The edges are in the units of the x axis.
void addMemoryZones(ChartSpec& chart, const MemoryEdges& edges);

/// As near as the eye can tell.
bool haveSameZones(const ChartSpec& one, const ChartSpec& other);

/// Zones hold for one kind of model on one machine. Where something else would lie in them from `others` on, they
/// become marks on the line that they are true of.
void keepZonesClearOf(ChartSpec& chart, double others);

} // namespace tokenline
