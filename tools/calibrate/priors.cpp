#include "tools/calibrate/priors.h"

namespace tokenline::calibrate {
namespace {

/// Where a constant differs from pool to pool.
enum class Varies { Widely, Slightly, ByKernels };

struct Prior {
    double onGpu = 1;
    double onCpu = 1;
    double onServers = 1; ///< A factor for vLLM and SGLang, which do more of their work on the matrix units.
    double doubt = 0;     ///< About the first two, as a logarithm.
    Varies varies = Varies::Widely;
};

// In the units of core/calibration/terms.h.
constexpr auto priors = [] {
    using enum Term;
    using enum Varies;
    return paired<Term, Prior>({
        {WeightLoss, {0.1, 0.05, 1, 0.5, Widely}},
        {ExpertLoss, {0.05, 0.15, 1, 0.7, Widely}},
        {UnpackOps, {16, 0.8, 0.5, 1, Widely}},
        {BrainFloatOps, {0.5, 0.5, 1, 1, ByKernels}},
        {SuperblockOps, {0.2, 0.3, 1, 0.7, Widely}},
        {CodebookOps, {1, 1, 1, 0.6, ByKernels}},
        {BatchVectorOps, {3.5, 1, 0.4, 0.5, Widely}},
        {BatchMatrixOps, {35, 4, 0.3, 0.7, Widely}},
        {ExpertSpread, {4, 4, 1, 0.7, ByKernels}},
        {DraftSpread, {1.5, 1.5, 1, 0.6, ByKernels}},
        {TokenCost, {2e-4, 3e-4, 1, 1, Widely}},
        {SequenceCost, {5e-5, 5e-5, 1, 1, ByKernels}},
        {LayerCost, {6e-5, 6e-5, 1, 1, Widely}},
        {ExpertLayerCost, {3e-5, 1e-4, 1, 1, Widely}},
        {RecurrentLayerCost, {2e-5, 1e-4, 1, 0.6, Widely}},
        {UnfusedLayerCost, {1e-5, 1e-5, 1, 1, Widely}},
        {BatchLaunch, {0.3, 0.1, 1, 0.7, ByKernels}},
        {CacheLoss, {0.15, 0.5, 1, 1, Widely}},
        {AttentionOps, {14, 4, 0.4, 1, Widely}},
        {LatentOps, {1, 1, 1, 0.5, ByKernels}},
        {UnfusedLoss, {0.3, 0.3, 1, 1, Widely}},
        {WideUnpackBytes, {3, 3, 1, 0.4, ByKernels}},
        {CacheUnpackBytes, {0.4, 0.4, 1, 0.7, ByKernels}},
        {CacheUnpackOps, {0.5, 0.5, 1, 0.7, ByKernels}},
        {StateTraffic, {0.7, 0.7, 0.4, 0.5, ByKernels}},
        {VerifyAttention, {0.5, 0.5, 1, 0.5, ByKernels}},
        {VerifyState, {0.4, 0.4, 1, 0.5, ByKernels}},
        {DraftCost, {3e-4, 3e-4, 1, 1, ByKernels}},
        {DraftModelCost, {1.5e-3, 1.5e-3, 1, 0.7, ByKernels}},
        {VerifyCost, {1e-3, 1e-3, 1, 1, ByKernels}},
        {CardHandover, {3e-4, 3e-4, 1, 1, Widely}},
        {HostHandover, {6e-5, 6e-5, 1, 0.7, ByKernels}},
        {TensorSync, {6e-5, 6e-5, 1, 0.7, ByKernels}},
        {FabricSync, {1.5e-5, 1.5e-5, 1, 0.4, ByKernels}},
        {LinkLoss, {0.7, 0.7, 1, 0.7, ByKernels}},
        {FabricLoss, {0.6, 0.6, 1, 0.3, ByKernels}},
        {SlotLoss, {0.5, 0.5, 1, 0.5, ByKernels}},
        {ChannelLoss, {0.25, 0.25, 1, 0.4, ByKernels}},
        {CoreBandwidth, {4e10, 4e10, 1, 0.3, ByKernels}},
        {PrefillOps, {1.5, 1, 1.7, 0.3, Slightly}},
        {PrefillVectorOps, {0.7, 1, 0.1, 1, Widely}},
        {PrefillFloatOps, {1, 1.3, 1, 0.3, Slightly}},
        {PrefillBrainFloatOps, {1, 1, 1, 0.2, Slightly}},
        {PrefillSuperblockOps, {1.1, 1.1, 1, 0.2, Slightly}},
        {PrefillExpertOps, {1.2, 1.1, 1, 0.3, Slightly}},
        {PrefillTile, {15, 2, 1, 1, ByKernels}},
        {PrefillExpertLoad, {60, 4, 1, 1, Widely}},
        {PrefillActivationBytes, {40, 30, 1, 1, Widely}},
        {PrefillRecurrentBytes, {150, 150, 1, 1, Widely}},
        {PrefillAttentionOps, {6, 2, 0.5, 1, Widely}},
        {PrefillScoreBytes, {12, 12, 1, 0.7, ByKernels}},
        {PrefillBatchGrowth, {3, 3, 1, 0.7, ByKernels}},
        {PrefillPipeline, {1, 1, 1, 1, ByKernels}},
        {PrefillLaunch, {1.5, 1, 1, 0.6, ByKernels}},
        {PrefillStart, {2e-3, 2e-3, 1, 1, ByKernels}},
    });
}();

struct LevelPrior {
    double stray = 0;
    double perYear = 0;
    bool setsKernels = false;
};

constexpr auto levels = paired<Level, LevelPrior>({
    {Level::All, {0, 0.25, true}},
    {Level::Backend, {0.55, 0.2, true}},
    {Level::Runtime, {0.6, 0, true}},
    {Level::Kind, {0.2}},
    {Level::Vendor, {0.3}},
    {Level::Family, {0.22}},
    {Level::Architecture, {0.3, 0.25, true}},
    {Level::Chip, {0.17}},
    {Level::Device, {0.17}},
    {Level::Lineage, {0.2}},
    {Level::Design, {0.2}},
    {Level::ModelFamily, {0.2, 0.15, true}},
    {Level::Shape, {0.12}},
    {Level::Format, {0.3}},
});

constexpr double slight = 0.4;
constexpr std::string_view cpuPool = "backend cpu";

double scaleOf(Term term, Level level)
{
    const Varies varies = priors[term].varies;
    if (varies == Varies::ByKernels && !levels[level].setsKernels)
        return 0;
    // Prompts differ far more between builds than between models, whereas a format has its own arithmetic.
    const bool isPromptOfModel = term >= Term::PrefillOps && level >= Level::Lineage;
    if (level == Level::Format)
        return 1;
    return (varies == Varies::Slightly ? slight : 1) * (isPromptOfModel ? slight : 1);
}

} // namespace

double usualFactor(Term term, const std::string& pool)
{
    if (pool == nameOf(Level::All))
        return priors[term].onGpu;
    if (pool == cpuPool)
        return priors[term].onCpu;
    return pool == "runtime vllm" ? priors[term].onServers : 1;
}

double strayOf(Term term, Level level, const std::string& pool)
{
    // Runs on CPUs are few and odd, so they get less say.
    constexpr double cpuShare = 0.5;
    if (pool == cpuPool)
        return priors[term].doubt * cpuShare;
    return level == Level::All ? priors[term].doubt : levels[level].stray * scaleOf(term, level);
}

double strayPerYear(Term term, Level level)
{
    return priors[term].varies == Varies::ByKernels ? 0 : levels[level].perYear * scaleOf(term, level);
}

} // namespace tokenline::calibrate
