#pragma once

#include "app/gui/session/session.h"

class QWidget;

namespace tokenline {

// What can be done with an option, from its card or its row.

/// Makes it the document's set-up.
void openOption(Session& session, const Option& option);
void addToCompare(Session& session, const Option& option);
/// The scores that its tier rests on.
void showScores(const Session& session, QWidget* parent, const Option& option);

} // namespace tokenline
