#pragma once

#include "app/common/text.h"
#include "core/document/workspace.h"

class QLockFile;
class QSettings;

namespace tokenline {

/// Where the user's own data lives: TOKENLINE_DATA if it is set, else the system's usual place.
QString dataFolder();
QSettings settingsFile();

/// Why the lock for writing `path` could not be taken.
Error lockError(const QLockFile& lock, const QString& path);

/// The user's presets, measurement sets and prices; empty before the first is saved.
Result<Library> loadLibrary();

/// Makes one change to the stored library under a lock, so that two running copies keep each other's entries.
/// A stored library that cannot be read is never overwritten. Returns the names of entries that another copy
/// changed too, of which both versions are kept.
Result<std::vector<std::string>> storeChange(const Library& before, const Library& after);

/// The built-in knowledge, with any newer data that the user has loaded. Where that cannot be read, `dataProblem`
/// says why, and the built-in knowledge stands.
const Knowledge& currentKnowledge();
std::optional<Error> dataProblem();
/// Keeps a data file for this and every later start, if all of it is sound.
Result<void> installData(const QString& path);

/// The current knowledge, then the user's library, then what a document carries.
Workspace workspaceOf(const Library& own, const Library& carried = {});

} // namespace tokenline
