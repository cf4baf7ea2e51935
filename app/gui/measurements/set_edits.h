#pragma once

#include "app/gui/session/session.h"
#include "core/import/import.h"

class QMimeData;

namespace tokenline {

// Changes to the user's measurement sets, each one undo step.

SetPtr chosenSet(const Session& session);
bool isOwnSet(const Session& session, const SetPtr& set);

/// Adds the set to the user's library under a fresh id, chooses it, and returns the id.
std::string createSet(Session& session, MeasurementSet set);

/// A set that is built in or came with a document is copied first, so that the original stays as it is.
void editSet(Session& session, const SetPtr& set, const QString& description,
             const std::function<void(MeasurementSet&)>& modify);
void deleteChosenSet(Session& session);

/// To the chosen set if it is the user's own, else to a new one called `name`. Returns what there is to say about it.
QString addPoints(Session& session, std::vector<Measurement> points, const QString& name, const std::string& runtime);

/// In the background, then saying what was taken and what was skipped.
void importFilesInto(Session& session, QWidget* window, const QStringList& paths);
void importTextInto(Session& session, QWidget* window, const QString& text);

} // namespace tokenline
