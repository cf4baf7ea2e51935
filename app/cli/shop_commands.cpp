#include "app/cli/commands.h"

#include "app/common/listing_words.h"
#include "core/base/text.h"
#include "core/inputs/inputs_json.h"
#include "core/resolve/machines.h"

namespace tokenline::cli {
namespace {

template <typename Value>
Json orNull(const std::optional<Value>& value)
{
    return value ? Json(*value) : Json();
}

Json rowOf(const Listing& listing, const Call& call, const Shop& shop)
{
    const auto inputs = shop.inputsFor(listing, call.inputs);
    const auto scenario = resolve(inputs, call.workspace.knowledge()).value();
    auto row = toJson(outputsOf(scenario));
    row.update({{"machine", tokenline::toJson(inputs.value(Field::Machine))},
                {"device", tokenline::toJson(inputs.value(Field::Device))},
                {"model", tokenline::toJson(inputs.value(Field::Model))},
                {"error", nullptr},
                {"device_count", scenario.setUp.rig->machine.cards[0].count},
                {"memory_gib", scenario.setUp.rig->machine.cards[0].memoryGib}});
    if (!listing.offer) {
        row.update({{"best_quant", listing.bestFitting ? Json(listing.bestFitting->name) : Json()},
                    {"longest_context", orNull(listing.longestContext)}});
        return row;
    }
    const auto* device = listing.offer->device();
    row.update({{"price", orNull(listing.cost)},
                {"currency", currencyOf(inputs)},
                {"launch_year", cli::orNull(device ? device->priceYear : 0)},
                {"launch_price_usd", cli::orNull(device ? device->launchPriceUsd : 0)},
                {"needs_computer", listing.offer->needsComputer()},
                {"needs_raised_limit", listing.needsRaisedLimit()},
                {"best_value", listing.isOnFrontier},
                {"power_w", orNull(figureOf(listing, ListingColumn::Power))}});
    return row;
}

} // namespace

Result<void> runCompare(Call& call)
{
    auto& inputs = call.inputs;
    const bool namesModel = inputs.has(Field::Model) || inputs.has(Field::ParamsB) || inputs.has(Field::WeightsBytes);
    const bool namesMachine =
        inputs.has(Field::Machine) || inputs.has(Field::Device) || inputs.has(Field::BandwidthGbps);
    const auto mode =
        inputs.choice(Field::Mode, !namesModel && namesMachine ? CompareMode::Models : CompareMode::Devices);
    const auto& catalogue = call.workspace.catalogue();
    for (const auto& key : inputs.list(Field::Shortlist))
        if (const auto listed = withMachine(inputs, key, catalogue); !listed)
            return fail(listed.error());
    if (const auto devices = devicesOf(inputs, catalogue); namesMachine && !devices)
        return fail(devices.error());
    if (const auto own = machineKey(inputs, catalogue); !own.empty())
        inputs.set(Field::Shortlist, joined(inputs.list(Field::Shortlist, {own}), ","));

    Shop shop(std::make_shared<const Workspace>(call.workspace));
    return (mode == CompareMode::Devices ? shop.machines(inputs) : shop.models(inputs))
        .map([&](const Listings& listings) {
            const auto shown = shownOf(listings);
            const QString requirement = mode == CompareMode::Devices
                                            ? requirementText(listings, inputs, call.workspace.knowledge())
                                            : QString();
            call.answer(
                [&] {
                    Json json{{"rows", Json::array()}};
                    for (const auto* listing : shown)
                        json["rows"].push_back(rowOf(*listing, call, shop));
                    if (const auto needed =
                            requirement.isEmpty() ? std::nullopt : requirementOf(inputs, call.workspace.knowledge()))
                        json.update({{"needed_bandwidth_gbps", needed->least / gigabytePerSecond},
                                     {"needed_bytes", std::round(needed->memory.value)}});
                    return json;
                },
                [&] {
                    return toPlainText(listingTable(shown, mode, inputs)) +
                           (requirement.isEmpty() ? QString() : u'\n' + requirement + u'\n');
                });
        });
}

Result<void> runCheck(Call& call)
{
    constexpr std::size_t shownDevices = 10;
    Shop shop(std::make_shared<const Workspace>(call.workspace));
    return checkClaim(call.inputs, call.workspace.knowledge(), shop).map([&](Claim claim) {
        call.answer(
            [&] {
                Json json{{"implied_gbps", claim.implied / gigabytePerSecond},
                          {"utilisation", orNull(claim.utilisation)},
                          {"verdict", orNull(claim.verdict)},
                          {"read_bytes", std::round(claim.readBytes.value)},
                          {"explanations", Json::array()},
                          {"devices", Json::array()},
                          {"reply", utf8(claimReply(claim, call.inputs))}};
                for (const auto& explanation : claim.explanations)
                    json["explanations"].push_back(explanation.first);
                for (const auto* listing : claim.capable)
                    json["devices"].push_back(listing->key());
                return json;
            },
            [&] {
                QStringList names;
                for (const auto* listing : std::span(claim.capable).first(std::min(shownDevices, claim.capable.size())))
                    names << offerName(*listing->offer);
                QStringList lines = QStringList{claimReply(claim, call.inputs)} + claimNotes(claim);
                if (!names.isEmpty())
                    lines << Tr::tr("Devices that could do it") + u" (%1):\n  "_s.arg(claim.capable.size()) +
                                 names.join(u"\n  ");
                return lines.join(u'\n') + u'\n';
            });
    });
}

} // namespace tokenline::cli
