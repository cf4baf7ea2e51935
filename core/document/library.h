#pragma once

#include "core/catalogue/catalogue.h"
#include "core/fit/measurement.h"

#include <map>

namespace tokenline {

/// Prices that someone typed, by `priceKey`.
using Prices = std::map<std::string, double, std::less<>>;

/// Each currency has its own.
std::string priceKey(std::string_view currency, std::string_view item);
std::string_view itemInKey(std::string_view key);

/// Presets, measurements and prices: the user's own, or those that a document carries with it.
struct Library {
    Presets presets;
    std::vector<SetPtr> sets;
    Prices prices;
    /// What other running copies typed for the same thing at the same time, until the price is typed again.
    std::map<std::string, std::vector<double>, std::less<>> rivalPrices;

    bool operator==(const Library&) const = default;

    /// Makes the change from `before` to `after` here too, leaving every other entry as it is.
    void apply(const Library& before, const Library& after);
    /// The same where someone else may have changed entries since `before`. Their versions are kept beside the new
    /// ones, and their names returned.
    std::vector<std::string> merge(const Library& before, const Library& after);
    void add(const Library& other) { apply({}, other); }
    SetPtr set(std::string_view id) const;
    /// In every currency.
    void forgetPrice(std::string_view item);
    /// Each takes the place of those for its item in any currency.
    void setPrices(const Prices& typed);
};

/// Null if the list has none with this id.
template <typename Pointer>
Pointer entryIn(const std::vector<Pointer>& entries, std::string_view id)
{
    const auto found = std::ranges::find_if(entries, [&](const Pointer& entry) { return idOf(*entry) == id; });
    return found == entries.end() ? nullptr : *found;
}

Result<Library> readLibrary(std::string_view text);
std::string writeLibrary(const Library& library);

} // namespace tokenline
