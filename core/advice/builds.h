#pragma once

#include "core/document/prices.h"

namespace tokenline {

/// What is done to get a set-up, the least first.
TOKENLINE_ENUM(Change, (Settings, "settings"), (MoreRam, "more-ram"), (FasterRam, "faster-ram"), (Platform, "platform"),
               (AddedCard, "added-card"), (OtherCard, "other-card"), (NewMachine, "new-machine"));

/// A machine to be had, with every size of RAM that it could be given.
struct Build {
    using Parts = std::vector<std::pair<Field, Inputs::Value>>;

    Change change = Change::NewMachine;
    /// Inputs that describe a new machine, or that are laid over the present one.
    Parts parts;
    Bill bill;                    ///< Without the RAM that is still to be chosen.
    std::vector<double> ramSizes; ///< In GiB, smallest first; empty where there is no choice.
    std::optional<Price> ram;
    double ownedRamGib = 0;
    /// It is an option in its own right. Any other is only one where it beats all that is cheaper.
    bool isListed = true;
    /// The same for builds that differ only in the computer around their cards; else 0.
    std::size_t cardSet = 0;

    // For one of `ramSizes`, or 0 where there are none.
    Bill billWith(double ramGib) const;
    double costWith(double ramGib) const;
    Inputs inputsWith(double ramGib, const Inputs& present) const;

    double leastCost() const { return costWith(ramSizes.empty() ? 0 : ramSizes.front()); }
};

using Builds = std::vector<Build>;

/// Whole computers, and every number of every card on every platform that holds them, as far as they have prices and
/// the inputs allow them. The cheapest first.
Builds buildsToBuy(const Inputs& inputs, const Catalogue& catalogue, const PriceList& prices);

/// The changes that the inputs' machine could take, and new machines. The cheapest first.
Builds upgradesOf(const Machine& completedMachine, const Inputs& inputs, const Catalogue& catalogue,
                  const PriceList& prices);

} // namespace tokenline
