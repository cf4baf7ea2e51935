#pragma once

#include "app/common/option_words.h"

namespace tokenline {

// Choose's answers in words, the same in the window, on the clipboard and in the terminal.

QString label(PickRole role);
QString rolesText(const Pick& pick);
QString whyText(const Pick& pick, const Advice& advice);
/// What else there is to say: which limit binds, what gains nothing, what more money would buy. It may be empty.
QString remarkText(const Advice& advice);
QString wayOutText(const WayOut& way, const Advice& advice);
/// "64k of context, 32k in use, 2k new and 1k written a turn".
QString turnShapeText(const Job& job);

/// The picks with their bills and commands, the remark and the ways out.
QString adviceText(const Advice& advice, const Knowledge& knowledge);

} // namespace tokenline
