#pragma once

#include "core/facts/ratings.h"
#include "core/setup/draft.h"
#include "core/setup/job.h"
#include "core/setup/rig.h"

namespace tokenline {

struct RuntimeSettings {
    CacheType cacheType = CacheType::F16;
    bool flashAttention = true;
    Split split = Split::Layer;
    LayerPolicy policy = LayerPolicy::Auto;
    std::optional<double> gpuLayers; ///< Overrides the policy; counts the output layer.
    double cpuExpertLayers = 0;      ///< From the first layer on, whether or not it has experts.
    double microBatch = usualMicroBatch;
    double memoryShare = 0; ///< Of each card, where the runtime takes one.
    bool vision = false;
    bool servesOneAtATime = false;
    bool skipsThinking = false; ///< Of a model that would think unless it is told not to.
    std::optional<Draft> draft; ///< Absent without speculation.
    bool learns = true;         ///< From the user's own runs.
};

/// A machine, a model and its quantisation, and a runtime with its settings.
struct SetUp {
    RigPtr rig;
    ModelProfile model;
    ModelPtr modelPreset; ///< Null for a typed model.
    QuantisationPtr quantisation;
    RuntimeSettings settings;
    Tuning modelTuning;       ///< Factors on the devices' constants.
    std::optional<Tier> tier; ///< Of the model as it is quantised; absent if it is not rated.
};

/// Inputs with every preset looked up and every default filled in.
struct Scenario {
    SetUp setUp;
    Job job;
};

/// The users whose tokens are generated together; the others wait.
inline double sequencesOf(const SetUp& setUp, const Job& job)
{
    return setUp.settings.servesOneAtATime ? 1 : job.users;
}

/// For each sequence: one, and any draft.
inline double mostTokensPerPass(const SetUp& setUp)
{
    return setUp.settings.draft ? setUp.settings.draft->tokens + 1 : 1;
}

// Of all sequences.
Bytes cacheAllocated(const SetUp& setUp, const Job& job);
Bytes cacheRead(const SetUp& setUp, const Job& job);

/// Weights and cache, for one step of generation.
inline Bytes bytesRead(const SetUp& setUp, const Job& job)
{
    return setUp.model.readBytes() + cacheRead(setUp, job);
}

} // namespace tokenline
