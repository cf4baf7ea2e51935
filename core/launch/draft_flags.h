#pragma once

#include "core/launch/launch.h"

namespace tokenline {

/// What turns speculation on: flags or, for Ollama, lines of a Modelfile. It adds to `hints` what they leave to do.
Words draftWords(const SetUp& setUp, std::vector<LaunchHint>& hints);

} // namespace tokenline
