#include "core/resolve/resolve.h"

#include "core/base/text.h"
#include "core/resolve/machines.h"
#include "core/sizes/usable_memory.h"

namespace tokenline {
namespace {

// Where a GPU's compute rates are unknown, they are taken to keep their usual ratio to bandwidth, in FLOPs per byte.
constexpr double gpuVectorRatio = 35;
constexpr double gpuMatrixRatio = 140;
constexpr double flopsPerCore = 112e9;
constexpr double tera = 1e12;
constexpr Link usualSlot{.generation = 4, .lanes = 16};
/// An AMD chiplet reads about 60 GB/s at most, as if its memory had this peak.
constexpr Bandwidth chipletPeak = gigabytePerSecond * 75;

Engine cpuEngine(const Device* device, Bandwidth bandwidth, const Rig& rig)
{
    const double cores = rig.machine.host.cores;
    const bool isRated = device && device->kind == DeviceKind::Cpu && device->vectorTflops > 0;
    const double flops = isRated ? std::min(cores * flopsPerCore, device->vectorTflops * tera) : cores * flopsPerCore;
    return {bandwidth, flops, flops, rig.calibration->tuningFor(hardwarePools(device, rig.runtime, Backend::Cpu)),
            cores};
}

Engine engineOf(const Device* device, Bandwidth bandwidth, const Rig& rig)
{
    if (rig.backend == Backend::Cpu)
        return cpuEngine(device, bandwidth, rig);
    Engine engine{bandwidth, bandwidth.value * gpuVectorRatio, bandwidth.value * gpuMatrixRatio,
                  rig.calibration->tuningFor(hardwarePools(device, rig.runtime, rig.backend))};
    if (device && device->vectorTflops > 0) {
        // Pascal cards with crippled 16-bit arithmetic multiply quantised weights four bytes at a time instead.
        const bool usesByteProducts = device->matrixTflops > 0 && device->matrixTflops < device->vectorTflops / 10;
        engine.vectorFlops = device->vectorTflops * tera;
        engine.matrixFlops = std::max(device->vectorTflops * (usesByteProducts ? 4 : 1), device->matrixTflops) * tera;
    }
    return engine;
}

bool isDiscrete(const DevicePtr& device, Backend backend)
{
    return device ? device->isDiscrete() : backend != Backend::Cpu;
}

void addBanks(Rig& rig, const std::vector<DevicePtr>& devices)
{
    for (std::size_t i = 0; const auto& cards : rig.machine.cards) {
        const auto& device = devices[i++];
        Bank bank{.device = device, .count = cards.count, .memory = gibibyte * cards.memoryGib};
        if (rig.backend == Backend::Cpu && !isDiscrete(device, rig.backend))
            bank.memoryRule = MemoryRule::System;
        else if (device)
            bank.memoryRule = device->memoryRule;
        bank.free = usableMemory(bank.memoryRule, bank.memory,
                                 isDiscrete(device, rig.backend) ? System::LinuxHeadless : rig.system());
        bank.engine = engineOf(device.get(), gigabytePerSecond * cards.bandwidthGbps, rig);
        rig.banks.push_back(bank);
    }
}

/// One card drives the desktop: the largest that has a display output, or else the largest.
void attachDesktop(Rig& rig)
{
    auto bank = std::ranges::find_if(
        rig.banks, [](const Bank& each) { return !each.device || each.device->kind != DeviceKind::DatacenterGpu; });
    if (bank == rig.banks.end())
        bank = rig.banks.begin();
    const Bytes free = usableMemory(bank->memoryRule, bank->memory, rig.system());
    if (free == bank->free)
        return;
    if (bank->count > 1) {
        --bank->count;
        bank = rig.banks.insert(bank, Bank(*bank));
        bank->count = 1;
    }
    bank->free = free;
}

Cpu cpuAroundCards(const Rig& rig, const Catalogue& catalogue)
{
    const Bytes memory = gibibyte * rig.machine.host.memoryGib;
    const Bandwidth peak = gigabytePerSecond * rig.machine.host.bandwidthGbps;
    const auto& platform = rig.machine.host.platform;
    const double chiplets = platform.empty() ? 0 : catalogue.platform(platform).value()->chiplets;
    return {memory, usableMemory(MemoryRule::System, memory, rig.system()), peak, false,
            cpuEngine(nullptr, chiplets > 0 ? std::min(peak, chipletPeak * chiplets) : peak, rig)};
}

Cpu cpuInChip(const Rig& rig)
{
    const auto& chip = rig.banks[0];
    const Bandwidth peak = chip.engine.bandwidth;
    // Where the GPU may already use all that is free, the CPU has nothing more.
    const Bytes systemWide = chip.memoryRule == MemoryRule::OpenUnified
                                 ? chip.free
                                 : usableMemory(MemoryRule::System, chip.memory, rig.system());
    const Bytes free = std::max({systemWide, chip.free, rig.typedUsable.value_or(Bytes())});
    return {chip.memory * chip.count, free * chip.count, peak, true, cpuEngine(nullptr, peak, rig)};
}

/// A card that is given company is still the card that was timed.
std::shared_ptr<const OwnRuns> ownRunsOn(const Machine& machine, const Knowledge& knowledge)
{
    const auto& all = knowledge.ownRuns;
    if (all.empty())
        return nullptr;
    if (const auto whole = all.find(devicesKey(machine.cards)); whole != all.end())
        return whole->second;
    for (const auto& cards : machine.cards)
        if (const auto alone = all.find(devicesKey({&cards, 1})); alone != all.end())
            return alone->second;
    return nullptr;
}

Link narrower(Link a, Link b)
{
    return {.generation = std::min(a.generation, b.generation), .lanes = std::min(a.lanes, b.lanes)};
}

Result<void> addLink(Rig& rig, const Catalogue& catalogue)
{
    rig.link = *linkNamed(rig.machine.link);
    const double count = countOf(rig.banks);
    std::optional<Link> slot;
    const auto limitTo = [&](const Link& link) { slot = narrower(slot.value_or(link), link); };
    for (const auto& bank : rig.banks)
        limitTo(bank.device ? linkNamed(bank.device->slot).value_or(usualSlot) : usualSlot);
    if (!rig.machine.host.platform.empty()) {
        const auto platform = catalogue.platform(rig.machine.host.platform).value();
        limitTo(*linkNamed(platform->slots[std::min(platform->slots.size(), static_cast<std::size_t>(count)) - 1]));
    }
    rig.slotBandwidth = rig.linkBandwidth = (rig.link.lanes > 0 ? rig.link : *slot).slotBandwidth();
    if (!rig.link.isFabric || count == 1)
        return {};

    constexpr double usualFabricGbps = 300;
    const auto& first = rig.banks[0];
    const double joinable = rig.machine.cards.size() == 1 && !first.isTyped() ? first.device->fabricCards : 0;
    if (!first.isTyped() && count > joinable)
        return fail(clash(Rule::FabricOfCards, Field::Link, rig.machine.link, {Field::DeviceCount, Field::Device}));
    rig.linkBandwidth = gigabytePerSecond * (first.isTyped() ? usualFabricGbps : first.device->fabricGbps);
    return {};
}

Result<void> chooseRuntime(Rig& rig, const std::vector<DevicePtr>& devices, const Inputs& inputs, FileFormat format)
{
    const Field formatField = inputs.has(Field::Quant) ? Field::Quant : Field::Model;
    rig.runtime = inputs.choice(Field::Runtime, usualRuntime(format));
    if (!loads(rig.runtime, format))
        return fail(clash(Rule::FormatsOfRuntime, Field::Runtime, nameOf(rig.runtime), {formatField}));

    const auto backends = backendsFor(devices, rig.runtime);
    if (backends.empty()) {
        const bool isTooOld = std::ranges::any_of(
            devices, [&](const DevicePtr& device) { return device && isTooOldFor(rig.runtime, *device); });
        const Field field = machineField(inputs);
        return fail(clash(isTooOld ? Rule::RecentGpu : Rule::DevicesOfRuntime, field, inputs.text(field),
                          {inputs.has(Field::Runtime) ? Field::Runtime : formatField}));
    }
    rig.backend = inputs.choice(Field::Backend, backends[0]);
    if (!contains(backends, rig.backend)) {
        const bool deviceAllowsIt = contains(backendsFor(devices, Runtime::LlamaCpp), rig.backend);
        return fail(clash(Rule::BackendsOfDevice, Field::Backend, nameOf(rig.backend),
                          {deviceAllowsIt ? Field::Runtime : machineField(inputs)}));
    }
    return {};
}

} // namespace

Result<RigPtr> rigOf(const Machine& machine, const Inputs& inputs, const Knowledge& knowledge, FileFormat format)
{
    const auto& catalogue = knowledge.catalogue;
    auto whole = completed(machine, catalogue);
    if (!whole)
        return fail(whole.error());
    Rig rig{.machine = std::move(*whole), .calibration = knowledge.calibration};
    rig.ignoresSystem = machine.system && machine.system != rig.machine.system;
    if (const auto usable = inputs.number(Field::UsableGib))
        rig.typedUsable = gibibyte * *usable;

    rig.ownRuns = ownRunsOn(rig.machine, knowledge);

    const auto devices = devicesOf(rig.machine, catalogue).value();
    if (const auto chosen = chooseRuntime(rig, devices, inputs, format); !chosen)
        return fail(chosen.error());
    addBanks(rig, devices);
    if (isDiscrete(devices[0], rig.backend)) {
        attachDesktop(rig);
        rig.cpu = cpuAroundCards(rig, catalogue);
    } else if (rig.backend != Backend::Cpu) {
        rig.cpu = cpuInChip(rig);
    }
    return addLink(rig, catalogue).map([&] { return std::make_shared<const Rig>(std::move(rig)); });
}

Result<RigPtr> resolveRig(const Inputs& inputs, const Knowledge& knowledge, FileFormat format)
{
    return machineOf(inputs, knowledge.catalogue).and_then([&](const Machine& machine) {
        return rigOf(machine, inputs, knowledge, format);
    });
}

} // namespace tokenline
