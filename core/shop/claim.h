#pragma once

#include "core/shop/shop.h"

namespace tokenline {

TOKENLINE_ENUM(ClaimVerdict, (Typical, "typical"), (High, "high"), (Low, "low"), (AboveCeiling, "above-ceiling"));

TOKENLINE_ENUM(Explanation, (PromptSpeed, "prompt-speed"), (BatchTotal, "batch-total"), (MixtureOfExperts, "moe"),
               (SpeculativeDecoding, "speculative-decoding"), (GpuInUse, "gpu-in-use"),
               (ShorterContext, "shorter-context"), (WithMtp, "mtp"));

/// A reported speed, worked back to what it would take.
struct Claim {
    double tps = 0;
    Scenario scenario; ///< On a stand-in where no machine is named.
    Bytes readBytes;
    Bandwidth implied;
    std::optional<Estimate> estimate; ///< These three need a machine.
    std::optional<double> utilisation;
    std::optional<ClaimVerdict> verdict;
    bool needsMoreMemory = false; ///< The machine is judged as if it had enough.
    /// Those that fit the numbers, each with its figure: a speed, a number of users, a share or a bandwidth.
    std::vector<std::pair<Explanation, double>> explanations;
    /// The machines whose range reaches the speed, the most modest first. They point into the shop.
    std::vector<const Listing*> capable;

    bool isPlausibleWithMtp() const { return !explanations.empty() && explanations[0].first == Explanation::WithMtp; }
};

Result<Claim> checkClaim(const Inputs& inputs, const Knowledge& knowledge, Shop& shop);

} // namespace tokenline
