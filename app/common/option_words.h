#pragma once

#include "app/common/price_words.h"
#include "core/advice/adviser.h"

namespace tokenline {

// One option of Choose in words, and all of them as a table.

enum class OptionColumn { Name, Model, Tier, Speed, Total, Turn, Price, Gain, Memory, Settings, PriceMarks };

QList<OptionColumn> columnsOf(const Advice& advice);
/// With `gap` before its unit.
QString heading(OptionColumn column, const Advice& advice, QChar gap = u' ');
Cell cellOf(const Option& option, OptionColumn column, const Advice& advice, const Catalogue& catalogue);
Table optionTable(const Advice& advice, const Catalogue& catalogue);

/// What to buy or to change: "PC with 2 × RTX 3090 (used)", "Add an RTX 3060".
QString optionName(const Option& option, const Catalogue& catalogue);
/// The platform and the RAM of a new PC; empty for anything else.
QString computerText(const Option& option, const Catalogue& catalogue);
QString modelText(const Option& option);
/// The runtime, and whatever is not its default.
QString settingsText(const Option& option);
QString turnText(Seconds turn);

/// With a question mark where it rests on few scores or none.
QString tierText(const Ability& ability);
/// What a tier rests on.
QString evidenceText(const Option& option, const Inputs& inputs, const Ratings& ratings);
Table scoreTable(const Rating& rating);

} // namespace tokenline
