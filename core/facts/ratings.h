#pragma once

#include "core/catalogue/model.h"

namespace tokenline {

TOKENLINE_ENUM(Tier, (Top, "1"), (Strong, "2"), (Good, "3"), (Basic, "4"), (Weak, "5"));

constexpr int numberOf(Tier tier)
{
    return static_cast<int>(tier) + 1;
}

/// One model, with its thinking on or off. Abilities are in points of Epoch AI's capabilities index.
struct Rating {
    std::string model;
    bool thinks = false;
    double general = 0;
    double code = 0;
    std::map<std::string, double> scores; ///< By benchmark. With none, it is rated from its size and date.
    std::vector<std::string> sources;
    bool callsTools = false; ///< Known to.
    std::string licence;     ///< Blank is unknown.

    bool operator==(const Rating&) const = default;

    bool hasOpenLicence() const;
};

/// Fewer benchmarks than this make a tier a guess.
inline constexpr std::size_t enoughScores = 3;
/// A reply that is thought out first is taken to be this many times as long.
inline constexpr double thinkingFactor = 3;
/// From this many bits a weight up, no loss is counted.
inline constexpr double wholeBits = 4.1;

/// What the calibration program makes of published scores.
struct Ratings {
    std::string date;
    std::string credit;
    double topTierFrom = 0;
    double tierWidth = 1;
    double lossAtThreeBits = 0;
    double lossGrowthPerBit = 1; ///< The factor for each bit fewer.
    std::vector<Rating> models;

    /// In the mode asked for if it is rated in that one, else in the other; null if in neither.
    const Rating* of(std::string_view model, bool thinks) const;
    /// In points, for layers of this many bits a weight.
    double lossAt(double bits) const;
};

/// How able one quantisation of a model is, for one use.
struct Ability {
    const Rating* rating = nullptr; ///< Null for a model that is not rated.
    std::optional<Tier> tier;
    double loss = 0; ///< To quantisation, in tiers.
    /// Thirds of a tier, counted upwards. The scores cannot tell models of one grade apart.
    int grade = 0;
};

inline constexpr int gradesPerTier = 3;

/// `model` is null for a typed one.
Ability abilityOf(const Ratings& ratings, const Model* model, double bits, bool thinks, bool isForCode);

} // namespace tokenline
