#pragma once

#include "app/gui/session/session.h"

namespace tokenline {

/// Opens what the window's --model names, and gives the flags with its preset's id in place of that name, so that no
/// path is ever saved as an id. A local model goes into the document, one from Hugging Face into the user's library.
Result<Inputs> withModelOpened(Session& session, Inputs flags);

} // namespace tokenline
