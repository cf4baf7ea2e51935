#pragma once

#include "core/speed/costs.h"

namespace tokenline {

/// The calibrated prediction, for each user.
struct Expected {
    Costs costs{};
    Seconds tpot;
    Seconds slowTpot; ///< With `fastTpot`, the range that holds 80% of real runs.
    Seconds fastTpot;
    Seconds firstToken; ///< Of the user in the middle, when all ask at once.
    Seconds reply;      ///< From the first token to the last.
    double prefillTps = 0;
    Evidence evidence = Evidence::None;
    int runs = 0;
    Doubts doubts{};
    double draftGain = 1;                 ///< Against the same set-up without speculation.
    EnumArray<Phase, Adjustment> learned; ///< From the user's own runs. The figures include it.

    double tps() const { return perSecond(tpot); }
    double lowTps() const { return perSecond(slowTpot); }
    double highTps() const { return perSecond(fastTpot); }
    Seconds turn() const { return firstToken + reply; }
};

/// What the figures alone would not tell.
TOKENLINE_ENUM(Caution, (PastModelLimit, "past-model-limit"), (ContextEnlarged, "context-enlarged"),
               (OneAtATime, "one-at-a-time"), (LimitRaised, "fits-with-limit-raised"),
               (SystemIgnored, "system-ignored"), (SlowerThanWanted, "slower-than-wanted"),
               (PassesCeiling, "passes-ceiling"), (DraftLoses, "speculation-loses"), (HeadsUnknown, "heads-unknown"));

/// Speeds are for each sequence; bytes are for all of them.
struct Estimate {
    Placement placement;
    double sequences = 1;
    Bytes weightsStored;
    Bytes weightsRead;
    Bytes cacheRead;
    Bytes readFromHost; ///< The part of both that the CPU reads.
    Bytes cacheAllocated;
    Bandwidth bandwidth;
    Seconds ceilingTpot;
    std::optional<Expected> expected; ///< Absent when the model is too large to run.
    EnumArray<Caution, bool> cautions{};

    Bytes readBytes() const { return weightsRead + cacheRead; }
    double ceilingTps() const { return perSecond(ceilingTpot); }
};

/// Allocates nothing, so it can be called for a whole catalogue at each step of a slider.
Estimate estimate(const SetUp& setUp, const Job& job);

inline Estimate estimate(const Scenario& scenario)
{
    return estimate(scenario.setUp, scenario.job);
}

/// What a run of this set-up would be compared with others by.
RunTraits traitsOf(const SetUp& setUp, const Job& job, const Costs& costs, Phase phase);

/// The draft length that is expected to be fastest; the set-up must have a draft.
double bestDraftTokens(SetUp setUp, const Job& job);

/// The expected time for a token with the cache still empty and the model placed as it is for the whole job.
Seconds startingTpot(const Scenario& scenario, const Placement& placement);

} // namespace tokenline
