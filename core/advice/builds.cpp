#include "core/advice/builds.h"

#include "core/base/text.h"
#include "core/resolve/machines.h"

#include <cmath>

namespace tokenline {
namespace {

constexpr double ordinaryCards = 2;
constexpr double mostCards = 8;
// A computer has as much RAM as its cards have memory, within these.
constexpr double leastRamGib = 16;
constexpr double ampleRamGib = 64;

double countOf(std::span<const Cards> all)
{
    double count = 0;
    for (const auto& cards : all)
        count += cards.count;
    return count;
}

/// Those that fill every channel alike.
std::vector<double> ramSizesOf(const Platform& platform, double leastGib)
{
    constexpr std::array gibPerChannel{8, 16, 32, 48, 64, 96, 128, 256};
    constexpr int smallestRdimm = 16;
    const double channels = ramNamed(platform.ram)->channels;
    std::vector<double> sizes;
    for (const int each : gibPerChannel) {
        const double size = each * channels;
        if (size >= leastGib && (!platform.takesRdimms || each >= smallestRdimm) &&
            (platform.maxRamGib == 0 || size <= platform.maxRamGib))
            sizes.push_back(size);
    }
    return sizes;
}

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

struct PricedPlatform {
    PlatformPtr platform;
    Price price;
    Price ram;
    std::vector<double> ramSizes;
};

class Shopper {
public:
    Shopper(const Inputs& inputs, const Catalogue& catalogue, const PriceList& prices);

    void addComputers();
    void addPcs();
    void addUpgrades(const Machine& machine);
    Builds sorted() &&;

private:
    bool isAllowed(const Device& device) const;
    void addOnPlatforms(const Build& cardsAlone, std::span<const Cards> cards, double leastGib, bool listsAll);
    void addMoreRam(const Build& unchanged);
    void addFasterRam(const Machine& machine, const Platform& platform, const Build& unchanged);
    void addFirstCards(const Machine& machine);
    void addCards(const Machine& machine, const Platform& platform, const Build& unchanged);

