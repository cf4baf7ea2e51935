#pragma once

#include "app/common/text.h"
#include "core/base/numbers.h"
#include "core/base/units.h"

namespace tokenline {

// Numbers as people read them, in their locale.

/// With at least this many significant digits, keeping trailing zeros and never an exponent.
QString numberText(double value, int digits = 3);
/// The same without trailing zeros.
QString shortText(double value, int digits = 3);
QString wholeText(double value);
QString percentText(double share);
QString sizeText(Bytes bytes, int digits = 3);
QString memoryText(Bytes bytes);
QString bandwidthText(Bandwidth bandwidth, int digits = 3);
QString millisecondsText(Seconds time);
/// In milliseconds, seconds or minutes, as suits it.
QString durationText(Seconds time);
QString speedText(double tokensPerSecond);

/// For a field that people type in: with its unit and never grouped, so that it reads back the same.
QString fieldText(double value, Unit unit, int digits = 4);
char localDecimalMark();

} // namespace tokenline
