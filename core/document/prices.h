#pragma once

#include "core/document/library.h"
#include "core/resolve/resolve.h"

namespace tokenline {

/// Where a price comes from, the least telling first. A launch price is never one.
enum class PriceBasis { Street, Own, Document };

/// One line of a bill, in the user's currency.
struct Price {
    std::string item;
    double each = 0;
    double pieces = 1; ///< Cards, or GiB of RAM.
    PriceBasis basis = PriceBasis::Own;
    /// Other figures for one piece: the user's own beside a document's, or those of other running copies.
    std::vector<double> others;
    StreetPrice street; ///< Blank for a typed price.

    bool isTyped() const { return basis >= PriceBasis::Own; }
    /// In whole units, so that a bill adds up as it is shown.
    double amount() const;
};

using Bill = std::vector<Price>;
double totalOf(const Bill& bill);

/// Upper case; US dollars unless another is set.
std::string currencyOf(const Inputs& inputs);
/// Units of the inputs' currency to the dollar: the typed rate, or else the market's.
std::optional<double> rateOf(const Inputs& inputs, const Market& market);

std::string itemOf(const Device& device, double memoryGib = 0);
std::string itemOf(const Platform& platform);
/// One GiB of this kind, such as "DDR4" or "DDR5 RDIMM".
std::string ramItem(std::string_view kind);
std::string ramItem(const Platform& platform);
/// Everything that can have a price.
std::vector<std::string> itemsOf(const Catalogue& catalogue);
/// A named machine, or else each kind of card.
std::vector<std::string> itemsOf(const Machine& machine, const Catalogue& catalogue);

/// The cards go in its slots, and its power supply feeds them.
bool holds(const Platform& platform, std::span<const Cards> cards, const Catalogue& catalogue);

/// Today's prices in one currency: the document's, or else the user's, or else the cheapest on the street.
/// It refers to its arguments, all but the inputs.
class PriceList {
public:
    PriceList(const Knowledge& knowledge, const Library& own, const Library& carried, const Inputs& inputs);

    std::optional<Price> of(const std::string& item, double pieces = 1) const;
    /// A named machine, its cards, or the cheapest computer with its chip. Absent unless every part has a price.
    std::optional<Bill> billOf(const Machine& machine) const;
    /// The platform and the RAM around a completed machine's cards. Where it names no platform, the cheapest that
    /// holds them and takes its kind of RAM.
    std::optional<Bill> computerFor(const Machine& machine) const;

private:
    std::optional<Price> typed(const std::string& item, const std::string& currency) const;
    std::optional<Price> typedElsewhere(const std::string& item) const;
    std::optional<Price> onTheStreet(const std::string& item) const;
    std::optional<Price> ofComputerWith(const Device& chip, double memoryGib) const;

    const Knowledge& m_knowledge;
    const Library& m_own;
    const Library& m_carried;
    std::string m_currency;
    std::optional<double> m_rate;
    bool m_allowsUsed;
};

} // namespace tokenline
