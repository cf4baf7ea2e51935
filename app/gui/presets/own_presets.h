#pragma once

#include "app/gui/session/session.h"

namespace tokenline {

/// Reads a model's headers, keeps it among the user's presets and chooses it.
void openModelInto(Session& session, QWidget* parent, const QString& pathOrName);
void askForModelFile(Session& session, QWidget* parent);

/// Keeps the present figures for Device or Model under a name of the user's.
void keepAsPreset(Session& session, QWidget* parent, Field field);
void removePresets(Session& session, QWidget* parent);

} // namespace tokenline
