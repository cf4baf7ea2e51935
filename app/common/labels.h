#pragma once

#include "app/common/text.h"
#include "core/estimate/outputs.h"

namespace tokenline {

// The core's enumerations, in the user's language.

QString label(Field field);
/// A sentence for tooltips and --help.
QString explanation(Field field);
/// One of a field's choices.
QString label(Field field, std::string_view choice);

/// Without the vendor and the brand, for where room is short.
QString shortName(const Device& device);

QString label(Runtime runtime);
QString label(Backend backend);
QString label(DeviceKind kind);
QString label(Verdict verdict);
QString label(Cost cost);
QString label(System system);
QString label(Output output);
/// With its unit; a dash where the result does not exist.
QString outputText(Output output, const Estimate& estimate);

} // namespace tokenline
