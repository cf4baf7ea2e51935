#pragma once

#include "core/document/library.h"
#include "core/inputs/inputs.h"

namespace tokenline {

/// Where a price comes from, the least telling first.
enum class PriceBasis { Launch, Listed, Own, Document };

struct Price {
    double amount = 0;
    PriceBasis basis = PriceBasis::Own;
    double year = 0; ///< Of a launch or a listing; 0 if unknown.
    /// Other figures for the same thing: the user's own beside a document's, or those of other running copies.
    std::vector<double> others;
    double pieces = 1; ///< That one typed price pays for.

    bool isTyped() const { return basis >= PriceBasis::Own; }
};

/// Upper case; US dollars unless another is set.
std::string currencyOf(const Inputs& inputs);

/// Under which the prices of a machine are kept: one for a named one, else one for each kind of card. Each currency
/// and each memory option has its own.
std::vector<std::string> priceKeys(const Machine& machine, const Catalogue& catalogue, std::string_view currency);

/// The document's prices, or else the user's, or else the catalogue's, which hold only in US dollars and for the base
/// memory. Absent unless every part has one.
std::optional<Price> priceOf(const Machine& machine, const Catalogue& catalogue, std::string_view currency,
                             const Library& own, const Library& carried);

} // namespace tokenline
