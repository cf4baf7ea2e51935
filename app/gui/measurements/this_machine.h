#pragma once

#include "app/gui/session/session.h"

class QVBoxLayout;

namespace tokenline {

/// Proposes presets for what is installed, for the user to confirm.
void detectHardware(Session& session, QWidget* window);

/// Measures system memory, and offers to use the figure.
void measureMemory(Session& session, QWidget* window);

void addMachineProbes(Session& session, QVBoxLayout* column);

} // namespace tokenline
