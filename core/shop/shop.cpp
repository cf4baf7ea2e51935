#include "core/shop/shop.h"

#include "core/base/text.h"
#include "core/resolve/remedies.h"
#include "core/runtimes/runtimes.h"
#include "core/sizes/usable_memory.h"

#include <cmath>

namespace tokenline {
namespace {

Inputs only(const Inputs& inputs, std::initializer_list<Field> fields)
{
    Inputs kept;
    for (const Field field : fields)
        kept.copy(field, inputs);
    return kept;
}

/// The filters that rows of machines and of models share.
bool isFastEnoughAndFits(const Listing& listing, const Inputs& inputs)
{
    const bool wantsFit = inputs.choice(Field::FitsOnly, Switch::Off) == Switch::On;
    return listing.tps() >= inputs.numberOrDefault(Field::MinTps) &&
           (!wantsFit || listing.estimate.placement.staysOnDevice());
}

Standing standingOf(const Listing& listing, const Inputs& inputs)
{
    const auto isWanted = [&](Field field, std::string_view value) {
        return !inputs.has(field) || inputs.text(field) == "any" || inputs.text(field) == value;
    };
    const auto& device = listing.machine->build.device();
    const auto budget = inputs.number(Field::Budget);
    if (!isFastEnoughAndFits(listing, inputs) || !isWanted(Field::Kind, nameOf(device.kind)) ||
        !isWanted(Field::Vendor, device.vendor) || (budget && listing.cost > budget))
        return Standing::RuledOut;
    return budget && !listing.cost ? Standing::Unpriced : Standing::Matches;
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

} // namespace

double Machine::powerWatts() const
{
    double watts = 0;
    for (const auto& device : build.devices)
        watts += device->powerWatts * build.count;
    return watts;
}

Shop::Shop(std::shared_ptr<const Workspace> workspace) : m_workspace(std::move(workspace)) {}

void Shop::resolveMachines(const Inputs& inputs, FileFormat format)
{
    auto shared = std::pair(only(inputs, {Field::Runtime, Field::HostBandwidthGbps, Field::HostMemoryGib,
                                          Field::Currency, Field::Shortlist}),
                            format);
    if (m_machinesFor == shared)
        return;
    m_machines.clear();
    const auto currency = currencyOf(inputs);
    const auto add = [&](const Build& build, bool isExtra) {
        auto hardware = resolveHardware(build.appliedTo(shared.first), m_workspace->knowledge(), format);
        if (!hardware)
            return;
        Machine machine{
            build,  build.key(), std::move(*hardware), {}, priceOf(build, m_workspace->library().prices, currency),
            isExtra};
        if (const auto& cards = machine.hardware.cards[0];
            raisedUsableMemory(cards.memoryRule, cards.memory) > cards.usable) {
            machine.withRaisedLimit = machine.hardware;
            machine.withRaisedLimit->cards[0].usable = raisedUsableMemory(cards.memoryRule, cards.memory);
        }
        m_machines.push_back(std::make_shared<const Machine>(std::move(machine)));
    };
    for (const auto& build : standardBuilds(m_workspace->catalogue()))
        add(build, false);
    for (const auto& key : inputs.list(Field::Shortlist))
        if (const auto build = buildFor(key, m_workspace->catalogue());
            build && std::ranges::find(m_machines, build->key(), &Machine::key) == m_machines.end())
            add(*build, true);
    m_machinesFor = std::move(shared);
}

Listing listingOf(const std::shared_ptr<const Machine>& machine, const ModelProfile& model, const Work& work)
{
    Listing listing{.machine = machine, .estimate = estimate(machine->hardware, model, work)};
    if (!listing.estimate.expected && machine->withRaisedLimit &&
        place(*machine->withRaisedLimit, model, work).runs()) {
        listing.estimate = estimate(*machine->withRaisedLimit, model, work);
        listing.needsRaisedLimit = true;
    }
    return listing;
}

Result<Listings> Shop::listMachines(const Inputs& inputs)
{
    const auto job =
        resolveJob(Inputs(inputs).clear({Field::GpuLayers, Field::CpuMoeLayers}), m_workspace->catalogue());
    if (!job)
        return fail(job.error());
    resolveMachines(inputs, job->quantisation->format);
    const auto pinned = inputs.list(Field::Shortlist);
    const double computer = inputs.numberOrDefault(Field::ComputerPrice);

    Listings listings;
    listings.reserve(m_machines.size());
    bool fewerSuffice = false;
    for (const auto& shared : m_machines) {
        const Machine& machine = *shared;
        const bool isPinned = contains(pinned, machine.key);
        const bool isMultiple = machine.build.count > 1 && !machine.isExtra;
        // More cards make sense when they first hold the model, or when tensors are split and they add speed.
        if (isMultiple && !isPinned &&
            ((fewerSuffice && job->work.split == Split::Layer) ||
             !place(machine.hardware, job->model, job->work).staysOnDevice()))
            continue;
        auto& listing = listings.emplace_back(listingOf(shared, job->model, job->work));
        fewerSuffice = listing.estimate.placement.verdict == Verdict::Fits;
        listing.isPinned = isPinned;
        if (machine.price)
            listing.cost = machine.price->amount + (machine.build.needsComputer() ? computer : 0);
        listing.standing = standingOf(listing, inputs);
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
    if (std::exchange(m_machineListFor, inputs) != inputs)
        m_machineList = listMachines(inputs);
    return m_machineList;
}

Inputs withModel(Inputs inputs, const Model& model)
{
    using enum Field;
    inputs.clear({WeightsBytes, ParamsB, ActiveParamsB, Bits, KvBytes, GpuLayers, CpuMoeLayers}).set(Model, model.id);
    return model.fileQuant.empty() ? inputs : inputs.clear({Quant});
}

void Shop::resolveModels(const Inputs& inputs, Runtime runtime)
{
    const auto shared = only(inputs, {Field::Quant}).set(Field::Runtime, runtime);
    if (std::exchange(m_modelsFor, shared) == shared)
        return;
    const auto& catalogue = m_workspace->catalogue();
    const auto common = commonQuantisations(catalogue, runtime);
    m_models.clear();
    for (const auto& model : catalogue.models()) {
        auto chosen = withModel(shared, *model);
        const auto job = resolveJob(chosen, catalogue);
        if (!job || !loads(runtime, job->quantisation->format))
            continue;
        auto& entry = m_models.emplace_back(ModelEntry{model, job->model});
        for (const auto& mix : common)
            if (const auto other = resolveJob(chosen.set(Field::Quant, mix->name), catalogue))
                entry.common.emplace_back(mix, other->model);
    }
}

Result<Listings> Shop::listModels(const Inputs& inputs)
{
    const auto scenario =
        resolve(withModel(inputs, *m_workspace->catalogue().models().front()), m_workspace->knowledge());
    if (!scenario)
        return fail(scenario.error());
    const auto& hardware = scenario->hardware;
    const auto& work = scenario->work;
    resolveModels(inputs, hardware.runtime);
    const auto chosen = inputs.list(Field::ChosenModels);

    Listings listings;
    listings.reserve(m_models.size());
    for (const auto& entry : m_models) {
        auto& listing = listings.emplace_back(Listing{.model = entry.model,
                                                      .estimate = estimate(hardware, entry.chosen, work),
                                                      .isPinned = contains(chosen, entry.model->id)});
        const auto best = std::ranges::find_if(
            entry.common, [&](const auto& option) { return place(hardware, option.second, work).staysOnDevice(); });
        listing.bestFitting = best == entry.common.end() ? nullptr : best->first;
        listing.longestContext = longestContext(hardware, entry.chosen, work);
        listing.standing = isFastEnoughAndFits(listing, inputs) ? Standing::Matches : Standing::RuledOut;
    }
    return fastestFirst(std::move(listings));
}

const Result<Listings>& Shop::models(const Inputs& inputs)
{
    if (std::exchange(m_modelListFor, inputs) != inputs)
        m_modelList = listModels(inputs);
    return m_modelList;
}

Inputs Shop::inputsFor(const Listing& listing, const Inputs& inputs) const
{
    if (listing.model)
        return withModel(inputs, *listing.model);
    auto chosen = listing.machine->build.appliedTo(inputs);
    if (listing.needsRaisedLimit)
        chosen.set(Field::UsableGib, listing.machine->withRaisedLimit->cards[0].usable / gibibyte);
    return chosen.copy(Field::Set, m_workspace->edited(inputs, Field::Device, chosen));
}

Result<Requirement> requirementFor(double tps, const Inputs& inputs, const Knowledge& knowledge)
{
    auto typed = Inputs(inputs)
                     .clear(FieldGroup::Hardware)
                     .clear({Field::Backend, Field::GpuLayers, Field::CpuMoeLayers})
                     .set(Field::BandwidthGbps, 1);
    return resolve(typed, knowledge).map([&](Scenario scenario) {
        auto& engine = scenario.hardware.cards[0].engine;
        const Engine unit = engine;
        const auto at = [&](Bandwidth bandwidth) {
            const double factor = bandwidth / unit.bandwidth;
            engine = {bandwidth, unit.vectorFlops * factor, unit.matrixFlops * factor, unit.tuning};
            return estimate(scenario);
        };
        const auto first = at(unit.bandwidth);
        Requirement requirement{.least = first.readBytes() / Seconds{1 / tps},
                                .memory = first.placement.needed.total()};
        Bandwidth low = requirement.least;
        Bandwidth high = low * 100;
        if (at(high).expected->tps() < tps)
            return requirement;
        while (high / low > 1.005) {
            const Bandwidth middle{std::sqrt(low.value * high.value)};
            (at(middle).expected->tps() < tps ? low : high) = middle;
        }
        requirement.typical = high;
        return requirement;
    });
}

std::vector<const Listing*> cheapest(const Listings& listings, std::size_t count)
{
    std::vector<const Listing*> found;
    for (const auto* listing : pricedByCost(listings)) {
        const auto isSameDevice = [&](const Listing* other) {
            return other->machine->build.devices == listing->machine->build.devices;
        };
        if (found.size() < count && std::ranges::none_of(found, isSameDevice))
            found.push_back(listing);
    }
    return found;
}

} // namespace tokenline
