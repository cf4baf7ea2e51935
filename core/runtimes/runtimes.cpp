#include "core/runtimes/runtimes.h"

#include "core/base/text.h"

namespace tokenline {
namespace {

EnumArray<Runtime, RuntimeRules> allRules()
{
    using enum Backend;
    using enum CacheType;
    const RuntimeRules llamaCpp{
        .title = "llama.cpp",
        .calibratedAs = Runtime::LlamaCpp,
        .formats = {FileFormat::Gguf},
        .usualQuantisation = "Q4_K_M",
        .backends = {Cuda, Metal, Rocm, Vulkan, Sycl, Cpu},
        .drafters = {Drafter::Mtp, Drafter::Eagle, Drafter::Dflash, Drafter::Model},
        .draftQuantisation = "Q8_0",
        .cacheTypes = {F16, Q8, Q4},
        .splits = {Split::Layer, Split::Tensor},
        .usesGgml = true,
        .takesGgmlFlags = true,
        .margin = mebibyte * 1024,
    };
    const RuntimeRules ollama{
        .title = "Ollama",
        .calibratedAs = Runtime::Ollama,
        .formats = {FileFormat::Gguf},
        .usualQuantisation = "Q4_K_M",
        .prefersNativeExperts = true,
        .backends = {Cuda, Metal, Rocm, Vulkan, Cpu},
        .skipsIntegratedGraphics = true,
        .loadsVision = true,
        .drafters = {Drafter::Mtp},
        .draftQuantisation = "Q8_0",
        .cacheTypes = {F16, Q8, Q4},
        .usualContexts = {{gibibyte * 23, 32'768}, {gibibyte * 47, 262'144}},
        .splits = {Split::Layer},
        .oneCardShare = 0.8,
        .usesGgml = true,
        .margin = mebibyte * 1024,
    };
    const RuntimeRules mlx{
        .title = "MLX",
        .calibratedAs = Runtime::Mlx,
        .formats = {FileFormat::Mlx},
        .usualQuantisation = "MLX-4BIT",
        .backends = {Metal},
        .drafters = {Drafter::Model},
        .draftQuantisation = "MLX-4BIT",
        .cacheTypes = {F16, Q8, Q4},
        .quantisesSlidingCache = false,
        .splits = {Split::Layer, Split::Tensor},
        .holdsAttentionScores = true,
    };
    const RuntimeRules vllm{
        .title = "vLLM",
        .calibratedAs = Runtime::Vllm,
        .formats = {FileFormat::Vllm, FileFormat::Gguf},
        .usualQuantisation = "AWQ-4BIT",
        .prefersNativeExperts = true,
        .backends = {Cuda, Rocm, Sycl},
        .needsRecentGpu = true,
        .runsOnWindows = false,
        .loadsVision = true,
        .drafters = llamaCpp.drafters,
        .draftQuantisation = "BF16",
        .cacheTypes = {F16, Fp8},
        .splits = {Split::Tensor, Split::Layer},
        .needsEqualShards = true,
        .memoryShare = 0.92,
    };
    RuntimeRules sglang = vllm;
    sglang.title = "SGLang";
    sglang.backends = {Cuda, Rocm};
    // It works its share out at start-up, and comes to about this; activations lie outside it.
    sglang.memoryShare = 0.88;
    return paired<Runtime, RuntimeRules>({{Runtime::LlamaCpp, llamaCpp},
                                          {Runtime::Ollama, ollama},
                                          {Runtime::Mlx, mlx},
                                          {Runtime::Vllm, vllm},
                                          {Runtime::Sglang, sglang}});
}

} // namespace

const RuntimeRules& rulesOf(Runtime runtime)
{
    static const auto rules = allRules();
    return rules[runtime];
}

bool isTooOldFor(Runtime runtime, const Device& device)
{
    constexpr auto tooOld = nameList("Maxwell", "Pascal", "Volta", "GCN 4", "GCN 5", "GCN 5.1", "RDNA 1", "RDNA 2");
    const bool isConsumerIntel = device.vendor == "Intel" && device.kind != DeviceKind::WorkstationGpu;
    return rulesOf(runtime).needsRecentGpu && (contains(tooOld, device.architecture) || isConsumerIntel);
}

bool isSkippedBy(Runtime runtime, const Device& device)
{
    const bool isStrixHalo = device.id.starts_with("ryzen-ai-max");
    return rulesOf(runtime).skipsIntegratedGraphics && device.memoryRule == MemoryRule::HalfShared && !isStrixHalo;
}

std::vector<Backend> backendsFor(const std::vector<DevicePtr>& devices, Runtime runtime)
{
    const auto& rules = rulesOf(runtime);
    // Ollama turns to Vulkan only where the vendor's own back end is missing.
    const bool followsDevice = !devices.empty() && devices[0] && runtime != Runtime::Ollama;
    auto backends = followsDevice ? devices[0]->backends : rules.backends;
    std::erase_if(backends, [&](Backend backend) {
        return !contains(rules.backends, backend) || std::ranges::any_of(devices, [&](const DevicePtr& device) {
            return device && (!contains(device->backends, backend) || isTooOldFor(runtime, *device));
        });
    });
    if (!devices.empty() && devices[0] && isSkippedBy(runtime, *devices[0]))
        std::ranges::stable_partition(backends, [](Backend backend) { return backend == Backend::Cpu; });
    return backends;
}

std::vector<Runtime> runtimesFor(const std::vector<DevicePtr>& devices)
{
    std::vector<Runtime> runtimes;
    for (const Runtime runtime : allOf<Runtime>())
        if (!backendsFor(devices, runtime).empty())
            runtimes.push_back(runtime);
    return runtimes;
}

bool loads(Runtime runtime, FileFormat format)
{
    return format == FileFormat::Any || contains(rulesOf(runtime).formats, format);
}

Runtime usualRuntime(FileFormat format)
{
    for (const Runtime runtime : allOf<Runtime>())
        if (loads(runtime, format))
            return runtime;
    return Runtime::LlamaCpp;
}

std::string_view usualQuantisation(Runtime runtime, const Model* model)
{
    const auto& rules = rulesOf(runtime);
    if (model && !model->fileQuant.empty())
        return model->fileQuant;
    if (model && rules.prefersNativeExperts && !model->shape.experts.fixedType.empty())
        return model->shape.experts.fixedType;
    return rules.usualQuantisation;
}

std::vector<QuantisationPtr> commonQuantisations(const Catalogue& catalogue, Runtime runtime)
{
    std::vector<std::pair<double, QuantisationPtr>> ranked;
    for (const auto& mix : catalogue.quantisations())
        if (mix->common && (mix->format == FileFormat::Any || mix->format == rulesOf(runtime).formats[0]))
            ranked.emplace_back(-typicalBits(*mix), mix);
    std::ranges::sort(ranked);
    std::vector<QuantisationPtr> mixes(ranked.size());
    std::ranges::transform(ranked, mixes.begin(), [](const auto& entry) { return entry.second; });
    return mixes;
}

double usualContext(Runtime runtime, Bytes graphicsMemory, double modelLimit)
{
    double tokens = usualDepth;
    for (const auto& step : rulesOf(runtime).usualContexts)
        if (graphicsMemory >= step.from)
            tokens = step.tokens;
    return modelLimit > 0 ? std::min(tokens, modelLimit) : tokens;
}

} // namespace tokenline
