#include "core/document/prices.h"

#include "core/base/text.h"

namespace tokenline {
namespace {

bool isBaseOption(const Device& device, double memoryGib)
{
    return memoryGib == 0 || (!device.memoryGib.empty() && memoryGib == device.memoryGib[0]);
}

std::optional<Price> typedPrice(const std::string& key, const Library& own, const Library& carried)
{
    std::vector<double> amounts;
    for (const auto* library : {&carried, &own})
        if (const auto found = library->prices.find(key); found != library->prices.end())
            amounts.push_back(found->second);
    if (amounts.empty())
        return std::nullopt;
    if (const auto rivals = own.rivalPrices.find(key); rivals != own.rivalPrices.end())
        amounts.insert(amounts.end(), rivals->second.begin(), rivals->second.end());
    const bool isOwn = !carried.prices.contains(key) || (amounts.size() > 1 && amounts[0] == amounts[1]);
    Price price{amounts[0], isOwn ? PriceBasis::Own : PriceBasis::Document};
    std::ranges::remove_copy(amounts, std::back_inserter(price.others), price.amount);
    return price;
}

std::optional<Price> listedPrice(const Machine& machine)
{
    constexpr std::size_t yearDigits = 4;
    if (machine.priceUsd == 0)
        return std::nullopt;
    return Price{machine.priceUsd, machine.isLaunchPrice ? PriceBasis::Launch : PriceBasis::Listed,
                 parseQuantity(machine.priceDate.substr(0, yearDigits), Unit::Plain).value_or(0)};
}

std::optional<Price> launchPrice(const Device& device, double memoryGib)
{
    if (device.launchPriceUsd == 0 || !isBaseOption(device, memoryGib))
        return std::nullopt;
    return Price{device.launchPriceUsd, PriceBasis::Launch, device.priceYear};
}

} // namespace

std::string currencyOf(const Inputs& inputs)
{
    const auto code = upperCase(inputs.text(Field::Currency));
    return code.empty() || code == "$" ? "USD" : code;
}

std::vector<std::string> priceKeys(const Machine& machine, const Catalogue& catalogue, std::string_view currency)
{
    const auto start = std::string(currency) + ' ';
    if (!machine.id.empty())
        return {start + machine.id};
    std::vector<std::string> keys;
    for (const auto& cards : machine.cards) {
        const auto device = catalogue.device(cards.device).value();
        keys.push_back(start + device->id +
                       (isBaseOption(*device, cards.memoryGib) ? "" : '@' + plainNumber(cards.memoryGib)));
    }
    return keys;
}

std::optional<Price> priceOf(const Machine& machine, const Catalogue& catalogue, std::string_view currency,
                             const Library& own, const Library& carried)
{
    const auto keys = priceKeys(machine, catalogue, currency);
    const bool isWhole = !machine.id.empty();
    std::optional<Price> total;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const auto& cards = machine.cards[i];
        auto part = typedPrice(keys[i], own, carried);
        if (!part && currency == "USD")
            part = isWhole ? listedPrice(machine) : launchPrice(**catalogue.device(cards.device), cards.memoryGib);
        if (!part)
            return std::nullopt;
        part->pieces = isWhole ? 1 : cards.count;
        part->amount *= part->pieces;
        for (double& other : part->others)
            other *= part->pieces;
        // A sum is only as good as its weakest part, and the user's own only if all of it is.
        const bool isTyped = total && total->isTyped() && part->isTyped();
        total = !total ? part
                       : Price{total->amount + part->amount,
                               isTyped ? std::max(total->basis, part->basis) : PriceBasis::Launch,
                               std::max(total->year, part->year)};
    }
    return total;
}

} // namespace tokenline
