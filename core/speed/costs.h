#pragma once

#include "core/placement/placement.h"

namespace tokenline {

/// Where the time for one token goes.
TOKENLINE_ENUM(Cost, (Weights, "weights"), (Arithmetic, "arithmetic"), (Overhead, "overhead"), (Cache, "cache"),
               (Attention, "attention"), (SystemRam, "system_ram"), (Handover, "handover"), (Drafting, "drafting"));

struct Costs : EnumArray<Cost, Seconds> {
    Seconds total() const
    {
        Seconds sum;
        for (const Seconds part : *this)
            sum += part;
        return sum;
    }
    void scale(double factor)
    {
        for (Seconds& part : *this)
            part = part * factor;
    }
    Cost bottleneck() const { return static_cast<Cost>(std::max_element(begin(), end()) - begin()); }
};

/// Giving each sequence one token. With speculation, that is a share of a step which gives several.
Costs decodeCosts(const SetUp& setUp, const Job& job, const Placement& placement);

/// Reading the prompts of this many sequences, each on top of what is cached.
Seconds prefillTime(const SetUp& setUp, const Job& job, const Placement& placement, double prompts = 1);

} // namespace tokenline
