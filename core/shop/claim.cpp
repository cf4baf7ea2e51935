#include "core/shop/claim.h"

#include <set>

namespace tokenline {
namespace {

constexpr int mostUsers = 256;
constexpr double bestSpeculativeGain = 3;
constexpr double leastActiveShare = 0.03;

ClaimVerdict verdictOf(double tps, const Estimate& estimate)
{
    const auto& expected = *estimate.expected;
    // With typed figures the range is itself a guess, so anything from half to 85% of the ceiling passes too.
    const bool isAssumed = expected.doubts[Doubt::Assumed];
    const double low = isAssumed ? std::min(expected.lowTps(), estimate.ceilingTps() * 0.499) : expected.lowTps();
    const double high = isAssumed ? std::max(expected.highTps(), estimate.ceilingTps() * 0.85) : expected.highTps();
    if (tps > estimate.ceilingTps() * (1 + 1e-9))
        return ClaimVerdict::AboveCeiling;
    return tps > high ? ClaimVerdict::High : tps < low ? ClaimVerdict::Low : ClaimVerdict::Typical;
}

std::optional<double> usersToReach(double tps, const Scenario& scenario)
{
    auto work = scenario.work;
    work.typedCache.reset();
    for (int users = 2; users <= mostUsers; users += 1 + users / 8) {
        work.sequences = users;
        if (const auto expected = estimate(scenario.hardware, scenario.model, work).expected;
            expected && expected->highTps() * users >= tps)
            return users;
    }
    return std::nullopt;
}

void explain(Claim& claim)
{
    const auto& [hardware, model, work, preset, mix] = claim.scenario;
    const auto& expected = *claim.estimate->expected;
    const auto offer = [&](Explanation explanation, bool fits, double figure) {
        if (fits)
            claim.explanations.emplace_back(explanation, figure);
    };
    auto fresh = work;
    fresh.context = 0;
    fresh.typedCache.reset();
    const double startingCeiling = estimate(hardware, model, fresh).ceilingTps();
    offer(Explanation::ShorterContext, claim.tps <= startingCeiling, startingCeiling);
    offer(Explanation::PromptSpeed, claim.tps > expected.prefillTps / 4 && claim.tps < expected.prefillTps * 3,
          expected.prefillTps);
    const auto users = usersToReach(claim.tps, claim.scenario);
    offer(Explanation::BatchTotal, users.has_value(), users.value_or(0));
    const double activeShare = expected.tps() / claim.tps;
    offer(Explanation::MixtureOfExperts, !model.hasExperts() && activeShare >= leastActiveShare, activeShare);
    offer(Explanation::SpeculativeDecoding, claim.tps <= expected.highTps() * bestSpeculativeGain,
          claim.tps / expected.tps());
    const bool mayHaveCard = hardware.backend == Backend::Cpu || claim.estimate->placement.host.any() ||
                             !hardware.cards[0].preset || (!hardware.host && hardware.backend != Backend::Metal);
    offer(Explanation::GpuInUse, mayHaveCard && !claim.capable.empty(), claim.implied / gigabytePerSecond);
}

std::vector<const Listing*> capableOf(double tps, const Listings& listings)
{
    std::vector<const Listing*> capable;
    for (const auto& listing : listings)
        if (listing.estimate.placement.staysOnDevice() && listing.estimate.expected->highTps() >= tps)
            capable.push_back(&listing);
    std::ranges::sort(capable, {}, [](const Listing* listing) {
        return std::pair(listing->tps(), listing->machine->hardware.memory());
    });
    std::set<const Device*> seen;
    std::erase_if(capable,
                  [&](const Listing* listing) { return !seen.insert(&listing->machine->build.device()).second; });
    return capable;
}

} // namespace

Result<Claim> checkClaim(const Inputs& inputs, const Knowledge& knowledge, Shop& shop)
{
    if (!inputs.has(Field::Tps))
        return fail(errorIn(Field::Tps, Fault::Missing));
    const bool namesMachine = (inputs.has(Field::Device) || inputs.has(Field::BandwidthGbps)) &&
                              inputs.choice(Field::KnownMachine, Switch::On) == Switch::On;
    auto scenario = namesMachine ? resolve(inputs, knowledge) : resolveJob(inputs, knowledge.catalogue);
    if (!scenario)
        return fail(scenario.error());

    Claim claim{.tps = *inputs.number(Field::Tps), .scenario = std::move(*scenario)};
    claim.readBytes = claim.scenario.model.readBytes() + cacheRead(claim.scenario.model, claim.scenario.work);
    claim.implied = claim.readBytes / Seconds{1 / claim.tps};
    if (const auto& listings = shop.machines(inputs))
        claim.capable = capableOf(claim.tps, *listings);
    if (!namesMachine)
        return claim;

    claim.estimate = estimate(claim.scenario);
    if (!claim.estimate->expected) {
        // Reports seldom say which memory option was used, or that a limit was raised.
        claim.needsMoreMemory = true;
        for (auto& cards : claim.scenario.hardware.cards)
            cards.usable = {};
        claim.estimate = estimate(claim.scenario);
    }
    claim.utilisation = claim.implied / claim.estimate->bandwidth;
    claim.verdict = verdictOf(claim.tps, *claim.estimate);
    if (claim.verdict == ClaimVerdict::AboveCeiling)
        explain(claim);
    return claim;
}

} // namespace tokenline
