#include "core/calibration/pools.h"

#include <cmath>

namespace tokenline {
namespace {

/// Experts, sliding layers, recurrent layers, a latent cache and look-up tables.
constexpr std::string_view designLetters = "ESRLT";

std::string designName(const Kinship& kinship)
{
    std::string name;
    for (std::size_t bit = 0; bit < designLetters.size(); ++bit)
        if ((kinship.design >> bit & 1U) != 0)
            name += designLetters[bit];
    return name.empty() ? "plain" : name;
}

std::string nameAt(Level level, std::initializer_list<std::string_view> words)
{
    std::string name(nameOf(level));
    for (const auto word : words)
        if (!word.empty())
            name.append(" ").append(word);
    return name;
}

std::string_view kernelsName(Runtime runtime)
{
    return rulesOf(runtime).usesGgml ? "" : nameOf(kernelsOf(runtime));
}

} // namespace

Runtime kernelsOf(Runtime runtime)
{
    return rulesOf(runtime).usesGgml ? Runtime::LlamaCpp : rulesOf(runtime).calibratedAs;
}

PoolNames hardwarePools(const Device* device, Runtime runtime, Backend backend)
{
    PoolNames names;
    const auto name = [&](Level level, std::initializer_list<std::string_view> words) {
        names[level] = nameAt(level, words);
    };
    const auto backendName = nameOf(backend);
    name(Level::Backend, {backendName});
    // CPUs have nothing to learn from GPUs, nor from what sets Ollama apart on them.
    const bool isGpu = backend != Backend::Cpu;
    if (isGpu)
        name(Level::All, {});
    if (isGpu && runtime != Runtime::LlamaCpp)
        name(Level::Runtime, {nameOf(rulesOf(runtime).calibratedAs)});
    if (isGpu && (!device || device->isTyped())) {
        // A typed device is taken for the usual kind of its back end.
        using enum Backend;
        constexpr auto usualVendors = paired<Backend, std::string_view>(
            {{Cuda, "NVIDIA"}, {Metal, "Apple"}, {Rocm, "AMD"}, {Vulkan, "AMD"}, {Sycl, "Intel"}, {Cpu, ""}});
        name(Level::Kind, {backend == Backend::Metal ? nameOf(DeviceKind::Unified) : "GDD"});
        name(Level::Vendor, {backendName, usualVendors[backend]});
    } else if (device && (isGpu || device->kind == DeviceKind::Cpu)) {
        const auto memory = std::string_view(device->memoryType).substr(0, 3);
        name(Level::Kind, {device->isDiscrete() ? memory : nameOf(device->kind)});
        name(Level::Vendor, {backendName, device->vendor});
        if (!device->architecture.empty()) {
            name(Level::Family, {device->architecture});
            name(Level::Architecture, {backendName, device->architecture});
        }
        name(Level::Chip, {device->id});
        name(Level::Device, {kernelsName(runtime), backendName, device->id});
    }
    return names;
}

PoolNames modelPools(const ModelProfile& model, std::string_view quantisation, Runtime runtime, Backend backend)
{
    PoolNames names;
    const auto kernels = kernelsName(runtime);
    // ggml's mixes all go through the same few kernels, whereas each format of the others has its own.
    if (!kernels.empty())
        names[Level::Format] = nameAt(Level::Format, {kernels, quantisation});
    if (model.assumedShape)
        return names;
    const auto kinship = kinshipOf(model);
    const auto design = designName(kinship);
    const auto family = design + ' ' + std::to_string(kinship.vocabulary) + 'k';
    const auto size = std::to_string(kinship.layers) + 'x' + std::to_string(kinship.hidden);
    names[Level::Lineage] = nameAt(Level::Lineage, {family});
    names[Level::Design] = nameAt(Level::Design, {kernels, nameOf(backend), design});
    names[Level::ModelFamily] = nameAt(Level::ModelFamily, {kernels, nameOf(backend), family});
    names[Level::Shape] = nameAt(Level::Shape, {kernels, nameOf(backend), family, size});
    return names;
}

Kinship kinshipOf(const ModelProfile& model)
{
    // Padding makes the vocabularies of one tokeniser differ a little.
    constexpr int thousandsInAStep = 4;
    constexpr double largest = 1e9;
    const auto whole = [](double value) { return static_cast<int>(std::lround(std::min(value, +largest))); };
    Kinship kinship{.vocabulary = thousandsInAStep * whole(model.vocab / 1000 / thousandsInAStep),
                    .layers = whole(model.layers),
                    .hidden = whole(model.hidden)};
    const std::array<bool, designLetters.size()> has{model.hasExperts(), model.sliding.readValues > 0,
                                                     model.recurrentLayers > 0, model.latentAttention,
                                                     model.tableShare > 0};
    for (std::size_t bit = 0; bit < has.size(); ++bit)
        kinship.design |= has.at(bit) ? 1U << bit : 0;
    return kinship;
}

} // namespace tokenline
