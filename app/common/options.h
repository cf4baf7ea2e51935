#pragma once

#include "app/common/text.h"
#include "core/inputs/inputs.h"

class QCommandLineParser;

namespace tokenline {

/// Gives each field of these groups a flag: --bandwidth-gbps for bandwidth_gbps.
void addInputOptions(QCommandLineParser& parser, const std::vector<FieldGroup>& groups);

Result<Inputs> readInputOptions(const QCommandLineParser& parser);

void printOut(const QString& text);
/// Returns the exit status for a failure.
int printError(const QString& text);
int printError(const Error& error);

} // namespace tokenline
