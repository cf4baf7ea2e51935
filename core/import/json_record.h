#pragma once

#include "core/base/csv.h"

#include <optional>

namespace tokenline {

/// A JSON object as a row of a table. The members of inner objects have names such as "timings.predicted_n", and arrays
/// are passed over, so that a large file never has to be held as a tree.
struct JsonRecord {
    Row names;
    Row values;
    bool isWhole = false; ///< Else it holds what came before the damage.

    static JsonRecord of(std::string_view object);

    bool has(std::string_view name) const;
    /// Of the first of these members that there is; empty, or 0, if none.
    std::string_view text(std::initializer_list<std::string_view> wanted) const;
    double number(std::initializer_list<std::string_view> wanted) const;
};

/// Where the object that `text` starts with closes, or breaks off at a line that cannot belong to it.
std::size_t objectLength(std::string_view text);

/// Where the next object with a member opens.
std::size_t findObject(std::string_view text);

/// Every string in an object, each on lines of its own.
std::string stringsIn(std::string_view object);

} // namespace tokenline
