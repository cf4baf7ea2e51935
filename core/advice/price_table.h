#pragma once

#include "core/document/prices.h"

namespace tokenline {

struct PriceTable {
    Prices prices;
    std::vector<Error> skipped; ///< Rows that name nothing known.
};

/// Reads a column of names or ids and one of prices, for one piece each. The currency is that of the cell, of a
/// currency column, of the heading, or else `currency`. Of several rows for one thing, the cheapest counts.
Result<PriceTable> readPriceTable(std::string_view text, const Catalogue& catalogue, const std::string& currency);

} // namespace tokenline
