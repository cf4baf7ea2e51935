#pragma once

#include "core/estimate/estimate.h"
#include "core/inputs/inputs.h"

namespace tokenline {

/// The named results that the command line, batches and documents share.
enum class Output {
    CeilingTps,
    Tps70,
    Tps50,
    ExpectedTps,
    LowTps,
    HighTps,
    TotalTps,
    PrefillTps,
    FirstTokenSeconds,
    ReplySeconds,
    ModelBytes,
    ReadBytes,
    CacheBytes,
    NeededBytes,
    UsableBytes,
    Fit
};
template <>
inline constexpr auto namesOf<Output> =
    nameList("ceiling_tps", "tps_70", "tps_50", "expected_tps", "low_tps", "high_tps", "total_tps", "prefill_tps",
             "first_token_s", "reply_s", "model_bytes", "read_bytes", "cache_bytes", "needed_bytes", "usable_bytes",
             "fit");

/// Blank where a result does not exist.
using Outputs = EnumArray<Output, Inputs::Value>;

Outputs outputsOf(const Hardware& hardware, const ModelProfile& model, const Work& work, const Estimate& estimate);

inline Outputs outputsOf(const Scenario& scenario)
{
    return outputsOf(scenario.hardware, scenario.model, scenario.work, estimate(scenario));
}

} // namespace tokenline
