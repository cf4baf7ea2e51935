#include "core/document/prices.h"

#include "core/base/text.h"

#include <cmath>

namespace tokenline {
namespace {

constexpr std::string_view dollars = "USD";

/// A converted price is no surer than a whole unit, but RAM costs only a few of those for each GiB.
double tidied(double amount)
{
    constexpr double centsMatterBelow = 100;
    return amount < centsMatterBelow ? std::round(amount * 100) / 100 : std::round(amount);
}

} // namespace

double Price::amount() const
{
    return std::round(each * pieces);
}

double totalOf(const Bill& bill)
{
    double total = 0;
    for (const auto& price : bill)
        total += price.amount();
    return total;
}

std::string currencyOf(const Inputs& inputs)
{
    const auto text = inputs.text(Field::Currency);
    if (const auto named = splitMoney(text).currency; !named.empty())
        return named;
    return text.empty() || text == "$" ? std::string(dollars) : upperCase(text);
}

std::optional<double> rateOf(const Inputs& inputs, const Market& market)
{
    const auto currency = currencyOf(inputs);
    if (currency == dollars)
        return 1;
    if (const auto* known = market.rateOf(currency); known && !inputs.has(Field::ExchangeRate))
        return known->perUsd;
    return inputs.number(Field::ExchangeRate);
}

std::string itemOf(const Device& device, double memoryGib)
{
    const bool isBaseOption = memoryGib == 0 || (!device.memoryGib.empty() && memoryGib == device.memoryGib[0]);
    return isBaseOption ? device.id : device.id + '@' + plainNumber(memoryGib);
}

std::string itemOf(const Platform& platform)
{
    return std::string(platformPrefix) + platform.id;
}

std::string ramItem(std::string_view kind)
{
    return std::string(ramPrefix).append(kind);
}

std::string ramItem(const Platform& platform)
{
    return ramItem(platform.ram.substr(0, platform.ram.find('-')) + (platform.takesRdimms ? " RDIMM" : ""));
}

std::vector<std::string> itemsOf(const Catalogue& catalogue)
{
    std::vector<std::string> items;
    for (const auto& device : catalogue.devices())
        for (const double memory : device->memoryGib)
            items.push_back(itemOf(*device, memory));
    for (const auto& machine : catalogue.machines())
        items.push_back(machine->id);
    for (const auto& platform : catalogue.platforms())
        items.push_back(itemOf(*platform));
    for (const auto& platform : catalogue.platforms())
        if (!contains(items, ramItem(*platform)))
            items.push_back(ramItem(*platform));
    return items;
}

std::vector<std::string> itemsOf(const Machine& machine, const Catalogue& catalogue)
{
    if (!machine.id.empty())
        return {machine.id};
    std::vector<std::string> items;
    items.reserve(machine.cards.size());
    for (const auto& cards : machine.cards)
        items.push_back(itemOf(*catalogue.device(cards.device).value(), cards.memoryGib));
    return items;
}

bool holds(const Platform& platform, std::span<const Cards> cards, const Catalogue& catalogue)
{
    double count = 0;
    double watts = 0;
    for (const auto& each : cards) {
        const auto device = each.device.empty() ? nullptr : catalogue.device(each.device).value_or(nullptr);
        if (device && (device->isModule || !device->isCard()))
            return false;
        count += each.count;
        watts += device ? device->powerWatts * each.count : 0;
    }
    return count <= platform.maxCards && (platform.maxCardWatts == 0 || watts <= platform.maxCardWatts);
}

PriceList::PriceList(const Knowledge& knowledge, const Library& own, const Library& carried, const Inputs& inputs)
    : m_knowledge(knowledge), m_own(own), m_carried(carried), m_currency(currencyOf(inputs)),
      m_rate(rateOf(inputs, *knowledge.market)), m_allowsUsed(inputs.choice(Field::Used, Switch::On) == Switch::On)
{
}

std::optional<Price> PriceList::typed(const std::string& item, const std::string& currency) const
{
    const auto key = priceKey(currency, item);
    std::vector<double> amounts;
    for (const auto* library : {&m_carried, &m_own})
        if (const auto found = library->prices.find(key); found != library->prices.end())
            amounts.push_back(found->second);
    if (amounts.empty())
        return std::nullopt;
    if (const auto rivals = m_own.rivalPrices.find(key); rivals != m_own.rivalPrices.end())
        amounts.insert(amounts.end(), rivals->second.begin(), rivals->second.end());
    const bool isOwn = !m_carried.prices.contains(key) || (amounts.size() > 1 && amounts[0] == amounts[1]);
    Price price{.item = item, .each = amounts[0], .basis = isOwn ? PriceBasis::Own : PriceBasis::Document};
    std::ranges::remove_copy(amounts, std::back_inserter(price.others), price.each);
    return price;
}

std::optional<Price> PriceList::typedElsewhere(const std::string& item) const
{
    if (!m_rate || (m_own.prices.empty() && m_carried.prices.empty()))
        return std::nullopt;
    for (const auto& rate : m_knowledge.market->rates)
        if (const auto price = typed(item, rate.currency))
            return Price{.item = item, .each = tidied(price->each / rate.perUsd * *m_rate), .basis = price->basis};
    return std::nullopt;
}

std::optional<Price> PriceList::onTheStreet(const std::string& item) const
{
    StreetPrice cheapest;
    bool isListed = false;
    for (const auto& price : m_knowledge.market->prices) {
        if (price.item != item)
            continue;
        isListed = true;
        if ((m_allowsUsed || price.condition == Condition::New) && (cheapest.usd == 0 || price.usd < cheapest.usd))
            cheapest = price;
    }
    if (!isListed && m_knowledge.catalogue.hasMachine(item))
        if (const auto machine = *m_knowledge.catalogue.machine(item); !machine->isLaunchPrice)
            cheapest = {
                item,           Condition::New, machine->priceUsd, machine->priceDate, machine->source == "unverified",
                machine->source};
    if (cheapest.usd == 0 || !m_rate)
        return std::nullopt;
    return Price{.item = item, .each = tidied(cheapest.usd * *m_rate), .basis = PriceBasis::Street, .street = cheapest};
}

std::optional<Price> PriceList::of(const std::string& item, double pieces) const
{
    auto price = typed(item, m_currency);
    if (!price)
        price = typedElsewhere(item);
    if (!price)
        price = onTheStreet(item);
    if (price)
        price->pieces = pieces;
    return price;
}

std::optional<Price> PriceList::ofComputerWith(const Device& chip, double memoryGib) const
{
    std::optional<Price> cheapest;
    for (const auto& machine : m_knowledge.catalogue.machines()) {
        const auto& cards = machine->cards[0];
        if (chip.isCard() || cards.device != chip.id || itemOf(chip, cards.memoryGib) != itemOf(chip, memoryGib))
            continue;
        if (const auto price = of(machine->id); price && (!cheapest || price->each < cheapest->each))
            cheapest = price;
    }
    return cheapest;
}

std::optional<Bill> PriceList::billOf(const Machine& machine) const
{
    const bool isWhole = !machine.id.empty();
    Bill bill;
    for (const auto& item : itemsOf(machine, m_knowledge.catalogue)) {
        const auto& cards = machine.cards[bill.size()];
        auto price = of(item);
        if (!price && !isWhole)
            price = ofComputerWith(**m_knowledge.catalogue.device(cards.device), cards.memoryGib);
        if (!price)
            return std::nullopt;
        price->pieces = isWhole ? 1 : cards.count;
        bill.push_back(*price);
    }
    return bill;
}

std::optional<Bill> PriceList::computerFor(const Machine& machine) const
{
    const auto& host = machine.host;
    const auto ramType = host.ram.substr(0, host.ram.find('-'));
    std::optional<Bill> cheapest;
    for (const auto& platform : m_knowledge.catalogue.platforms()) {
        const bool isMeant = host.platform.empty() ? platform->ram.starts_with(ramType) : platform->id == host.platform;
        if (!isMeant || !holds(*platform, machine.cards, m_knowledge.catalogue))
            continue;
        const auto board = of(itemOf(*platform));
        const auto ram = of(ramItem(*platform), host.memoryGib);
        if (board && ram && (!cheapest || board->amount() + ram->amount() < totalOf(*cheapest)))
            cheapest = Bill{*board, *ram};
    }
    return cheapest;
}

} // namespace tokenline
