#pragma once

#include "app/common/table.h"
#include "core/document/workspace.h"
#include "core/resolve/remedies.h"

namespace tokenline {

// Whether it fits, in words.

/// The verdict in a few words, as every view gives it; empty where the memory is unknown.
QString verdictText(const Placement& placement);
/// What is needed against what is usable, and where the rest goes.
QString placementText(const Calculation& calculation);
/// How much context there is room for; empty where that is unknown.
QString roomText(const Calculation& calculation);
/// The parts that are not empty.
QList<std::pair<QString, Bytes>> memoryParts(const MemoryUse& use);
Table memoryTable(const Calculation& calculation);

QString remedyText(const Remedy& remedy, const Scenario& scenario);
/// How to carry a remedy out on the real machine, where that is not obvious.
QString remedyHowTo(const Remedy& remedy, const Scenario& scenario);

} // namespace tokenline
