#pragma once

#include "app/common/text.h"
#include "core/document/library.h"
#include "core/import/sizing.h"

#include <QCommandLineParser>

namespace tokenline {

/// Reads the files in order, as one import.
Result<Import> importFiles(const QStringList& paths, const ColumnAnswers& answers);

/// The flag that names files of runs to learn from.
QCommandLineOption ownRunsOption();
/// Adds those files' runs to the library. Runs that name no hardware are taken for the machine in `inputs`.
Result<void> addOwnRuns(Library& library, const QCommandLineParser& parser, const Inputs& inputs);

/// What was skipped and why, which tables are in doubt, and what was guessed: a line for each.
QStringList importNotes(const Import& import);

QString rememberedText();
QString untickedText(std::size_t count);
/// Asks for the sizes that are missing; empty if none is.
QString unsizedText(const std::vector<Measurement>& points);
QString unsizedText(std::size_t count, const Measurement& first);

Error nothingToImport();

} // namespace tokenline
