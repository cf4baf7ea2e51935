#pragma once

#include "app/gui/session/session.h"

namespace tokenline {

/// Asks which of a running Ollama's models to time, and adds each point to a new set as it comes.
void timeOllama(Session& session, QWidget* window);

} // namespace tokenline
