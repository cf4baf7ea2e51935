#pragma once

#include "app/common/text.h"
#include "core/document/workspace.h"

namespace tokenline {

/// Where the user's own data lives: TOKENLINE_DATA if it is set, else the system's usual place.
QString dataFolder();

/// The user's presets, measurement sets and prices; empty before the first is saved.
Result<Library> loadLibrary();

/// Makes one change to the stored library under a lock, so that two running copies keep each other's entries.
/// A stored library that cannot be read is never overwritten.
Result<void> storeChange(const Library& before, const Library& after);

/// The built-in knowledge, then the user's library, then what a document carries.
Workspace workspaceOf(const Library& own, const Library& carried = {});

} // namespace tokenline
