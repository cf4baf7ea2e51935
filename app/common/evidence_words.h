#pragma once

#include "app/common/table.h"
#include "core/document/workspace.h"
#include "core/learning/evidence.h"

namespace tokenline {

/// By how much the user's own runs adjust the speeds, and which runs those are; empty if there are none.
QString learnedText(const Calculation& calculation);

/// The last column holds each source's address.
Table evidenceTable(const std::vector<NearRun>& runs);
/// How to read that table.
QString evidenceNote();

} // namespace tokenline
