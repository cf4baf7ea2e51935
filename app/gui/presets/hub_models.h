#pragma once

#include "app/gui/session/session.h"
#include "app/gui/widgets/picker.h"

namespace tokenline {

/// For the model picker: the entry that asks for a name, and what it offers for a pasted name or address.
Choice hubChoice();
std::vector<Choice> hubChoicesFor(const QString& typed, const Session& session);
bool isHubChoice(std::string_view id);

/// Asks before the first use of the network, lists the repository, reads the variant that the user picks, keeps it
/// among the user's presets and chooses it.
void openHubChoice(Session& session, QWidget* window, std::string_view id);

} // namespace tokenline
