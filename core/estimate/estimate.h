#pragma once

#include "core/speed/costs.h"

namespace tokenline {

/// The calibrated prediction.
struct Expected {
    Costs costs{};
    Seconds tpot;
    Seconds slowTpot; ///< With `fastTpot`, the range that holds 80% of real runs.
    Seconds fastTpot;
    Seconds firstToken;
    Seconds wholeReply;
    double prefillTps = 0;
    Evidence evidence = Evidence::None;
    int runs = 0;
    Doubts doubts{};

    double tps() const { return perSecond(tpot); }
    double lowTps() const { return perSecond(slowTpot); }
    double highTps() const { return perSecond(fastTpot); }
};

/// Speeds are for each sequence; bytes are for all of them.
struct Estimate {
    Placement placement;
    Bytes weightsRead;
    Bytes cacheRead;
    Bytes readFromHost; ///< The part of both that comes from system RAM.
    Bytes cacheAllocated;
    Bandwidth bandwidth;
    Seconds ceilingTpot;
    std::optional<Expected> expected; ///< Absent when the model is too large to run.
    bool pastMaxContext = false;      ///< Counting the prompt too, where it is longer than the default.

    Bytes readBytes() const { return weightsRead + cacheRead; }
    double ceilingTps() const { return perSecond(ceilingTpot); }
};

/// Allocates nothing, so it can be called for a whole catalogue at each step of a slider.
Estimate estimate(const Hardware& hardware, const ModelProfile& model, const Work& work);

inline Estimate estimate(const Scenario& scenario)
{
    return estimate(scenario.hardware, scenario.model, scenario.work);
}

/// The expected time for a token with the cache still empty and the model placed as it is for the full context.
Seconds startingTpot(const Scenario& scenario, const Placement& placement);

} // namespace tokenline
