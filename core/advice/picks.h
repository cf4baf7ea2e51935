#pragma once

#include "core/advice/adviser.h"

namespace tokenline {

// Each fills in the picks and the options of one question.

void pickToBuy(Advice& advice, Search& search, double budget);
void pickToRun(Advice& advice, Search& search);
/// `advice` has its `today` and `untuned` already.
void pickToUpgrade(Advice& advice, Search& search, const Builds& builds, double budget);

} // namespace tokenline
