#pragma once

#include "app/gui/session/session.h"

namespace tokenline {

/// Opens the editor on the present machine, then keeps the result as a preset and chooses it.
void editMachine(Session& session, QWidget* window);

/// Chooses "My machine", first asking what it is if there is none.
void useMyMachine(Session& session, QWidget* window);

/// Opens the editor on what this computer turns out to have, to be kept as "My machine".
void detectMyMachine(Session& session, QWidget* window);

} // namespace tokenline
