#include "core/advice/shopper.h"

#include "core/base/text.h"
#include "core/resolve/machines.h"

namespace tokenline {
namespace {

/// In place of the present ones, and of the figures that were typed for those.
Build::Parts withCards(const std::string& devices)
{
    return {{Field::Device, devices},
            {Field::DeviceCount, {}},
            {Field::MemoryGib, {}},
            {Field::BandwidthGbps, {}},
            {Field::UsableGib, {}}};
}

/// Stands in for one that is not named. A desktop's second slot is a narrow one, and a laptop has half its sockets.
Platform ordinaryPlatform(const Machine& machine, bool hasSlots)
{
    constexpr double largestDdr4Module = 32;
    constexpr double largestDdr5Module = 64;
    const auto ram = *ramNamed(machine.host.ram);
    if (ram.channels > Ram().channels)
        return {.ram = machine.host.ram, .maxCards = mostCards, .slots = {"pcie"}, .takesRdimms = true};
    const double sockets = hasSlots ? 4 : 2;
    return {.ram = machine.host.ram,
            .maxCards = ordinaryCards,
            .slots = {"pcie3x4"},
            .maxRamGib = sockets * (ram.type == "DDR5" ? largestDdr5Module : largestDdr4Module)};
}

} // namespace

void Shopper::addMoreRam(const Build& unchanged)
{
    for (const double size : unchanged.ramSizes) {
        if (size == unchanged.ownedRamGib)
            continue;
        auto& more = m_builds.emplace_back(unchanged);
        more.change = Change::MoreRam;
        more.ramSizes = {size};
    }
}

void Shopper::addFasterRam(const Machine& machine, const Platform& platform, const Build& unchanged)
{
    // The fastest that desktop boards run reliably.
    const auto present = *ramNamed(machine.host.ram);
    const auto faster = ramNamed(present.type == "DDR4" ? "DDR4-3600" : "DDR5-6400");
    if (!unchanged.ram || platform.takesRdimms || faster->type != present.type ||
        faster->peak() <= gigabytePerSecond * machine.host.bandwidthGbps)
        return;
    auto& build = m_builds.emplace_back(unchanged);
    build.change = Change::FasterRam;
    build.parts = {{Field::HostRam, faster->grade()}, {Field::HostBandwidthGbps, {}}};
    build.ownedRamGib = 0;
}

/// What was the device becomes the computer around the card.
void Shopper::addFirstCards(const Machine& machine)
{
    const auto& memory = machine.cards[0];
    for (const auto& [card, price] : m_cards) {
        if (card->isModule)
            continue;
        auto parts = withCards(card->id);
        parts.insert(parts.end(), {{Field::HostMemoryGib, memory.memoryGib},
                                   {Field::HostBandwidthGbps, memory.bandwidthGbps},
                                   {Field::HostCores, machine.host.cores}});
        m_builds.push_back({.change = Change::AddedCard, .parts = std::move(parts), .bill = {price}});
    }
}

void Shopper::addCards(const Machine& machine, const Platform& platform, const Build& unchanged)
{
    const auto present = devicesOf(machine, m_catalogue).value();
    std::vector<std::string> ids;
    bool areStandard = true;
    for (std::size_t i = 0; i < present.size(); ++i) {
        const auto& cards = machine.cards[i];
        ids.insert(ids.end(), static_cast<std::size_t>(cards.count), cards.device);
        areStandard &= present[i] && present[i]->memoryGib == std::vector{cards.memoryGib} &&
                       present[i]->bandwidthGbps == cards.bandwidthGbps;
    }
    const auto add = [&](Change change, std::span<const Cards> all, const std::string& devices, const Price& price) {
        const double count = countOf(all);
        if (count > m_mostCards || !holds(platform, all, m_catalogue))
            return;
        auto& build = m_builds.emplace_back(unchanged);
        build.change = change;
        build.bill = {price};
        build.parts = withCards(devices);
        if (machine.host.platform.empty() && count > 1 && machine.link == nameOf(Link()))
            build.parts.emplace_back(Field::Link, platform.slots.back());
    };
    for (auto [card, price] : m_cards) {
        // Cards of two makers would have to share Vulkan, which few people find worth it.
        if (areStandard && card->vendor == present[0]->vendor) {
            auto all = machine.cards;
            all.push_back({card->id});
            add(Change::AddedCard, all, joined(ids, "+") + '+' + card->id, price);
        }
        if (ids == std::vector{card->id} && areStandard)
            continue;
        add(Change::OtherCard, std::array{Cards{card->id}}, card->id, price);
        price.pieces = 2;
        add(Change::OtherCard, std::array{Cards{card->id, 2}}, card->id + '+' + card->id, price);
    }
}

void Shopper::addUpgrades(const Machine& machine)
{
    const auto device = devicesOf(machine, m_catalogue).value()[0];
    if (device && device->kind == DeviceKind::Cpu && device->memoryType.starts_with("DDR"))
        addFirstCards(machine);
    if (device && !device->isDiscrete())
        return;
    const auto ordinary = ordinaryPlatform(machine, !device || device->isCard());
    const auto& platform = machine.host.platform.empty() ? ordinary : **m_catalogue.platform(machine.host.platform);

    const double owned = machine.host.memoryGib;
    Build unchanged{.ramSizes = {owned}, .ram = m_prices.of(ramItem(platform)), .ownedRamGib = owned};
    for (const double size : ramSizesOf(platform, owned))
        if (unchanged.ram && size > owned)
            unchanged.ramSizes.push_back(size);
    addMoreRam(unchanged);
    if (device && !device->isCard())
        return;
    addFasterRam(machine, platform, unchanged);
    addCards(machine, platform, unchanged);
    addOnPlatforms({.change = Change::Platform,
                    .parts = {{Field::HostRam, {}}, {Field::HostBandwidthGbps, {}}, {Field::HostCores, {}}}},
                   machine.cards, owned, true);
}

} // namespace tokenline