    const Inputs& m_inputs;
    const Catalogue& m_catalogue;
    const PriceList& m_prices;
    double m_mostCards;
    std::vector<std::pair<DevicePtr, Price>> m_cards;
    std::vector<PricedPlatform> m_platforms;
    Builds m_builds;
};

Shopper::Shopper(const Inputs& inputs, const Catalogue& catalogue, const PriceList& prices)
    : m_inputs(inputs), m_catalogue(catalogue), m_prices(prices),
      m_mostCards(inputs.isOn(Field::Servers) ? mostCards : ordinaryCards)
{
    for (const auto& device : catalogue.devices())
        if (device->isCard() && !device->memoryGib.empty() && isAllowed(*device))
            if (const auto price = prices.of(itemOf(*device)))
                m_cards.emplace_back(device, *price);
    for (const auto& platform : catalogue.platforms()) {
        const auto price = prices.of(itemOf(*platform));
        const auto ram = prices.of(ramItem(*platform));
        if (price && ram)
            m_platforms.push_back({platform, *price, *ram, ramSizesOf(*platform, leastRamGib)});
    }
}

bool Shopper::isAllowed(const Device& device) const
{
    const auto vendor = m_inputs.text(Field::Vendor);
    return (vendor.empty() || vendor == "any" || vendor == device.vendor) &&
           (device.kind != DeviceKind::DatacenterGpu || m_inputs.isOn(Field::Servers)) &&
           (device.kind != DeviceKind::LaptopGpu || m_inputs.isOn(Field::Laptops));
}

void Shopper::addComputers()
{
    // Many makers sell the same chip and memory in a box, of which only the cheapest is worth a row.
    std::vector<std::pair<const Machine*, std::size_t>> listed;
    for (const auto& machine : m_catalogue.machines()) {
        const auto price = m_prices.of(machine->id);
        const auto devices = devicesOf(*machine, m_catalogue).value_or(std::vector<DevicePtr>());
        const bool hasAllowedParts =
            std::ranges::all_of(devices, [this](const DevicePtr& device) { return !device || isAllowed(*device); });

        if (!price || !hasAllowedParts || countOf(machine->cards) > m_mostCards || machine->id == myMachineId ||
            (machine->isLaptop && !m_inputs.isOn(Field::Laptops)))
            continue;
        auto& build = m_builds.emplace_back(Build{.parts = {{Field::Machine, machine->id}}, .bill = {*price}});
        for (const auto& [other, place] : listed)
            if (other->cards == machine->cards && other->host == machine->host && other->isLaptop == machine->isLaptop)
                (m_builds[place].leastCost() > build.leastCost() ? m_builds[place] : build).isListed = false;
        listed.emplace_back(machine.get(), m_builds.size() - 1);
    }
    // A price that is typed for a chip is that of a computer with it.
    for (const auto& device : m_catalogue.devices())
        for (const double memory : device->memoryGib)
            if (!device->isCard() && isAllowed(*device))
                if (const auto price = m_prices.of(itemOf(*device, memory)))
                    m_builds.push_back(
                        {.parts = {{Field::Device, device->id}, {Field::MemoryGib, memory}}, .bill = {*price}});
}

void Shopper::addOnPlatforms(const Build& cardsAlone, std::span<const Cards> cards, double leastGib, bool listsAll)
{
    const auto first = std::ssize(m_builds);
    for (const auto& [platform, price, ram, sizes] : m_platforms) {
        if (!holds(*platform, cards, m_catalogue) || sizes.empty() || sizes.back() < leastGib)
            continue;
        auto& build = m_builds.emplace_back(cardsAlone);
        build.parts.emplace_back(Field::Host, platform->id);
        build.bill.push_back(price);
        build.ram = ram;
        build.ramSizes.assign(std::ranges::lower_bound(sizes, leastGib), sizes.end());
        build.isListed = listsAll;
        build.cardSet = static_cast<std::size_t>(first) + 1;
    }
    if (first < std::ssize(m_builds))
        std::ranges::min_element(m_builds.begin() + first, m_builds.end(), {}, &Build::leastCost)->isListed = true;
}

void Shopper::addPcs()
{
    for (auto [card, price] : m_cards)
        for (int count = 1; count <= m_mostCards; ++count) {
            price.pieces = count;
            Build build{.parts = {{Field::Device, card->id}}, .bill = {price}};
            if (count > 1)
                build.parts.emplace_back(Field::DeviceCount, price.pieces);
            addOnPlatforms(build, std::array{Cards{card->id, price.pieces}},
                           std::min(ampleRamGib, card->memoryGib[0] * count), false);
        }
}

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

Builds Shopper::sorted() &&
{
    std::vector<std::pair<double, std::size_t>> order;
    order.reserve(m_builds.size());
    for (const auto& build : m_builds)
        order.emplace_back(build.leastCost(), order.size());
    std::ranges::sort(order);
    Builds builds;
    builds.reserve(order.size());
    for (const auto& entry : order)
        builds.push_back(std::move(m_builds[entry.second]));
    return builds;
}

} // namespace

Bill Build::billWith(double ramGib) const
{
    Bill whole = bill;
    if (ram && ramGib > ownedRamGib) {
        whole.push_back(*ram);
        whole.back().pieces = ramGib - ownedRamGib;
    }
    return whole;
}

double Build::costWith(double ramGib) const
{
    return totalOf(bill) + (ram ? std::round(ram->each * std::max(0.0, ramGib - ownedRamGib)) : 0);
}

Inputs Build::inputsWith(double ramGib, const Inputs& present) const
{
    auto inputs = change == Change::NewMachine ? present.only({Field::System}) : present;
    for (const auto& [field, value] : parts)
        inputs.setValue(field, value);
    return ramGib > 0 ? inputs.set(Field::HostMemoryGib, ramGib) : inputs;
}

Builds buildsToBuy(const Inputs& inputs, const Catalogue& catalogue, const PriceList& prices)
{
    Shopper shopper(inputs, catalogue, prices);
    shopper.addComputers();
    shopper.addPcs();
    return std::move(shopper).sorted();
}

Builds upgradesOf(const Machine& completedMachine, const Inputs& inputs, const Catalogue& catalogue,
                  const PriceList& prices)
{
    Shopper shopper(inputs, catalogue, prices);
    shopper.addUpgrades(completedMachine);
    shopper.addComputers();
    shopper.addPcs();
    auto builds = std::move(shopper).sorted();
    for (auto& build : builds)
        build.isListed &= build.change != Change::NewMachine;
    return builds;
}

} // namespace tokenline
