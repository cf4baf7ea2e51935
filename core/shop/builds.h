#pragma once

#include "core/document/library.h"
#include "core/resolve/resolve.h"

namespace tokenline {

/// A machine that one could buy: some cards, or one memory option of a unified machine.
struct Build {
    std::vector<DevicePtr> devices; ///< More than one for mixed cards.
    double count = 1;
    double memoryGib = 0; ///< 0 for the smallest option.

    /// "rtx-3090*2", "apple-m4-max-40c@64", "rtx-5080+rtx-5060-ti-16gb".
    std::string key() const;
    const Device& device() const { return *devices.front(); }
    bool needsComputer() const { return device().isCard(); }

    /// Puts this hardware into the inputs, in place of whatever belonged to another machine.
    Inputs appliedTo(Inputs inputs) const;
};

std::optional<Build> buildFor(std::string_view key, const Catalogue& catalogue);
std::optional<Build> buildOf(const Inputs& inputs, const Catalogue& catalogue);

/// Every device in every memory option, each followed by the numbers of it that people put in one machine.
std::vector<Build> standardBuilds(const Catalogue& catalogue);

struct Price {
    double amount = 0;
    double launchYear = 0; ///< 0 for a price that the user typed.
};

/// Upper case; US dollars unless another is set.
std::string currencyOf(const Inputs& inputs);

/// Under which the price of one device is kept. Each currency and each memory option has its own.
std::string priceKey(std::string_view currency, const Device& device, double memoryGib);

/// Typed prices, or else launch prices, which hold only in US dollars and for the smallest memory.
/// Absent unless every part has one.
std::optional<Price> priceOf(const Build& build, const Prices& typed, std::string_view currency);

} // namespace tokenline
