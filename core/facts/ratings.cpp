#include "core/facts/ratings.h"

#include "core/base/text.h"

#include <cmath>

namespace tokenline {

bool Rating::hasOpenLicence() const
{
    return contains(nameList("apache-2.0", "mit", "openmdw-1.1"), licence);
}

const Rating* Ratings::of(std::string_view model, bool thinks) const
{
    const Rating* found = nullptr;
    for (const auto& rating : models)
        if (rating.model == model && (!found || rating.thinks == thinks))
            found = &rating;
    return found;
}

double Ratings::lossAt(double bits) const
{
    return bits >= wholeBits ? 0 : lossAtThreeBits * std::pow(lossGrowthPerBit, 3 - bits);
}

Ability abilityOf(const Ratings& ratings, const Model* model, double bits, bool thinks, bool isForCode)
{
    // Below every model that is rated.
    constexpr int unratedGrade = -1000;
    const bool keepsItsType = model && !model->shape.experts.fixedType.empty();
    Ability ability{.rating = model ? ratings.of(model->id, thinks) : nullptr,
                    .loss = keepsItsType ? 0 : ratings.lossAt(bits) / ratings.tierWidth,
                    .grade = unratedGrade};
    if (!ability.rating)
        return ability;
    const double points = isForCode ? ability.rating->code : ability.rating->general;
    const double tiersAboveTop = (points - ratings.topTierFrom) / ratings.tierWidth - ability.loss;
    ability.tier = static_cast<Tier>(std::clamp(-std::floor(tiersAboveTop), 0.0, static_cast<double>(Tier::Weak)));
    ability.grade = static_cast<int>(std::max(std::floor(tiersAboveTop * gradesPerTier), unratedGrade + 1.0));
    return ability;
}

} // namespace tokenline
