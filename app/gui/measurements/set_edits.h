#pragma once

#include "app/gui/session/session.h"

class QTableView;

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

/// The runs of one machine join the chosen set if it is the user's own, and not of another machine. Any others make new
/// sets, named for their machines or else `name`. Returns what there is to say about it.
QString addRuns(Session& session, std::vector<MeasurementSet> sets, const QString& name);

std::vector<bool> selectedRows(const QTableView& table);
void eraseMarked(std::vector<Measurement>& runs, const std::vector<bool>& isMarked);

} // namespace tokenline
