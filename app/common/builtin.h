#pragma once

#include "core/document/library.h"
#include "core/resolve/resolve.h"

namespace tokenline {

/// The text of a file in resources/, embedded at build time.
std::string resourceText(std::string_view name);

const Knowledge& builtinKnowledge();

/// Published measurements, each with its credit.
const std::vector<SetPtr>& builtinSets();

/// A few credited runs for each device that has them, by `publishedSetId`.
const Library& publishedRuns();

} // namespace tokenline
