#pragma once

#include "app/gui/session/session.h"
#include "app/gui/widgets/basics.h"

namespace tokenline {

/// Whether it fits, the ways out when it does not, and the command that starts it.
Card* memoryCard(Session& session);

} // namespace tokenline
