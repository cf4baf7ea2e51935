#pragma once

#include "core/base/names.h"

#include <string>

namespace tokenline {

enum class Meaning { Size, Speed, Time, Label, Context, Batch, Setup, PromptSpeed, Unknown };
template <>
inline constexpr auto namesOf<Meaning> =
    nameList("size", "speed", "time", "model", "context", "batch", "set-up", "prompt speed", "");

/// What a heading in someone's own table says about its column.
struct Column {
    Meaning meaning = Meaning::Unknown;
    std::string unit;        ///< As the heading gives it, if it does.
    bool isExplicit = false; ///< It says "generation", or "read": it wins over a column that does not.
};

Column columnFor(std::string_view heading);

} // namespace tokenline
