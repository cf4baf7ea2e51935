#include "core/shop/claim.h"

#include <set>

namespace tokenline {
namespace {

constexpr int mostUsers = 256;
constexpr double bestSpeculativeGain = 3;
constexpr double leastActiveShare = 0.03;

ClaimVerdict verdictOf(double tps, const SetUp& setUp, const Estimate& estimate)
{
    const auto& expected = *estimate.expected;
    // With typed figures the range is itself a guess, so anything from half to 85% of the ceiling passes too.
    const bool isAssumed = expected.doubts[Doubt::Assumed];
    const double low = isAssumed ? std::min(expected.lowTps(), estimate.ceilingTps() * 0.499) : expected.lowTps();
    const double high = isAssumed ? std::max(expected.highTps(), estimate.ceilingTps() * 0.85) : expected.highTps();
    if (tps > estimate.ceilingTps() * mostTokensPerPass(setUp) * (1 + 1e-9))
        return ClaimVerdict::AboveCeiling;
    return tps > high ? ClaimVerdict::High : tps < low ? ClaimVerdict::Low : ClaimVerdict::Typical;
}

std::optional<double> usersToReach(double tps, const Scenario& scenario)
{
    auto job = scenario.job;
    job.typedCache.reset();
    for (int users = 2; users <= mostUsers; users += 1 + users / 8) {
        job.users = users;
        if (const auto result = estimate(scenario.setUp, job);
            result.expected && result.expected->highTps() * result.sequences >= tps)
            return users;
    }
    return std::nullopt;
}

/// At its best: on code, and with the best length of draft.
void offerMtp(Claim& claim)
{
    auto [setUp, job] = claim.scenario;
    if (setUp.settings.draft || !setUp.modelPreset || !setUp.modelPreset->traits.hasDraftHeads)
        return;
    auto& draft = setUp.settings.draft.emplace(usualDraft(Drafter::Mtp, setUp.model, TextKind::Code));
    draft.tokens = bestDraftTokens(setUp, job);
    if (const auto expected = estimate(setUp, job).expected; expected && claim.tps <= expected->highTps())
        claim.explanations.emplace_back(Explanation::WithMtp, expected->tps());
}

void explain(Claim& claim)
{
    const auto& [setUp, job] = claim.scenario;
    const auto& rig = *setUp.rig;
    const auto& expected = *claim.estimate->expected;
    const auto offer = [&](Explanation explanation, bool fits, double figure) {
        if (fits)
            claim.explanations.emplace_back(explanation, figure);
    };
    const double startingCeiling = estimate(setUp, job.atDepth(0)).ceilingTps();
    offer(Explanation::ShorterContext, claim.tps <= startingCeiling, startingCeiling);
    offer(Explanation::PromptSpeed, claim.tps > expected.prefillTps / 4 && claim.tps < expected.prefillTps * 3,
          expected.prefillTps);
    const auto users = usersToReach(claim.tps, claim.scenario);
    offer(Explanation::BatchTotal, users.has_value(), users.value_or(0));
    const double activeShare = expected.tps() / claim.tps;
    offer(Explanation::MixtureOfExperts,
          setUp.model.assumedShape && !setUp.model.hasExperts() && activeShare >= leastActiveShare, activeShare);
    const bool hasDraft = setUp.settings.draft || claim.isPlausibleWithMtp();
    offer(Explanation::SpeculativeDecoding, !hasDraft && claim.tps <= expected.highTps() * bestSpeculativeGain,
          claim.tps / expected.tps());
    const bool mayHaveCard = rig.backend == Backend::Cpu || claim.estimate->placement.host.any() ||
                             !rig.banks[0].device || (!rig.hasCards() && rig.backend != Backend::Metal);
    offer(Explanation::GpuInUse, mayHaveCard && !claim.capable.empty(), claim.implied / gigabytePerSecond);
}

std::vector<const Listing*> capableOf(double tps, const Listings& listings)
{
    std::vector<const Listing*> capable;
    for (const auto& listing : listings)
        if (listing.estimate.placement.staysOnDevice() && listing.estimate.expected->highTps() >= tps)
            capable.push_back(&listing);
    std::ranges::sort(capable, {}, [](const Listing* listing) {
        return std::pair(listing->tps(), sumOver(listing->offer->rig->banks, &Bank::memory));
    });
    std::set<const Device*> seen;
    std::erase_if(capable, [&](const Listing* listing) { return !seen.insert(listing->offer->device()).second; });
    return capable;
}

} // namespace

Result<Claim> checkClaim(const Inputs& inputs, const Knowledge& knowledge, Shop& shop)
{
    if (!inputs.has(Field::Tps))
        return fail(errorIn(Field::Tps, Fault::Missing));
    const bool namesMachine =
        (inputs.has(Field::Machine) || inputs.has(Field::Device) || inputs.has(Field::BandwidthGbps)) &&
        inputs.choice(Field::KnownMachine, Switch::On) == Switch::On;
    auto scenario = resolve(namesMachine ? inputs : within(Scope::AnyMachine, inputs), knowledge);
    if (!scenario)
        return fail(scenario.error());

    Claim claim{.tps = *inputs.number(Field::Tps), .scenario = std::move(*scenario)};
    claim.readBytes = bytesRead(claim.scenario.setUp, claim.scenario.job);
    claim.implied = claim.readBytes / Seconds{1 / claim.tps};
    if (const auto& listings = shop.machines(inputs))
        claim.capable = capableOf(claim.tps, *listings);
    if (!namesMachine)
        return claim;

    // Reports seldom say which memory option was used, or that a limit was raised.
    claim.estimate = estimate(claim.scenario);
    const auto& rig = *claim.scenario.setUp.rig;
    const bool raisesLimit = claim.estimate->placement.limit == Limit::FitsIfRaised;
    claim.needsMoreMemory = !raisesLimit && !claim.estimate->expected;
    if (raisesLimit || claim.needsMoreMemory) {
        auto roomy = withAmpleMemory(inputs);
        if (raisesLimit)
            roomy.set(Field::UsableGib, *rig.raisedLimit() / gibibyte);
        claim.scenario = resolve(roomy, knowledge).value();
        claim.estimate = estimate(claim.scenario);
    }
    if (!claim.estimate->expected) {
        claim.estimate.reset();
        return claim;
    }
    claim.utilisation = claim.implied / claim.estimate->bandwidth;
    claim.verdict = verdictOf(claim.tps, claim.scenario.setUp, *claim.estimate);
    if (claim.verdict == ClaimVerdict::High || claim.verdict == ClaimVerdict::AboveCeiling)
        offerMtp(claim);
    if (claim.verdict == ClaimVerdict::AboveCeiling)
        explain(claim);
    return claim;
}

} // namespace tokenline
