#pragma once

#include "core/estimate/estimate.h"
#include "core/inputs/inputs.h"

namespace tokenline {

/// The named results that the command line, batches and documents share.
TOKENLINE_ENUM(Output, (CeilingTps, "ceiling_tps"), (Tps70, "tps_70"), (Tps50, "tps_50"), (ExpectedTps, "expected_tps"),
               (LowTps, "low_tps"), (HighTps, "high_tps"), (TotalTps, "total_tps"), (PrefillTps, "prefill_tps"),
               (FirstTokenSeconds, "first_token_s"), (ReplySeconds, "reply_s"), (ModelBytes, "model_bytes"),
               (ReadBytes, "read_bytes"), (CacheBytes, "cache_bytes"), (NeededBytes, "needed_bytes"),
               (UsableBytes, "usable_bytes"), (Fit, "fit"));

/// Blank where a result does not exist.
using Outputs = EnumArray<Output, Inputs::Value>;

Outputs outputsOf(const Hardware& hardware, const ModelProfile& model, const Work& work, const Estimate& estimate);

inline Outputs outputsOf(const Scenario& scenario)
{
    return outputsOf(scenario.hardware, scenario.model, scenario.work, estimate(scenario));
}

} // namespace tokenline
