#pragma once

#include "app/gui/session/session.h"

namespace tokenline {

/// Proposes presets for what is installed, for the user to confirm.
void detectHardware(Session& session, QWidget* window);

/// Measures system memory, and offers to use the figure.
void measureMemory(Session& session, QWidget* window);

/// Asks which of a running Ollama's models to time, and adds each point to a new set as it comes.
void timeOllama(Session& session, QWidget* window);

} // namespace tokenline
