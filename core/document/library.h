#pragma once

#include "core/catalogue/catalogue.h"
#include "core/fit/measurement.h"

#include <map>

namespace tokenline {

/// Prices that the user typed, by `priceKey`.
using Prices = std::map<std::string, double, std::less<>>;

/// Presets, measurements and prices: the user's own, or those that a document carries with it.
struct Library {
    Presets presets;
    std::vector<SetPtr> sets;
    Prices prices;

    bool operator==(const Library&) const = default;

    /// Makes the change from `before` to `after` here too, leaving every other entry as it is.
    void apply(const Library& before, const Library& after);
    /// Before such a change, copies under a new id each entry that it would overwrite although someone else has changed
    /// it.
    void keepConflicts(const Library& before, const Library& after);
    void add(const Library& other) { apply({}, other); }
    SetPtr set(std::string_view id) const;
};

Result<Library> readLibrary(std::string_view text);
std::string writeLibrary(const Library& library);

} // namespace tokenline
