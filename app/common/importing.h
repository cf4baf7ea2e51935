#pragma once

#include "app/common/text.h"
#include "core/import/sizing.h"

namespace tokenline {

/// Reads the files in order, as one import.
Result<Import> importFiles(const QStringList& paths);

/// What was skipped and why, a line for each reason.
QStringList skippedText(const Import& import);

QString untickedText(std::size_t count);
/// Asks for the sizes that are missing; empty if none is.
QString unsizedText(const std::vector<Measurement>& points);

Error nothingToImport();

} // namespace tokenline
