#pragma once

#include "app/gui/report/paper.h"

namespace tokenline {

/// Inputs, results, memory, charts, shortlist, measurements, method and sources. The session must have a result.
Paper reportOf(const Session& session);

/// Each scene's question and chart, and then the answers.
Paper handoutOf(const State& base, const std::vector<Lesson>& lessons);

} // namespace tokenline
