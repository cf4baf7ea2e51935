#include "core/shop/builds.h"

#include "core/base/text.h"

namespace tokenline {
namespace {

constexpr double smallestCardWorthPairing = 10;

bool isSmallestOption(const Device& device, double memoryGib)
{
    return memoryGib == 0 || (!device.memoryGib.empty() && memoryGib == device.memoryGib[0]);
}

std::string idsOf(const Build& build)
{
    std::vector<std::string> ids;
    std::ranges::transform(build.devices, std::back_inserter(ids), &Device::id);
    return joined(ids, "+");
}

} // namespace

std::string Build::key() const
{
    return idsOf(*this) + (memoryGib > 0 ? '@' + plainNumber(memoryGib) : "") +
           (count > 1 ? '*' + plainNumber(count) : "");
}

Inputs Build::appliedTo(Inputs inputs) const
{
    using enum Field;
    inputs.clear({DeviceCount, BandwidthGbps, MemoryGib, UsableGib, Backend, GpuLayers, CpuMoeLayers});
    inputs.set(Device, idsOf(*this));
    if (count > 1)
        inputs.set(DeviceCount, count);
    if (memoryGib > 0)
        inputs.set(MemoryGib, memoryGib);
    return inputs;
}

std::optional<Build> buildOf(const Inputs& inputs, const Catalogue& catalogue)
{
    const auto devices = resolveDevices(inputs, catalogue);
    if (!devices || devices->empty())
        return std::nullopt;
    const double memory = inputs.numberOrDefault(Field::MemoryGib);
    return Build{*devices, inputs.numberOrDefault(Field::DeviceCount),
                 devices->size() == 1 && isSmallestOption(*devices->front(), memory) ? 0 : memory};
}

std::optional<Build> buildFor(std::string_view key, const Catalogue& catalogue)
{
    const auto counted = split(key, '*');
    const auto sized = split(counted[0], '@');
    Inputs inputs;
    const bool isValid = inputs.parse(Field::Device, sized[0]) &&
                         inputs.parse(Field::MemoryGib, sized.size() > 1 ? sized[1] : "") &&
                         inputs.parse(Field::DeviceCount, counted.size() > 1 ? counted[1] : "");
    return isValid ? buildOf(inputs, catalogue) : std::nullopt;
}

std::vector<Build> standardBuilds(const Catalogue& catalogue)
{
    std::vector<Build> builds;
    for (const auto& device : catalogue.devices()) {
        builds.push_back({{device}});
        for (std::size_t option = 1; option < device->memoryGib.size(); ++option)
            builds.push_back({{device}, 1, device->memoryGib[option]});
        if (device->isCard() && device->memoryGib.size() == 1 && device->memoryGib[0] >= smallestCardWorthPairing)
            for (const double count :
                 device->kind == DeviceKind::DatacenterGpu ? std::array{2, 4, 8} : std::array{2, 3, 4})
                builds.push_back({{device}, count});
    }
    return builds;
}

std::string currencyOf(const Inputs& inputs)
{
    std::string code(inputs.has(Field::Currency) ? inputs.text(Field::Currency) : "USD");
    std::ranges::transform(code, code.begin(),
                           [](char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; });
    return code == "$" ? "USD" : code;
}

std::string priceKey(std::string_view currency, const Device& device, double memoryGib)
{
    return std::string(currency) + ' ' + device.id +
           (isSmallestOption(device, memoryGib) ? "" : '@' + plainNumber(memoryGib));
}

std::optional<Price> priceOf(const Build& build, const Prices& typed, std::string_view currency)
{
    Price total;
    for (const auto& device : build.devices) {
        if (const auto own = typed.find(priceKey(currency, *device, build.memoryGib)); own != typed.end()) {
            total.amount += own->second * build.count;
        } else if (currency == "USD" && device->launchPriceUsd > 0 && isSmallestOption(*device, build.memoryGib)) {
            total.amount += device->launchPriceUsd * build.count;
            total.launchYear = std::max({total.launchYear, device->priceYear, 1.0});
        } else {
            return std::nullopt;
        }
    }
    return total;
}

} // namespace tokenline
