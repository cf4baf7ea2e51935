#pragma once

#include "app/gui/session/session.h"

namespace tokenline {

/// Adds the present inputs to the document as a scene, with the teacher's own question and answer.
void captureScene(Session& session, ChartKind chart, QWidget* parent);
void removeScenes(Session& session, QWidget* parent);
/// Asks which lessons to include, and where to write them.
void saveHandout(const Session& session, QWidget* parent);

} // namespace tokenline
