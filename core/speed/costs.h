#pragma once

#include "core/estimate/placement.h"

namespace tokenline {

/// Where the time for one token goes.
enum class Cost { Weights, Arithmetic, Overhead, Cache, Attention, SystemRam, Handover };
template <>
inline constexpr auto namesOf<Cost> =
    nameList("weights", "arithmetic", "overhead", "cache", "attention", "system_ram", "handover");

struct Costs : EnumArray<Cost, Seconds> {
    Seconds total() const
    {
        Seconds sum;
        for (const Seconds part : *this)
            sum += part;
        return sum;
    }
    Cost bottleneck() const { return static_cast<Cost>(std::max_element(begin(), end()) - begin()); }
};

/// One step of generation, which gives each sequence a token.
Costs decodeCosts(const Hardware& hardware, const ModelProfile& model, const Work& work, const HostShares& host);

/// Reading one sequence's prompt on top of its context.
Seconds prefillTime(const Hardware& hardware, const ModelProfile& model, const Work& work, const HostShares& host);

} // namespace tokenline
