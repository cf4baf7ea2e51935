#include "core/resolve/machines.h"

#include "core/base/text.h"
#include "core/resolve/rules.h"

#include <cmath>

namespace tokenline {
namespace {

/// A CPU that is known only by its memory is taken to have a desktop's cores for each channel's worth.
constexpr double gbpsPerCore = 11.2;

Error misspelt(Field field, const Inputs& inputs, std::vector<std::string> examples)
{
    auto error = errorIn(field, Fault::UnknownName, inputs.text(field));
    error.related = std::move(examples);
    return error;
}

void overrideCards(std::vector<Cards>& all, const Inputs& inputs)
{
    if (inputs.has(Field::Device)) {
        all.clear();
        for (const auto id : split(inputs.text(Field::Device), '+'))
            all.push_back({lowerCase(trimmed(id).empty() ? "+" : trimmed(id))});
    }
    if (all.empty() && inputs.has(Field::BandwidthGbps))
        all.emplace_back();
    for (auto& cards : all) {
        cards.count = inputs.number(Field::DeviceCount).value_or(cards.count);
        cards.memoryGib = inputs.number(Field::MemoryGib).value_or(cards.memoryGib);
        cards.bandwidthGbps = inputs.number(Field::BandwidthGbps).value_or(cards.bandwidthGbps);
    }
}

void overrideHost(Host& host, const Inputs& inputs)
{
    if (inputs.has(Field::Host))
        host = {.platform = std::string(inputs.text(Field::Host)), .memoryGib = host.memoryGib};
    if (inputs.has(Field::HostRam)) {
        host.ram = inputs.text(Field::HostRam);
        host.bandwidthGbps = 0;
    }
    host.cores = inputs.number(Field::HostCores).value_or(host.cores);
    host.memoryGib = inputs.number(Field::HostMemoryGib).value_or(host.memoryGib);
    host.bandwidthGbps = inputs.number(Field::HostBandwidthGbps).value_or(host.bandwidthGbps);
}

void fillBlank(double& figure, double usual)
{
    if (figure == 0)
        figure = usual;
}

/// Largest first, with alike ones together.
void sortCards(std::vector<Cards>& all)
{
    const auto figures = [](const Cards& cards) {
        return std::tie(cards.memoryGib, cards.bandwidthGbps, cards.device);
    };
    std::ranges::sort(all, std::greater(), figures);
    std::vector<Cards> merged;
    for (const auto& cards : all) {
        if (!merged.empty() && figures(merged.back()) == figures(cards))
            merged.back().count += cards.count;
        else
            merged.push_back(cards);
    }
    all = std::move(merged);
}

void completeHost(Host& host, const Platform* platform, const Device* device, const Cards& cards)
{
    const bool isCpuAlone = device && device->kind == DeviceKind::Cpu;
    const double inferredCores = std::max(4.0, std::round(cards.bandwidthGbps / gbpsPerCore));
    const Ram ram = ramNamed(host.ram.empty() && platform ? platform->ram : host.ram).value_or(Ram());
    host.ram = nameOf(ram);
    if (platform)
        fillBlank(host.cores, platform->cores);
    fillBlank(host.cores, isCpuAlone ? inferredCores : usualCores);
    fillBlank(host.memoryGib, usualRamGib);
    fillBlank(host.bandwidthGbps, ram.peak() / gigabytePerSecond);
}

System usualSystem(const std::vector<DevicePtr>& devices)
{
    // Any card with a display output may drive the desktop.
    const auto drivesDesktop = [](const DevicePtr& device) {
        return systemsFor(device.get())[0] != System::LinuxHeadless;
    };
    const auto first = std::ranges::find_if(devices, drivesDesktop);
    return first == devices.end() ? System::LinuxHeadless : systemsFor(first->get())[0];
}

} // namespace

Result<Machine> machineOf(const Inputs& inputs, const Catalogue& catalogue)
{
    Machine machine;
    if (inputs.has(Field::Machine)) {
        const auto preset = catalogue.machine(inputs.text(Field::Machine));
        if (!preset)
            return fail(preset.error());
        machine = **preset;
    }
    if (inputs.has(Field::Link) && !linkNamed(inputs.text(Field::Link)))
        return fail(misspelt(Field::Link, inputs, {"pcie", "pcie4x8", "fabric"}));
    if (inputs.has(Field::HostRam) && !ramNamed(inputs.text(Field::HostRam)))
        return fail(misspelt(Field::HostRam, inputs, {"DDR4-3200", "DDR5-4800 x12"}));

    overrideCards(machine.cards, inputs);
    if (machine.cards.empty())
        return fail(missing(Field::Device, {Field::Machine, Field::BandwidthGbps}));
    overrideHost(machine.host, inputs);
    if (inputs.has(Field::Link))
        machine.link = inputs.text(Field::Link);
    if (const auto system = inputs.choice<System>(Field::System))
        machine.system = system;
    return machine;
}

Result<std::vector<DevicePtr>> devicesOf(const Machine& machine, const Catalogue& catalogue)
{
    std::vector<DevicePtr> devices;
    std::vector<std::string> ids;
    for (const auto& cards : machine.cards) {
        const auto device = cards.device.empty() ? DevicePtr() : catalogue.device(cards.device);
        if (!device)
            return fail(device.error());
        devices.push_back(*device);
        ids.push_back(cards.device);
    }
    const bool canShareMachine =
        std::ranges::all_of(devices, [](const DevicePtr& device) { return !device || device->isDiscrete(); }) &&
        std::ranges::any_of(devices, [](const DevicePtr& device) { return !device || device->isCard(); });
    if (devices.size() > maxCardKinds || (devices.size() > 1 && !canShareMachine))
        return fail(errorIn(Field::Device, Fault::Unsupported, joined(ids, "+")));
    return devices;
}

Result<std::vector<DevicePtr>> devicesOf(const Inputs& inputs, const Catalogue& catalogue)
{
    return machineOf(inputs, catalogue).and_then([&](const Machine& machine) { return devicesOf(machine, catalogue); });
}

std::vector<System> systemsFor(const Device* device)
{
    using enum System;
    if (device && device->memoryRule == MemoryRule::MacOs)
        return {MacOs26, MacOs15};
    if (device && device->kind == DeviceKind::DatacenterGpu)
        return {LinuxHeadless, LinuxDesktop, Windows};
    return {LinuxDesktop, LinuxHeadless, Windows};
}

Result<Machine> completed(Machine machine, const Catalogue& catalogue)
{
    if (machine.cards.empty())
        return fail(errorIn(Field::Device, Fault::Missing));
    const auto devices = devicesOf(machine, catalogue);
    const auto platform = machine.host.platform.empty() ? PlatformPtr() : catalogue.platform(machine.host.platform);
    if (!devices || !platform)
        return fail(devices ? platform.error() : devices.error());

    double count = 0;
    for (std::size_t i = 0; i < devices->size(); ++i) {
        auto& cards = machine.cards[i];
        count += cards.count;
        if (const auto& device = (*devices)[i]) {
            cards.device = device->id;
            fillBlank(cards.bandwidthGbps, device->bandwidthGbps);
            fillBlank(cards.memoryGib, device->memoryGib.empty() ? 0 : device->memoryGib[0]);
        }
    }
    const Device* first = devices->front().get();
    if (*platform && (!first || first->isDiscrete()) && count > (*platform)->maxCards)
        return fail(
            clash(Rule::SlotsOfPlatform, Field::DeviceCount, plainNumber(count), {Field::Host}, (*platform)->maxCards));
    sortCards(machine.cards);
    completeHost(machine.host, platform->get(), first, machine.cards[0]);

    const bool comesJoined = machine.cards.size() == 1 && first && first->isModule && count <= first->fabricCards;
    machine.link = nameOf(linkNamed(machine.link).value_or(Link{.isFabric = comesJoined}));
    if (!machine.system || !contains(systemsFor(first), *machine.system))
        machine.system = usualSystem(*devices);
    return machine;
}

Presets presetsOf(const Machine& machine, const Catalogue& catalogue)
{
    Presets presets{.devices = devicesOf(machine, catalogue).value_or(std::vector<DevicePtr>())};
    std::erase(presets.devices, nullptr);
    if (!machine.id.empty())
        presets.machines = {catalogue.machine(machine.id).value()};
    if (const auto platform = machine.host.platform.empty() ? fail({}) : catalogue.platform(machine.host.platform))
        presets.platforms = {*platform};
    return presets;
}

Result<Inputs> withMachine(Inputs inputs, std::string_view key, const Catalogue& catalogue)
{
    if (catalogue.hasMachine(key))
        return inputs.choose(Field::Machine, key);
    const auto counted = split(key, '*');
    const auto sized = split(counted[0], '@');
    // The link that was typed belongs to the computer here, so it stays.
    const std::string link(inputs.text(Field::Link));
    inputs.clear({Field::Machine}).choose(Field::Device, trimmed(sized[0])).set(Field::Link, link);
    const bool isValid = inputs.parse(Field::MemoryGib, sized.size() > 1 ? sized[1] : "") &&
                         inputs.parse(Field::DeviceCount, counted.size() > 1 ? counted[1] : "") &&
                         devicesOf(inputs.only({Field::Device}), catalogue);
    if (!isValid)
        return fail({Fault::UnknownName,
                     "shortlist",
                     std::string(key),
                     {"rtx-3090*2", "apple-m4-max-40c@64", "rtx-5080+rtx-5060-ti-16gb"}});
    return inputs;
}

std::string machineKey(const Inputs& inputs, const Catalogue& catalogue)
{
    if (!inputs.has(Field::Device))
        return lowerCase(inputs.text(Field::Machine));
    const auto devices = devicesOf(inputs.only({Field::Device}), catalogue);
    if (!devices)
        return {};
    std::vector<std::string> ids;
    std::ranges::transform(*devices, std::back_inserter(ids), &Device::id);
    auto key = joined(ids, "+");
    const auto& options = devices->front()->memoryGib;
    const auto memory = inputs.number(Field::MemoryGib);
    if (memory && (ids.size() > 1 || options.empty() || memory != options[0]))
        key += '@' + plainNumber(*memory);
    if (const auto count = inputs.number(Field::DeviceCount); count > 1)
        key += '*' + plainNumber(*count);
    return key;
}

} // namespace tokenline
