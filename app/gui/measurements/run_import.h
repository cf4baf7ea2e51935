#pragma once

#include "app/gui/session/session.h"

namespace tokenline {

/// Which of people's own tables are shown before they are read.
enum class Preview { WhereInDoubt, Always };

/// In the background, then saying what was taken and what was skipped.
void importFilesInto(Session& session, QWidget* window, const QStringList& paths,
                     Preview preview = Preview::WhereInDoubt);
void importTextInto(Session& session, QWidget* window, const QString& text, Preview preview = Preview::WhereInDoubt);

} // namespace tokenline
