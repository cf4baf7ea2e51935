#pragma once

#include "core/advice/builds.h"

namespace tokenline {

inline constexpr double ordinaryCards = 2;
inline constexpr double mostCards = 8;

double countOf(std::span<const Cards> all);
/// Those that fill every channel alike, smallest first.
std::vector<double> ramSizesOf(const Platform& platform, double leastGib);

struct PricedPlatform {
    PlatformPtr platform;
    Price price;
    Price ram;
    std::vector<double> ramSizes;
};

/// Gathers builds from the parts that have prices: new ones in builds.cpp, and changes in upgrades.cpp.
class Shopper {
public:
    Shopper(const Inputs& inputs, const Catalogue& catalogue, const PriceList& prices);

    void addComputers();
    void addPcs();
    void addUpgrades(const Machine& machine);
    Builds sorted() &&;

private:
    bool isAllowed(const Device& device) const;
    void addOnPlatforms(const Build& cardsAlone, std::span<const Cards> cards, double leastGib, bool listsAll);
    void addMoreRam(const Build& unchanged);
    void addFasterRam(const Machine& machine, const Platform& platform, const Build& unchanged);
    void addFirstCards(const Machine& machine);
    void addCards(const Machine& machine, const Platform& platform, const Build& unchanged);

    const Inputs& m_inputs;
    const Catalogue& m_catalogue;
    const PriceList& m_prices;
    double m_mostCards;
    std::vector<std::pair<DevicePtr, Price>> m_cards;
    std::vector<PricedPlatform> m_platforms;
    Builds m_builds;
};

} // namespace tokenline
