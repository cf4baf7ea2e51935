#pragma once

#include "app/gui/session/session.h"

class QToolButton;

namespace tokenline {

/// Opens a list of the published runs that are nearest to the set-up, with their links.
QToolButton* evidenceLink(Session& session, Scope scope = Scope::SetUp);

/// The same list for any set-up.
void showEvidence(const Scenario& scenario, const Knowledge& knowledge, QWidget* parent);

} // namespace tokenline
