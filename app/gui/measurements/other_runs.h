#pragma once

#include "app/gui/session/session.h"

namespace tokenline {

/// Lists the chosen set's prompt, batch and speculative runs, and lets the user remove some.
void showOtherRuns(Session& session, QWidget* parent);

} // namespace tokenline
