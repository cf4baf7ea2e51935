#pragma once

#include "app/gui/session/session.h"

namespace tokenline {

/// What the last step brought about. The next step clears it.
QWidget* noticeBanner(Session& session);

/// Writes that failed. It stays until they succeed, whatever else there is to say.
QWidget* troubleBanner(Session& session);

} // namespace tokenline
