#pragma once

#include "core/placement/placement.h"

namespace tokenline {

/// Where the time for one token goes.
TOKENLINE_ENUM(Cost, (Weights, "weights"), (Arithmetic, "arithmetic"), (Overhead, "overhead"), (Cache, "cache"),
               (Attention, "attention"), (SystemRam, "system_ram"), (Handover, "handover"));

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
Costs decodeCosts(const SetUp& setUp, const Job& job, const Placement& placement);

/// Reading one sequence's prompt on top of what is cached.
Seconds prefillTime(const SetUp& setUp, const Job& job, const Placement& placement);

} // namespace tokenline
