#pragma once

#include "app/gui/session/session.h"

namespace tokenline {

/// The command that starts the present set-up, with a button that copies it.
QWidget* launchPanel(Session& session);

} // namespace tokenline
