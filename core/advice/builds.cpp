#include "core/advice/shopper.h"

#include "core/resolve/machines.h"

#include <cmath>

namespace tokenline {
namespace {

// A computer has as much RAM as its cards have memory, within these.
constexpr double leastRamGib = 16;
constexpr double ampleRamGib = 64;

} // namespace

double countOf(std::span<const Cards> all)
{
    double count = 0;
    for (const auto& cards : all)
        count += cards.count;
    return count;
}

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
