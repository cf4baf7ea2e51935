#pragma once

#include "core/setup/scenario.h"

namespace tokenline {

TOKENLINE_ENUM(Verdict, (Fits, "fits"), (Tight, "tight"), (Spills, "spills"), (TooLarge, "too-large"));

/// The shares of the model that live in system RAM.
struct HostShares {
    double layers = 0; ///< Whole layers, with their cache.
    double experts = 0;
    double output = 0;

    bool any() const { return layers > 0 || experts > 0 || output > 0; }
    WeightGroups onHost(const WeightGroups& all) const
    {
        return {0, all.output * output, all.layers * layers, all.experts * experts};
    }
    WeightGroups onDevice(const WeightGroups& all) const
    {
        return HostShares{1 - layers, 1 - experts, 1 - output}.onHost(all);
    }
};

struct MemoryUse {
    Bytes weights;
    Bytes cache;
    Bytes buffers;

    Bytes total() const { return weights + cache + buffers; }
};

struct Placement {
    HostShares host;
    MemoryUse needed;               ///< What the device is asked to hold, before any automatic spill.
    Bytes inSystemRam;              ///< Moved there by choice or by a spill.
    std::optional<Verdict> verdict; ///< Absent when the memory is unknown.

    bool runs() const { return verdict != Verdict::TooLarge; }
    bool staysOnDevice() const { return runs() && !host.any(); }
};

Placement place(const Hardware& hardware, const ModelProfile& model, const Work& work);

/// The most tokens of context, up to the model's own limit, whose verdict is no worse than `worst`.
std::optional<double> longestContext(const Hardware& hardware, const ModelProfile& model, Work work,
                                     Verdict worst = Verdict::Tight);

} // namespace tokenline
