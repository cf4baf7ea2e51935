#pragma once

#include "app/cli/commands.h"
#include "core/import/import.h"

namespace tokenline::cli {

/// --column and --remember, which do what the window's preview of a table does.
QList<QCommandLineOption> columnOptions();

struct ImportedFiles {
    Import import;
    QStringList notes;  ///< What was skipped or guessed, and how to say otherwise.
    QStringList advice; ///< The last of these alone.
};

/// Reads the call's files, with its --column flags over the answers that are remembered.
Result<ImportedFiles> importArguments(const Call& call);

} // namespace tokenline::cli
