#pragma once

#include "core/base/csv.h"
#include "core/base/numbers.h"

namespace tokenline {

/// Text that is read a line at a time, with a copy to look ahead.
struct Lines {
    std::string_view rest;
    std::size_t number = 1; ///< Of the line that `rest` starts in.

    std::string_view first() const { return rest.substr(0, rest.find('\n')); }
    void skip(std::size_t bytes);
    void skipLine() { skip(first().size() + 1); }
};

/// Stands for columns that are lined up with spaces.
inline constexpr char wideGap = ' ';

/// Takes one row, which a quoted cell may spread over as many as `mostLines` lines. Its cells are without Markdown's
/// emphasis and links.
Result<Row> takeRow(Lines& lines, char separator, std::size_t mostLines);

/// Blank, or a rule such as "|---|--:|".
bool holdsNoWords(std::string_view line);

/// "61.27" from "~61.27 ± 0.22" or "61.27 (+3%)", with its unit if it has one.
std::string_view figureIn(std::string_view cell);

/// A number, with or without a unit; not "8B Q4_K_M".
bool isFigure(std::string_view cell);

/// Of a path on someone's disk just its end, as sets are saved and shared. "owner/model" stays whole.
std::string withoutFolders(std::string_view name);

} // namespace tokenline
