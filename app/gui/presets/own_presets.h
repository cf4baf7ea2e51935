#pragma once

#include "app/gui/session/session.h"

namespace tokenline {

/// Adds to the user's presets and chooses the model among them, as one undo step.
void addAndChoose(Session& session, const Presets& added);

/// Opening the same file again finds its preset rather than making another.
std::string idForOpened(Model model, const Catalogue& catalogue);

/// Reads a model's headers, keeps it among the user's presets and chooses it.
void openModelInto(Session& session, QWidget* parent, const QString& pathOrName);
void askForModelFile(Session& session, QWidget* parent);

/// Keeps the present figures for the model under a name of the user's.
void keepModelAsPreset(Session& session, QWidget* parent);
void removePresets(Session& session, QWidget* parent);

} // namespace tokenline
