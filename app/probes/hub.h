#pragma once

#include "app/common/text.h"
#include "core/hub/remote_model.h"

namespace tokenline {

// These two are all that talks to Hugging Face. They block, so the window calls them on another thread.

/// Takes the share of the files that are done and the bytes received, and returns false to cancel.
using HubProgress = std::function<bool(double share, double bytes)>;

Result<HubRepository> listRepository(const HubAddress& address, const HubProgress& progress);

Result<OpenedModel> readVariant(const HubRepository& repository, const HubVariant& variant,
                                const HubProgress& progress);

/// The host that they ask.
QString hubHost();

} // namespace tokenline
