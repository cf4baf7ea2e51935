#include "core/placement/placement.h"

#include <cmath>

namespace tokenline {
namespace {

constexpr double tightAbove = 0.96;
constexpr double microBatch = 512;
constexpr double floatBytes = 4;
// Kernels and library workspace that each card loads on top of the compute buffer.
constexpr Bytes cardWorkspace = mebibyte * 100;

Bytes runtimeBuffers(const Hardware& hardware, const ModelProfile& model, const Work& work)
{
    // The largest tensor of a batch is the logits or, without flash attention, the attention scores.
    const double scores = work.flashAttention ? work.context : work.context * (model.heads + 1);
    const auto computeBuffer = [&](double width) {
        return Bytes{microBatch * floatBytes * (width + 4 * model.hidden)};
    };
    const double otherCards = hardware.cardCount() - 1;
    // Layers come whole, so each boundary between cards strands half of one on average.
    const Bytes stranded{work.split == Split::Layer ? (model.bytes.layers + model.bytes.experts) / model.layers / 2
                                                    : 0};
    return computeBuffer(std::max(model.vocab, scores)) + cardWorkspace +
           (computeBuffer(scores) + cardWorkspace + stranded) * otherCards;
}

HostShares withGpuLayers(double gpuLayers, const ModelProfile& model)
{
    const double share = std::clamp(1 - (gpuLayers - 1) / model.layers, 0.0, 1.0);
    return {share, share, gpuLayers > 0 ? 0.0 : 1.0};
}

HostShares chosenShares(const Hardware& hardware, const ModelProfile& model, const Work& work)
{
    if (!hardware.canSpill())
        return {};
    if (hardware.backend == Backend::Cpu)
        return withGpuLayers(0, model);
    if (work.cpuExpertLayers > 0)
        return {.experts = std::min(1.0, work.cpuExpertLayers / model.layers)};
    return work.gpuLayers ? withGpuLayers(*work.gpuLayers, model) : HostShares{};
}

/// Moves whole layers' experts, and then whole layers, until `excess` bytes are gone.
HostShares spilled(Bytes excess, const ModelProfile& model, Bytes cache)
{
    const auto wholeLayers = [&](double share) { return std::ceil(share * model.layers) / model.layers; };
    if (excess.value <= model.bytes.experts)
        return {.experts = std::min(1.0, wholeLayers(excess.value / model.bytes.experts))};
    const double share = wholeLayers((excess.value - model.bytes.experts) / (model.bytes.layers + cache.value));
    return {.layers = std::min(1.0, share),
            .experts = model.hasExperts() ? 1 : std::min(1.0, share),
            .output = share > 1 ? 1.0 : 0.0};
}

} // namespace

Placement place(const Hardware& hardware, const ModelProfile& model, const Work& work)
{
    const Bytes cache = cacheAllocated(model, work);
    // llama.cpp leaves look-up tables in the computer's memory, where it has one of its own.
    const Bytes lookup{hardware.canSpill() ? 0 : model.bytes.lookup};
    Placement placement{.host = chosenShares(hardware, model, work)};
    auto& host = placement.host;
    placement.needed = {
        .weights = Bytes{host.onDevice(model.bytes).total()} + lookup,
        .cache = cache * (1 - host.layers),
        .buffers = host.output > 0 ? Bytes{} : runtimeBuffers(hardware, model, work),
    };

    const Bytes excess = placement.needed.total() - hardware.usable();
    const bool overflows = hardware.knowsMemory() && excess.value > 0;
    const bool maySpill = hardware.canSpill() && work.policy == LayerPolicy::Auto && !work.gpuLayers;
    if (overflows && maySpill)
        host = spilled(excess, model, cache);
    placement.inSystemRam = Bytes{host.onHost(model.bytes).total()} + cache * host.layers;

    if (!hardware.knowsMemory())
        return placement;
    if ((overflows && !maySpill) || (host.any() && placement.inSystemRam > hardware.host->usable))
        placement.verdict = Verdict::TooLarge;
    else if (host.any())
        placement.verdict = Verdict::Spills;
    else
        placement.verdict = placement.needed.total() > hardware.usable() * tightAbove ? Verdict::Tight : Verdict::Fits;
    return placement;
}

std::optional<double> longestContext(const Hardware& hardware, const ModelProfile& model, Work work, Verdict worst)
{
    if (!hardware.knowsMemory() || work.typedCache)
        return std::nullopt;
    const auto holds = [&](double context) {
        work.context = context;
        return place(hardware, model, work).verdict <= worst;
    };
    double low = 0;
    double high = model.maxContext > 0 ? model.maxContext : 1 << 20;
    if (!holds(low))
        return std::nullopt;
    if (holds(high))
        return high;
    while (high - low > 1) {
        const double middle = std::floor((low + high) / 2);
        (holds(middle) ? low : high) = middle;
    }
    return low;
}

} // namespace tokenline
