#include "core/resolve/resolve.h"

#include "core/base/text.h"
#include "core/runtimes/runtimes.h"
#include "core/sizes/usable_memory.h"

namespace tokenline {
namespace {

// Where compute rates are unknown, they are taken to keep their usual ratio to bandwidth, in FLOPs per byte.
constexpr double gpuVectorRatio = 35;
constexpr double gpuMatrixRatio = 140;
constexpr double cpuRatio = 10;
constexpr double tera = 1e12;
constexpr std::size_t maxMixedCards = 16;

Engine engineOf(const Device* device, Bandwidth bandwidth, const Hardware& hardware, Backend backend,
                const Calibration& calibration)
{
    Engine engine{.bandwidth = bandwidth, .tuning = calibration.tuningFor(poolsOf(device, hardware.runtime, backend))};
    const bool describesProcessor =
        device && device->vectorTflops > 0 && (backend != Backend::Cpu || device->kind == DeviceKind::Cpu);
    if (describesProcessor) {
        engine.vectorFlops = device->vectorTflops * tera;
        // Pascal cards with crippled 16-bit arithmetic multiply quantised weights four bytes at a time instead.
        const bool usesByteProducts = device->matrixTflops > 0 && device->matrixTflops < device->vectorTflops / 10;
        engine.matrixFlops = std::max(device->vectorTflops * (usesByteProducts ? 4 : 1), device->matrixTflops) * tera;
    } else {
        engine.vectorFlops = bandwidth.value * (backend == Backend::Cpu ? cpuRatio : gpuVectorRatio);
        engine.matrixFlops = bandwidth.value * (backend == Backend::Cpu ? cpuRatio : gpuMatrixRatio);
    }
    return engine;
}

Cards cardsOf(const DevicePtr& device, const Inputs& inputs, const Hardware& hardware, const Calibration& calibration)
{
    Cards cards{.preset = device, .count = inputs.numberOrDefault(Field::DeviceCount)};
    if (device)
        cards.memoryRule = device->memoryRule;
    if (hardware.backend == Backend::Cpu && (!device || !device->isDiscrete()))
        cards.memoryRule = MemoryRule::System;
    cards.memory =
        gibibyte *
        inputs.number(Field::MemoryGib).value_or(device && !device->memoryGib.empty() ? device->memoryGib[0] : 0);
    cards.usable = inputs.has(Field::UsableGib) ? gibibyte * *inputs.number(Field::UsableGib)
                                                : usableMemory(cards.memoryRule, cards.memory);
    const auto bandwidth =
        gigabytePerSecond * inputs.number(Field::BandwidthGbps).value_or(device ? device->bandwidthGbps : 0);
    cards.engine = engineOf(device.get(), bandwidth, hardware, hardware.backend, calibration);
    return cards;
}

Host hostOf(const Inputs& inputs, const Hardware& hardware, const Calibration& calibration)
{
    const Bytes memory = gibibyte * inputs.numberOrDefault(Field::HostMemoryGib);
    const auto bandwidth = gigabytePerSecond * inputs.numberOrDefault(Field::HostBandwidthGbps);
    return {memory, usableMemory(MemoryRule::System, memory),
            engineOf(nullptr, bandwidth, hardware, Backend::Cpu, calibration)};
}

} // namespace

Result<std::vector<DevicePtr>> resolveDevices(const Inputs& inputs, const Catalogue& catalogue)
{
    std::vector<DevicePtr> devices;
    if (!inputs.has(Field::Device))
        return devices;
    for (const auto id : split(inputs.text(Field::Device), '+')) {
        const auto device = catalogue.device(id);
        if (!device)
            return fail(device.error());
        devices.push_back(*device);
    }
    const bool canShareMachine =
        std::ranges::all_of(devices, &Device::isDiscrete) && std::ranges::any_of(devices, &Device::isCard);
    if (devices.size() > maxMixedCards || (devices.size() > 1 && !canShareMachine))
        return fail(errorIn(Field::Device, Fault::Unsupported, inputs.text(Field::Device)));
    return devices;
}

Result<Hardware> resolveHardware(const Inputs& inputs, const Knowledge& knowledge, FileFormat format)
{
    auto devices = resolveDevices(inputs, knowledge.catalogue);
    if (!devices)
        return fail(devices.error());
    if (devices->empty() && !inputs.has(Field::BandwidthGbps))
        return fail(clash(Field::Device, inputs, {Field::BandwidthGbps}, Fault::Missing));

    Hardware hardware{.runtime = inputs.choice(Field::Runtime, usualRuntime(format)),
                      .spreads = knowledge.calibration->spreads};
    if (!loads(hardware.runtime, format))
        return fail(clash(Field::Runtime, inputs, {inputs.has(Field::Quant) ? Field::Quant : Field::Model}));
    const auto backends = backendsFor(*devices, hardware.runtime);
    if (backends.empty())
        return fail(clash(Field::Device, inputs,
                          {inputs.has(Field::Runtime) ? Field::Runtime
                           : inputs.has(Field::Quant) ? Field::Quant
                                                      : Field::Model}));
    hardware.backend = inputs.choice(Field::Backend, backends[0]);
    if (!contains(backends, hardware.backend)) {
        const bool deviceAllowsIt = contains(backendsFor(*devices, Runtime::LlamaCpp), hardware.backend);
        return fail(clash(Field::Backend, inputs, {deviceAllowsIt ? Field::Runtime : Field::Device}));
    }

    const bool isDiscrete = devices->empty() ? hardware.backend != Backend::Cpu : devices->front()->isDiscrete();
    if (devices->empty())
        devices->emplace_back();
    for (const auto& device : *devices)
        hardware.cards.push_back(cardsOf(device, inputs, hardware, *knowledge.calibration));
    if (isDiscrete)
        hardware.host = hostOf(inputs, hardware, *knowledge.calibration);
    return hardware;
}

} // namespace tokenline
