#pragma once

#include "core/catalogue/catalogue.h"
#include "core/sizes/profile.h"

namespace tokenline {

TOKENLINE_ENUM(Split, (Layer, "layer"), (Tensor, "tensor"));

/// What guesses tokens ahead: the model's own heads, heads trained for it, or a smaller model.
TOKENLINE_ENUM(Drafter, (None, "none"), (Mtp, "mtp"), (Eagle, "eagle"), (Dflash, "dflash"), (Model, "model"));

/// The words that `gpu_layers` takes beside a number.
TOKENLINE_ENUM(LayerPolicy, (Auto, "auto"), (All, "all"));

/// The context that a runtime allocates when it is not told, from a size of graphics memory on.
struct ContextStep {
    Bytes from;
    double tokens;
};

/// How one runtime behaves under its default settings.
struct RuntimeRules {
    std::string_view title;
    Runtime calibratedAs;

    // What it loads and drives.
    std::vector<FileFormat> formats; ///< Its own first.
    std::string_view usualQuantisation;
    bool prefersNativeExperts = false; ///< Serves gpt-oss as MXFP4.
    std::vector<Backend> backends;
    bool needsRecentGpu = false;
    bool skipsIntegratedGraphics = false;
    bool runsOnWindows = true;
    bool loadsVision = false;

    // Speculation.
    std::vector<Drafter> drafters; ///< Those that its own command starts. Programs built on it have others.
    std::string_view draftQuantisation;

    // Its cache.
    std::vector<CacheType> cacheTypes;
    bool quantisesSlidingCache = true;
    std::vector<ContextStep> usualContexts;

    // Several cards.
    std::vector<Split> splits; ///< The one that it prefers first.
    bool needsEqualShards = false;
    double oneCardShare = 0; ///< A model that fits this share of one card stays on it.

    // Memory.
    /// Runs on ggml, which spills to the CPU, and whose flash attention can be turned off.
    bool usesGgml = false;
    bool takesGgmlFlags = false;       ///< Expert layers and the micro-batch can be set.
    Bytes margin;                      ///< Left free on each device when it places layers by itself.
    double memoryShare = 0;            ///< Of each card, taken up front; 0 if it allocates only what it needs.
    bool holdsAttentionScores = false; ///< Has no fused attention for wide heads, so long prompts raise its peak.
};

const RuntimeRules& rulesOf(Runtime runtime);

// A null device stands for a typed one, which may be anything.

/// The usual one first; empty where the runtime cannot drive these devices.
std::vector<Backend> backendsFor(const std::vector<DevicePtr>& devices, Runtime runtime);
std::vector<Runtime> runtimesFor(const std::vector<DevicePtr>& devices);
bool isTooOldFor(Runtime runtime, const Device& device);
/// Graphics inside a processor that the runtime passes over unless it is told not to.
bool isSkippedBy(Runtime runtime, const Device& device);

bool loads(Runtime runtime, FileFormat format);
Runtime usualRuntime(FileFormat format);
std::string_view usualQuantisation(Runtime runtime, const Model* model);
/// The commonly published quantisations that the runtime loads, largest first.
std::vector<QuantisationPtr> commonQuantisations(const Catalogue& catalogue, Runtime runtime);

/// The depth at which speeds are given when nothing says otherwise.
inline constexpr double usualDepth = 4096;
/// What it allocates when it is not told, within the model's limit if that is known.
double usualContext(Runtime runtime, Bytes graphicsMemory, double modelLimit);

} // namespace tokenline
