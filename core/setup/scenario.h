#pragma once

#include "core/calibration/calibration.h"
#include "core/catalogue/catalogue.h"
#include "core/inputs/fields.h"
#include "core/sizes/profile.h"

namespace tokenline {

/// A memory and the processor that reads it.
struct Engine {
    Bandwidth bandwidth;
    double vectorFlops = 0;
    double matrixFlops = 0;
    Tuning tuning;
};

/// One or more alike devices. Memory is per device, and 0 where it is unknown.
struct Cards {
    DevicePtr preset; ///< Null for a typed device.
    double count = 1;
    Bytes memory;
    Bytes usable;
    MemoryRule memoryRule = MemoryRule::Card;
    Engine engine;

    bool isTyped() const { return !preset || preset->isTyped(); }
};

/// The computer around discrete cards.
struct Host {
    Bytes memory;
    Bytes usable;
    Engine engine;
};

struct Hardware {
    std::vector<Cards> cards;
    std::optional<Host> host;
    Runtime runtime = Runtime::LlamaCpp;
    Backend backend = Backend::Cuda;
    Spreads spreads{};

    double cardCount() const;
    Bytes memory() const;
    Bytes usable() const;
    bool knowsMemory() const;
    bool canSpill() const { return host && (runtime == Runtime::LlamaCpp || runtime == Runtime::Ollama); }

    /// The share of the model that one of these cards takes: in proportion to its memory, as llama.cpp deals it out.
    double shareOf(const Cards& group) const;
    /// The rate at which the cards together can read the model.
    Bandwidth bandwidth(Split split) const;
};

struct Work {
    double context = 0;
    std::optional<Bytes> typedCache; ///< Of all sequences together.
    CacheType cacheType = CacheType::F16;
    double sequences = 1;
    double promptTokens = 512;
    double replyTokens = 512;
    bool flashAttention = true;
    Split split = Split::Layer;
    LayerPolicy policy = LayerPolicy::Auto;
    std::optional<double> gpuLayers; ///< Overrides the policy; counts the output layer.
    double cpuExpertLayers = 0;
};

/// Inputs with every preset looked up and every default filled in.
struct Scenario {
    Hardware hardware;
    ModelProfile model;
    Work work;
    ModelPtr modelPreset; ///< Null for a typed model.
    QuantisationPtr quantisation;
};

/// Of all sequences.
Bytes cacheAllocated(const ModelProfile& model, const Work& work);
Bytes cacheRead(const ModelProfile& model, const Work& work);

} // namespace tokenline
