#pragma once

#include "app/common/text.h"
#include "core/import/sizing.h"

namespace tokenline {

/// Reads the files in order, as one import.
Result<Import> importFiles(const QStringList& paths, const ColumnAnswers& answers);

/// What was skipped and why, which tables are in doubt, and what was guessed: a line for each.
QStringList importNotes(const Import& import);

QString rememberedText();
QString untickedText(std::size_t count);
/// Asks for the sizes that are missing; empty if none is.
QString unsizedText(const std::vector<Measurement>& points);
QString unsizedText(std::size_t count, const Measurement& first);

Error nothingToImport();

} // namespace tokenline
