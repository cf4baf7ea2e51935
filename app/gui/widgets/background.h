#pragma once

#include "app/common/text.h"
#include "core/probes/bandwidth_probe.h"

class QWidget;

namespace tokenline {

/// What a piece of work on another thread may do to the window.
struct Worker {
    Progress progress;
    /// Says more under the description, for work whose length is not known.
    std::function<void(const QString&)> detail;
    /// Runs something on the window's thread.
    std::function<void(const std::function<void()>&)> post;
};

/// Runs `work` on another thread, with progress and Cancel once it proves slow. The window stays usable, and closing it
/// cancels the work.
void runInBackground(QWidget* window, const QString& description, std::function<void(const Worker&)> work);

} // namespace tokenline
