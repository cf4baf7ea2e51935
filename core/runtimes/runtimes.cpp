#include "core/runtimes/runtimes.h"

#include "core/base/text.h"

namespace tokenline {
namespace {

bool drives(Runtime runtime, Backend backend)
{
    switch (runtime) {
    case Runtime::LlamaCpp:
        return true;
    case Runtime::Ollama:
        return backend != Backend::Sycl;
    case Runtime::Mlx:
        return backend == Backend::Metal;
    case Runtime::Vllm:
        return backend == Backend::Cuda || backend == Backend::Rocm;
    }
    return false;
}

} // namespace

std::vector<Backend> backendsFor(const std::vector<DevicePtr>& devices, Runtime runtime)
{
    constexpr auto all = allOf<Backend>();
    auto backends = devices.empty() ? std::vector(all.begin(), all.end()) : devices[0]->backends;
    std::erase_if(backends, [&](Backend backend) {
        return !drives(runtime, backend) || std::ranges::any_of(devices, [&](const DevicePtr& device) {
            return !contains(device->backends, backend) || (runtime == Runtime::Vllm && !device->runsVllm);
        });
    });
    // Ollama turns to Vulkan only where the vendor's own back end is missing.
    if (runtime == Runtime::Ollama)
        std::ranges::sort(backends);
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
    return format == FileFormat::Any || runtime == usualRuntime(format) ||
           (format == FileFormat::Gguf && runtime != Runtime::Mlx);
}

Runtime usualRuntime(FileFormat format)
{
    if (format == FileFormat::Mlx)
        return Runtime::Mlx;
    return format == FileFormat::Vllm ? Runtime::Vllm : Runtime::LlamaCpp;
}

std::string_view usualQuantisation(Runtime runtime, const Model* model)
{
    if (model && !model->fileQuant.empty())
        return model->fileQuant;
    if (runtime == Runtime::Mlx)
        return "MLX-4BIT";
    return runtime == Runtime::Vllm ? "AWQ-4BIT" : "Q4_K_M";
}

} // namespace tokenline
