#include "core/probes/detection.h"

#include "core/base/numbers.h"
#include "core/base/text.h"

#include <cmath>

namespace tokenline {

std::vector<DetectedPart> readNvidiaSmi(std::string_view text)
{
    std::vector<DetectedPart> parts;
    for (const auto line : split(text, '\n')) {
        const auto cells = split(line, ',');
        if (cells.size() != 3)
            continue;
        // The id is the device's and then the vendor's: 0x268410DE.
        const auto id = lowerCase(trimmed(cells[2]));
        parts.push_back({std::string(trimmed(cells[0])), id.size() == 10 ? id.substr(6) + ':' + id.substr(2, 4) : "",
                         parseQuantity(cells[1], Unit::Plain).value_or(0) / 1024});
    }
    return parts;
}

std::vector<DevicePtr> candidatesFor(const DetectedPart& part, const Catalogue& catalogue)
{
    const auto hasId = [&](const DevicePtr& device) { return contains(device->pciIds, part.pciId); };
    const auto hasName = [&, key = looseKey(part.name)](const DevicePtr& device) {
        return !key.empty() &&
               (looseKey(device->name) == key ||
                std::ranges::any_of(device->aliases, [&](const std::string& alias) { return looseKey(alias) == key; }));
    };
    const auto hasMemory = [&](const DevicePtr& device) {
        return std::ranges::any_of(device->memoryGib,
                                   [&](double gib) { return std::abs(part.memoryGib / gib - 1) < 0.09; });
    };
    std::vector<DevicePtr> candidates;
    std::ranges::copy_if(catalogue.devices(), std::back_inserter(candidates),
                         [&](const DevicePtr& device) { return hasId(device) || hasName(device); });

    // Each further fact narrows the field, unless it would rule out everything.
    const auto narrow = [&](auto matches) {
        if (std::ranges::any_of(candidates, matches))
            std::erase_if(candidates, std::not_fn(matches));
    };
    narrow(hasId);
    narrow(hasName);
    narrow(hasMemory);
    narrow([&](const DevicePtr& device) { return part.cores > 0 && device->cores == part.cores; });
    return candidates;
}

Machine machineFrom(const std::vector<DetectedPart>& parts, const Host& host, System system, const Catalogue& catalogue)
{
    std::vector<DevicePtr> devices;
    for (const auto& part : parts)
        if (const auto candidates = candidatesFor(part, catalogue); !candidates.empty())
            devices.push_back(candidates[0]);
    Machine machine{.host = host, .system = system};
    for (const auto& device : devices) {
        const auto alike = std::ranges::find(machine.cards, device->id, &Cards::device);
        if (alike != machine.cards.end())
            ++alike->count;
        else if (device->isDiscrete())
            machine.cards.push_back({device->id});
    }
    if (machine.cards.empty() && !devices.empty())
        machine.cards.push_back({.device = devices[0]->id, .memoryGib = host.memoryGib});
    return machine;
}

} // namespace tokenline
