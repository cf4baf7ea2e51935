#pragma once

#include "app/gui/widgets/picker.h"
#include "core/document/workspace.h"

namespace tokenline {

// Presets as the rows of a picker.

Choice plainChoice(const std::string& id, const QString& name, const QString& detail = {});
std::vector<Choice> deviceChoices(const Catalogue& catalogue, const std::function<bool(const Device&)>& accepts = {});
std::vector<Choice> modelChoices(const Catalogue& catalogue);
/// The user's own first.
std::vector<Choice> machineChoices(const Workspace& workspace);
/// After a blank one, for an ordinary desktop.
std::vector<Choice> platformChoices(const Catalogue& catalogue);
QString platformName(std::string_view id, const Catalogue& catalogue);

/// Marks the name of an entry that came with the document, which the user may have another version of.
QString withOrigin(const QString& name, Origin origin);
/// Says whose each of these is, where it is not built in.
std::vector<Choice> withOrigins(std::vector<Choice> choices, Field field, const Workspace& workspace);

} // namespace tokenline
