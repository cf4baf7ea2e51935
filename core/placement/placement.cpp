#include "core/placement/placement.h"

#include "core/base/bisect.h"
#include "core/placement/team.h"

namespace tokenline {
namespace {

constexpr double tightAbove = 0.96;
constexpr double floatBytes = 4;
// Kernels and library workspace that each card loads on top of the compute buffer.
constexpr Bytes cardWorkspace = mebibyte * 100;

/// What vLLM and SGLang keep back on each card for activations and graphs, going by their start-up logs.
Bytes serverReserve(const SetUp& setUp)
{
    constexpr double referenceWidth = 4096;
    constexpr Bytes atReferenceWidth = gibibyte * 0.5;
    constexpr Bytes rocmLibraries = gibibyte * 2;
    return atReferenceWidth * std::max(1.0, setUp.model.hidden / referenceWidth) +
           (setUp.rig->backend == Backend::Rocm ? rocmLibraries : Bytes());
}

/// MLX reads a prompt in steps, and for heads too wide for its fused attention it holds each step's scores.
Bytes unfusedScores(const ModelProfile& model, double context)
{
    constexpr double widestFusedHead = 128;
    constexpr double stepTokens = 2048;
    constexpr double scoreBytes = 2;
    return {model.headWidth() <= widestFusedHead ? 0 : context * model.heads * stepTokens * scoreBytes};
}

Bytes computeBuffer(const SetUp& setUp, double width)
{
    return {setUp.settings.microBatch * floatBytes * (width + 4 * setUp.model.hidden)};
}

Bytes runtimeBuffers(const SetUp& setUp, const Job& job, const Team& team)
{
    const auto& model = setUp.model;
    const auto& settings = setUp.settings;
    if (settings.memoryShare > 0)
        return serverReserve(setUp) * team.count();
    // The largest tensor of a batch is the logits or, without flash attention, the attention scores.
    const double scores = settings.flashAttention ? job.context : job.context * (model.heads + 1);
    // Layers come whole, so each boundary between cards strands half of one on average.
    const Bytes stranded{team.splitsTensors() ? 0 : (model.bytes.layers + model.bytes.experts) / model.layers / 2};
    const Bytes heldScores = setUp.rig->rules().holdsAttentionScores ? unfusedScores(model, job.context) : Bytes();
    return computeBuffer(setUp, std::max(model.vocab, scores)) + cardWorkspace + heldScores +
           (computeBuffer(setUp, scores) + cardWorkspace + stranded) * (team.count() - 1);
}

/// The drafter's weights, its own cache, and a compute buffer for the mask over it.
Bytes draftMemory(const SetUp& setUp, const Job& job)
{
    const auto& settings = setUp.settings;
    if (!settings.draft)
        return {};
    const auto& model = settings.draft->model;
    return settings.draft->weights +
           cacheAllocated(model, job.context, settings.cacheType, settings.microBatch) * sequencesOf(setUp, job) +
           computeBuffer(setUp, job.context);
}

HostShares withGpuLayers(double gpuLayers, const ModelProfile& model)
{
    const double share = std::clamp(1 - (gpuLayers - 1) / model.layers, 0.0, 1.0);
    return {share, share, gpuLayers > 0 ? 0.0 : 1.0};
}

HostShares chosenShares(const SetUp& setUp)
{
    const auto& model = setUp.model;
    const auto& settings = setUp.settings;
    if (!setUp.rig->canSpill())
        return {};
    if (setUp.rig->backend == Backend::Cpu)
        return withGpuLayers(0, model);
    auto shares = settings.gpuLayers ? withGpuLayers(*settings.gpuLayers, model) : HostShares();
    const double dense = leadingDenseLayers(model);
    shares.experts = std::clamp((settings.cpuExpertLayers - dense) / (model.layers - dense), shares.experts, 1.0);
    return shares;
}

/// Moves whole layers' experts, and then whole layers, until `excess` bytes are gone.
HostShares spilled(Bytes excess, const ModelProfile& model, Bytes cache)
{
    const auto inWhole = [](double share, double layers) { return std::ceil(share * layers) / layers; };
    if (excess.value <= model.bytes.experts)
        return {.experts = std::min(
                    1.0, inWhole(excess.value / model.bytes.experts, model.layers - leadingDenseLayers(model)))};
    const double share =
        inWhole((excess.value - model.bytes.experts) / (model.bytes.layers + cache.value), model.layers);
    return {.layers = std::min(1.0, share),
            .experts = model.hasExperts() ? 1 : std::min(1.0, share),
            .output = share > 1 ? 1.0 : 0.0};
}

void share(Placement& placement, const HostShares& host, const SetUp& setUp, const Job& job, const Team& team)
{
    const auto& model = setUp.model;
    const Bytes cache = cacheAllocated(setUp, job);
    // ggml leaves look-up tables in the computer's memory, where it has one of its own.
    const Bytes lookup{setUp.rig->canSpill() && setUp.rig->hasCards() ? 0 : model.bytes.lookup};
    const Bytes vision = setUp.settings.vision ? model.projector : Bytes();
    const Bytes draft = draftMemory(setUp, job);
    placement.host = host;
    placement.onDevice = {
        .weights = Bytes{host.onDevice(model.bytes).total()} + lookup,
        .cache = cache * ((1 - host.layers) * team.cacheCopies()),
        .buffers = runtimeBuffers(setUp, job, team) * (1 - host.output),
        .vision = vision * (1 - host.output),
        .draft = draft * (1 - host.output),
    };
    placement.onHost = {.weights = {host.onHost(model.bytes).total()},
                        .cache = cache * host.layers,
                        .vision = vision * host.output,
                        .draft = draft * host.output};
}

Limit limitOf(const Rig& rig, const Placement& placement, const Team& team)
{
    const auto raised = rig.raisedLimit();
    const Bytes needed = placement.needed.total();
    if (!raised || needed <= sumOver(team.banks(), &Bank::free))
        return Limit::Immaterial;
    if (placement.staysOnDevice())
        return needed <= sumOver(team.banks(), &Bank::memory) ? Limit::FitsAsRaised : Limit::Immaterial;
    return placement.overflows() && needed <= *raised * team.count() ? Limit::FitsIfRaised : Limit::Immaterial;
}

Placement placeOn(const Team& team, const SetUp& setUp, const Job& job)
{
    const auto& rig = *setUp.rig;
    Placement placement;
    share(placement, chosenShares(setUp), setUp, job, team);
    placement.needed = placement.onDevice;
    if (!rig.knowsMemory())
        return placement;

    placement.usable = team.usable();
    const Bytes excess = placement.needed.total() - placement.usable;
    const bool maySpill = rig.canSpill() && setUp.settings.policy == LayerPolicy::Auto && !setUp.settings.gpuLayers;
    if (excess.value > 0 && maySpill)
        share(placement, spilled(excess, setUp.model, placement.needed.cache), setUp, job, team);

    if ((excess.value > 0 && !maySpill) || hostShortfall(rig, placement).value > 0)
        placement.verdict = Verdict::TooLarge;
    else if (placement.host.any())
        placement.verdict = Verdict::Spills;
    else
        placement.verdict = placement.needed.total() > placement.usable * tightAbove ? Verdict::Tight : Verdict::Fits;
    placement.limit = limitOf(rig, placement, team);
    return placement;
}

} // namespace

Placement place(const SetUp& setUp, const Job& job)
{
    const auto& rig = *setUp.rig;
    if (const double most = rig.rules().oneCardShare; most > 0 && rig.knowsMemory() && countOf(rig.banks) > 1) {
        const Team one(setUp, true);
        auto alone = placeOn(one, setUp, job);
        alone.isOnOneCard = true;
        if (alone.staysOnDevice() && alone.needed.total() <= rig.typedUsable.value_or(one.banks()[0].free) * most)
            return alone;
    }
    return placeOn(Team(setUp, false), setUp, job);
}

Bytes hostShortfall(const Rig& rig, const Placement& placement)
{
    if (!placement.host.any())
        return {};
    const Bytes held = placement.onHost.total() + (rig.cpu->sharesMemory ? placement.onDevice.total() : Bytes());
    return std::max(Bytes(), held - rig.cpu->free);
}

double leadingDenseLayers(const ModelProfile& model)
{
    // Where more than a few layers lack experts, they alternate with those that have them.
    const double dense = model.layers - model.expertLayers;
    return dense <= model.layers / 4 ? dense : 0;
}

double cpuExpertLayersOf(const ModelProfile& model, const HostShares& host)
{
    const double dense = leadingDenseLayers(model);
    return host.experts > 0 ? std::round(dense + host.experts * (model.layers - dense)) : 0;
}

std::optional<double> longestContext(const SetUp& setUp, Job job, Verdict worst)
{
    if (!setUp.rig->knowsMemory() || job.typedCache)
        return std::nullopt;
    const auto holds = [&](double context) {
        job.context = context;
        return place(setUp, job).verdict <= worst;
    };
    constexpr double withoutALimit = 1 << 20;
    const double limit = setUp.model.maxContext > 0 ? setUp.model.maxContext : withoutALimit;
    if (!holds(0))
        return std::nullopt;
    return holds(limit) ? limit : lastWholeWhere(0, limit, holds);
}

} // namespace tokenline
