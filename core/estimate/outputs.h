#pragma once

#include "core/estimate/estimate.h"
#include "core/inputs/inputs.h"

namespace tokenline {

/// The named results that the command line, batches, tables and lessons share.
TOKENLINE_ENUM(Output, (CeilingTps, "ceiling_tps"), (Tps70, "tps_70"), (Tps50, "tps_50"), (ExpectedTps, "expected_tps"),
               (LowTps, "low_tps"), (HighTps, "high_tps"), (TotalTps, "total_tps"), (PrefillTps, "prefill_tps"),
               (FirstTokenSeconds, "first_token_s"), (ReplySeconds, "reply_s"), (ModelBytes, "model_bytes"),
               (ReadBytes, "read_bytes"), (CacheBytes, "cache_bytes"), (NeededBytes, "needed_bytes"),
               (UsableBytes, "usable_bytes"), (Fit, "fit"), (TurnSeconds, "turn_s"), (Cautions, "cautions"),
               (Command, "command"), (Tier, "tier"));

/// What an output measures. A size is shown in GB, and memory in GiB.
enum class Measure { Speed, Time, Size, Memory, Text };

Measure measureOf(Output output);

/// In tokens/s, seconds or bytes. Absent for text, and where the result does not exist.
std::optional<double> figureOf(Output output, const Estimate& estimate);

/// As files hold them: rounded, and blank where a result does not exist.
using Outputs = EnumArray<Output, Inputs::Value>;
Outputs outputsOf(const Scenario& scenario);

} // namespace tokenline
