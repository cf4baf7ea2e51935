#pragma once

#include "app/gui/session/session.h"

class QVBoxLayout;

namespace tokenline {

/// Buttons that detect what is installed, and that measure system memory.
void addMachineProbes(Session& session, QVBoxLayout* column);

} // namespace tokenline
