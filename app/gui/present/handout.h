#pragma once

#include "app/gui/report/paper.h"

namespace tokenline {

/// Each scene's question and chart, and then the answers.
Paper handoutOf(const State& base, const std::vector<Lesson>& lessons);

} // namespace tokenline
