#pragma once

#include "core/setup/set_up.h"

namespace tokenline {

TOKENLINE_ENUM(Verdict, (Fits, "fits"), (Tight, "tight"), (Spills, "spills"), (TooLarge, "too-large"));

/// What the system's limit on unified memory has to do with the verdict.
enum class Limit { Immaterial, FitsIfRaised, FitsAsRaised };

/// The shares of the model that the CPU works on.
struct HostShares {
    double layers = 0; ///< Whole layers, with their cache.
    double experts = 0;
    double output = 0;

    bool any() const { return layers > 0 || experts > 0 || output > 0; }
    WeightGroups onHost(const WeightGroups& all) const
    {
        return {.output = all.output * output, .layers = all.layers * layers, .experts = all.experts * experts};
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
    Bytes vision;
    Bytes draft;

    Bytes total() const { return weights + cache + buffers + vision + draft; }
};

struct Placement {
    HostShares host;
    MemoryUse needed;               ///< What the devices are asked to hold, before any automatic spill.
    MemoryUse onDevice;             ///< After it.
    MemoryUse onHost;               ///< Moved there by choice or by a spill.
    Bytes usable;                   ///< By this runtime, on all the devices in use.
    std::optional<Verdict> verdict; ///< Absent when the memory is unknown.
    Limit limit = Limit::Immaterial;
    bool isOnOneCard = false; ///< The runtime leaves the others idle.

    bool runs() const { return verdict != Verdict::TooLarge; }
    bool staysOnDevice() const { return runs() && !host.any(); }
    bool overflows() const { return verdict && needed.total() > usable; }
};

Placement place(const SetUp& setUp, const Job& job);

/// By how much the CPU's memory falls short of its part; 0 if it does not.
Bytes hostShortfall(const Rig& rig, const Placement& placement);

/// The layers before the first that has experts. llama.cpp's count of expert layers in RAM includes them.
double leadingDenseLayers(const ModelProfile& model);
/// The `cpu_moe_layers` that puts this share of the experts in RAM.
double cpuExpertLayersOf(const ModelProfile& model, const HostShares& host);

/// The most tokens of context, up to the model's own limit, whose verdict is no worse than `worst`.
std::optional<double> longestContext(const SetUp& setUp, Job job, Verdict worst = Verdict::Tight);

} // namespace tokenline
