#include "core/shop/shop.h"

#include "core/base/bisect.h"
#include "core/base/text.h"
#include "core/resolve/machines.h"

namespace tokenline {
namespace {

constexpr double smallestCardWorthPairing = 10;

/// The filters that rows of machines and of models share.
Standing standingOf(const Estimate& estimate, const Inputs& inputs, double wantedTps)
{
    const bool wantsFit = inputs.choice(Field::FitsOnly, Switch::Off) == Switch::On;
    const double tps = estimate.expected ? estimate.expected->tps() : 0;
    if (tps < wantedTps || (wantsFit && !estimate.placement.staysOnDevice()))
        return Standing::RuledOut;
    if (!estimate.cautions[Caution::PastModelLimit])
        return Standing::Matches;
    return wantsFit || wantedTps > 0 ? Standing::RuledOut : Standing::PastModelLimit;
}

Standing standingOfMachine(const Listing& listing, const Inputs& inputs, double wantedTps)
{
    const auto* device = listing.offer->device();
    const auto isWanted = [&](Field field, std::string_view value) {
        return !inputs.has(field) || inputs.text(field) == "any" || inputs.text(field) == value;
    };
    const auto budget = inputs.number(Field::Budget);
    if (!isWanted(Field::Kind, device ? nameOf(device->kind) : "") ||
        !isWanted(Field::Vendor, device ? device->vendor : "") || (budget && listing.cost > budget))
        return Standing::RuledOut;
    return std::max(standingOf(listing.estimate, inputs, wantedTps),
                    budget && !listing.cost ? Standing::Unpriced : Standing::Matches);
}

std::optional<double> costOf(const Offer& offer, const Inputs& inputs)
{
    auto computer = offer.needsComputer() ? inputs.number(Field::ComputerPrice) : 0.0;
    if (!computer && offer.computer)
        computer = totalOf(*offer.computer);
    return offer.bill && computer ? std::optional(totalOf(*offer.bill) + *computer) : std::nullopt;
}

auto pricedByCost(auto& listings)
{
    std::vector<decltype(listings.data())> priced;
    for (auto& listing : listings)
        if (listing.cost && listing.standing == Standing::Matches && listing.estimate.expected)
            priced.push_back(&listing);
    std::ranges::sort(
        priced, {}, [](const Listing* listing) { return std::pair(*listing->cost, listing->estimate.expected->tpot); });
    return priced;
}

Listings fastestFirst(Listings listings)
{
    // Listings are large, so their places are sorted and each is moved once.
    std::vector<std::tuple<Standing, double, std::size_t>> order;
    order.reserve(listings.size());
    for (const auto& listing : listings)
        order.emplace_back(listing.standing, -listing.tps(), order.size());
    std::ranges::sort(order);
    Listings sorted;
    sorted.reserve(listings.size());
    for (const auto& entry : order)
        sorted.push_back(std::move(listings[std::get<2>(entry)]));
    return sorted;
}

/// The memory options of a device, then the numbers of it that people put in one machine.
std::vector<std::string> standardKeys(const Device& device)
{
    std::vector<std::string> keys{device.id};
    for (std::size_t option = 1; option < device.memoryGib.size(); ++option)
        keys.push_back(device.id + '@' + plainNumber(device.memoryGib[option]));
    if (device.isCard() && device.memoryGib.size() == 1 && device.memoryGib[0] >= smallestCardWorthPairing)
        for (const int count : device.kind == DeviceKind::DatacenterGpu ? std::array{2, 4, 8} : std::array{2, 3, 4})
            keys.push_back(device.id + '*' + std::to_string(count));
    return keys;
}

} // namespace

double Offer::powerWatts() const
{
    if (rig->machine.loadWatts > 0)
        return rig->machine.loadWatts;
    return sumOver(rig->banks, [](const Bank& bank) { return bank.device ? bank.device->powerWatts : 0; });
}

std::optional<Offer> offerOf(const Inputs& inputs, const Workspace& workspace, FileFormat format)
{
    const auto rig = resolveRig(inputs, workspace.knowledge(), format);
    if (!rig)
        return std::nullopt;
    Offer offer{machineKey(inputs, workspace.catalogue()), *rig};
    const auto prices = workspace.prices(inputs);
    if (!offer.key.empty())
        offer.bill = prices.billOf(offer.rig->machine);
    if (offer.bill && offer.needsComputer())
        offer.computer = prices.computerFor(offer.rig->machine);
    if (const auto limit = offer.rig->raisedLimit()) {
        const auto raised = Inputs(inputs).set(Field::UsableGib, *limit / gibibyte);
        offer.withRaisedLimit = resolveRig(raised, workspace.knowledge(), format).value();
    }
    return offer;
}

Result<Estimate> estimateOn(const Offer& offer, const ModelChoice& choice, const Inputs& inputs)
{
    const auto on = [&](const RigPtr& rig) {
        return combine(rig, choice, inputs).map([](const Scenario& scenario) { return estimate(scenario); });
    };
    auto result = on(offer.rig);
    return result && result->placement.limit == Limit::FitsIfRaised ? on(offer.withRaisedLimit) : result;
}

Shop::Shop(std::shared_ptr<const Workspace> workspace) : m_workspace(std::move(workspace)) {}

void Shop::resolveOffers(const Inputs& inputs, FileFormat format)
{
    auto around = Inputs(inputs)
                      .clear(FieldGroup::Model)
                      .clear(FieldGroup::Job)
                      .clear(FieldGroup::Runtime)
                      .clear(FieldGroup::Purchase)
                      .clear(FieldGroup::Advice)
                      .clear(FieldGroup::Shop);
    around.clear(FieldGroup::View)
        .clear(FieldGroup::Claim)
        .overlay(inputs.only({Field::Runtime, Field::Currency, Field::ExchangeRate, Field::Used, Field::Shortlist}));
    if (m_offersFor == std::pair(around, format))
        return;
    m_offersFor = {around, format};
    m_offers.clear();
    const auto& catalogue = m_workspace->catalogue();
    const auto add = [&](const std::string& key, bool isStandard) {
        const auto placed = withMachine(around, key, catalogue);
        auto offer = placed ? offerOf(*placed, *m_workspace, format) : std::nullopt;
        if (!offer || (!isStandard && std::ranges::find(m_offers, offer->key, &Offer::key) != m_offers.end()))
            return;
        offer->isMultiple = isStandard && countOf(offer->rig->banks) > 1;
        m_offers.push_back(std::make_shared<const Offer>(std::move(*offer)));
    };
    for (const auto& device : catalogue.devices())
        for (const auto& key : standardKeys(*device))
            add(key, true);
    for (const auto& machine : m_workspace->library().presets.machines)
        add(machine->id, false);
    for (const auto& key : inputs.list(Field::Shortlist))
        add(key, false);
}

Result<Listings> Shop::listMachines(const Inputs& inputs)
{
    // What no machine would accept is an error, whereas a machine that refuses it is only left out.
    const auto anywhere = resolve(inputs, m_workspace->knowledge());
    if (!anywhere)
        return fail(anywhere.error());
    const auto choice = resolveModel(inputs, m_workspace->catalogue()).value();
    resolveOffers(inputs, choice.quantisation->format);
    const auto pinned = inputs.list(Field::Shortlist);

    Listings listings;
    listings.reserve(m_offers.size());
    bool fewerSuffice = false;
    const bool splitsLayers = inputs.choice(Field::Split, anywhere->setUp.rig->rules().splits[0]) == Split::Layer;
    for (const auto& offer : m_offers) {
        const bool isPinned = contains(pinned, offer->key);
        // More cards make sense when they first hold the model, or when tensors are split and they add speed.
        const bool isOptional = offer->isMultiple && !isPinned;
        if (isOptional && fewerSuffice && splitsLayers)
            continue;
        const auto result = estimateOn(*offer, choice, inputs);
        if (!result || (isOptional && !result->placement.staysOnDevice()))
            continue;
        fewerSuffice = result->placement.verdict == Verdict::Fits;
        auto& listing = listings.emplace_back(Listing{.offer = offer, .estimate = *result, .isPinned = isPinned});
        listing.cost = costOf(*offer, inputs);
        listing.standing = standingOfMachine(listing, inputs, anywhere->job.wantedTps);
    }
    double fastest = 0;
    for (auto* listing : pricedByCost(listings)) {
        listing->isOnFrontier = listing->tps() > fastest;
        fastest = std::max(fastest, listing->tps());
    }
    return fastestFirst(std::move(listings));
}

const Result<Listings>& Shop::machines(const Inputs& inputs)
{
    if (const auto seen = within(Scope::AnyMachine, inputs); m_machineListFor != seen) {
        m_machineListFor = seen;
        m_machineList = listMachines(seen);
    }
    return m_machineList;
}

void Shop::resolveModels(const Inputs& inputs, Runtime runtime)
{
    const auto shared = inputs.only({Field::Quant}).set(Field::Runtime, runtime);
    if (m_modelsFor == shared)
        return;
    m_modelsFor = shared;
    const auto& catalogue = m_workspace->catalogue();
    const auto common = commonQuantisations(catalogue, runtime);
    m_models.clear();
    for (const auto& model : catalogue.models()) {
        auto named = withModel(shared, *model);
        const auto chosen = resolveModel(named, catalogue);
        if (!chosen || !loads(runtime, chosen->quantisation->format))
            continue;
        auto& entry = m_models.emplace_back(ModelEntry{*chosen});
        for (const auto& mix : common)
            if (const auto other = resolveModel(named.set(Field::Quant, mix->name), catalogue))
                entry.common.push_back(*other);
    }
}

Result<Listings> Shop::listModels(const Inputs& inputs)
{
    const auto format = resolveModel(inputs, m_workspace->catalogue()).map([](const ModelChoice& choice) {
        return choice.quantisation->format;
    });
    const auto rig =
        format.and_then([&](FileFormat each) { return resolveRig(inputs, m_workspace->knowledge(), each); });
    if (!rig)
        return fail(rig.error());
    resolveModels(inputs, (*rig)->runtime);
    const auto pinned = inputs.list(Field::ChosenModels);

    Listings listings;
    listings.reserve(m_models.size());
    std::optional<Error> refusal;
    for (const auto& entry : m_models) {
        auto scenario = combine(*rig, entry.chosen, inputs);
        if (!scenario) {
            refusal = scenario.error();
            continue;
        }
        auto& [setUp, job] = *scenario;
        auto& listing = listings.emplace_back(Listing{.model = entry.chosen.preset, .estimate = estimate(setUp, job)});
        listing.isPinned = contains(pinned, listing.key());
        listing.longestContext = longestContext(setUp, job);
        listing.standing = standingOf(listing.estimate, inputs, job.wantedTps);
        for (const auto& option : entry.common) {
            setUp.model = option.model;
            if (place(setUp, job).staysOnDevice()) {
                listing.bestFitting = option.quantisation;
                break;
            }
        }
    }
    if (listings.empty() && refusal)
        return fail(*refusal);
    return fastestFirst(std::move(listings));
}

const Result<Listings>& Shop::models(const Inputs& inputs)
{
    if (const auto seen = within(Scope::AnyModel, inputs); m_modelListFor != seen) {
        m_modelListFor = seen;
        m_modelList = listModels(seen);
    }
    return m_modelList;
}

Inputs Shop::inputsFor(const Listing& listing, const Inputs& inputs) const
{
    if (listing.model)
        return withModel(inputs, *listing.model);
    auto chosen = withMachine(inputs, listing.key(), m_workspace->catalogue()).value();
    if (listing.needsRaisedLimit())
        chosen.set(Field::UsableGib, *listing.offer->withRaisedLimit->typedUsable / gibibyte);
    return m_workspace->withMatchingSet(chosen);
}

std::optional<Requirement> requirementOf(const Inputs& inputs, const Knowledge& knowledge)
{
    auto scenario = resolve(within(Scope::AnyMachine, inputs), knowledge);
    if (!scenario || scenario->job.wantedTps == 0)
        return std::nullopt;
    const double tps = scenario->job.wantedTps;
    const auto first = estimate(*scenario);
    Requirement requirement{
        .tps = tps, .least = first.readBytes() / Seconds{1 / tps}, .memory = first.placement.needed.total()};

    const auto rig = std::make_shared<Rig>(*scenario->setUp.rig);
    scenario->setUp.rig = rig;
    const Engine typical = rig->banks[0].engine;
    const auto isTooSlow = [&](double bytesPerSecond) {
        const double factor = bytesPerSecond / typical.bandwidth.value;
        rig->banks[0].engine = {
            {bytesPerSecond}, typical.vectorFlops * factor, typical.matrixFlops * factor, typical.tuning};
        return estimate(*scenario).expected->tps() < tps;
    };
    const double beyondReason = requirement.least.value * 100;
    if (!isTooSlow(beyondReason))
        requirement.typical = Bandwidth{lastWhere(requirement.least.value, beyondReason, isTooSlow)};
    return requirement;
}

std::vector<const Listing*> cheapest(const Listings& listings, std::size_t count)
{
    std::vector<const Listing*> found;
    for (const auto* listing : pricedByCost(listings)) {
        const auto isSameDevice = [&](const Listing* other) {
            return other->offer->device() == listing->offer->device();
        };
        if (found.size() < count && listing->estimate.placement.staysOnDevice() &&
            std::ranges::none_of(found, isSameDevice))
            found.push_back(listing);
    }
    return found;
}

} // namespace tokenline
