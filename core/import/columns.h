#pragma once

#include "core/base/names.h"

#include <string>

namespace tokenline {

TOKENLINE_ENUM(Meaning, (Size, "size"), (Speed, "speed"), (Time, "time"), (Label, "model"), (Context, "context"),
               (Batch, "batch"), (Setup, "set-up"), (PromptSpeed, "prompt speed"), (Unknown, ""));

/// What a heading in someone's own table says about its column.
struct Column {
    Meaning meaning = Meaning::Unknown;
    std::string unit;        ///< As the heading gives it, if it does.
    bool isExplicit = false; ///< It says "generation", or "read": it wins over a column that does not.
};

Column columnFor(std::string_view heading);

} // namespace tokenline
