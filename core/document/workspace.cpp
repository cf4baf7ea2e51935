#include "core/document/workspace.h"

#include "core/resolve/edits.h"
#include "core/shop/builds.h"

namespace tokenline {

std::optional<Seconds> Calculation::fittedTpot() const
{
    if (!fittedLine || estimate.placement.host.any() || scenario.work.sequences > 1)
        return std::nullopt;
    const Seconds tpot = fittedLine->at(estimate.readBytes());
    return tpot.value > 0 ? std::optional(tpot) : std::nullopt;
}

Workspace::Workspace(Knowledge builtin, std::initializer_list<Library> libraries) : m_knowledge(std::move(builtin))
{
    for (const auto& library : libraries)
        m_library.add(library);
    m_knowledge.catalogue.add(m_library.presets);
}

std::shared_ptr<const FittedSet> Workspace::fitted(std::string_view setId) const
{
    const auto set = m_library.set(setId);
    if (!set)
        return nullptr;
    auto& known = m_fits[set];
    if (!known)
        known = std::make_shared<const FittedSet>(FittedSet{set, fitLine(*set)});
    return known;
}

Result<Calculation> Workspace::calculate(const Inputs& inputs) const
{
    return resolve(inputs, m_knowledge).map([&](Scenario scenario) {
        const auto result = estimate(scenario);
        Calculation calculation{inputs, std::move(scenario), result, fitted(inputs.text(Field::Set))};
        if (const auto& measured = calculation.measured; measured && measured->fit)
            calculation.fittedLine = scaledLine(measured->fit->line, *measured->set, result.bandwidth);
        return calculation;
    });
}

Inputs Workspace::edited(const Inputs& inputs, Field field, const Inputs& from) const
{
    auto result = tokenline::edited(inputs, field, from, m_knowledge);
    // A title and a caption were written for one chart, and must not end up on another.
    if (field == Field::Chart && result != inputs)
        result.clear({Field::Title, Field::Caption});
    const auto chosen = m_library.set(result.text(Field::Set));
    const auto device = result.text(Field::Device);
    if (field == Field::Device && !device.empty() && (!chosen || chosen->device != device)) {
        const auto own =
            std::ranges::find(m_library.sets, device, [](const SetPtr& set) { return std::string_view(set->device); });
        result.set(Field::Set, own == m_library.sets.end() ? std::string() : (*own)->id);
    } else if (field == Field::Set && chosen && !chosen->device.empty() && chosen->device != device) {
        if (const auto owner = Inputs().set(Field::Device, chosen->device); resolveDevices(owner, catalogue()))
            result = tokenline::edited(result, Field::Device, owner, m_knowledge);
    }
    return result;
}

void Workspace::carry(Library& carried, const Inputs& inputs) const
{
    Library used;
    used.presets.devices = resolveDevices(inputs, catalogue()).value_or(std::vector<DevicePtr>());
    if (const auto model =
            inputs.has(Field::Model) ? catalogue().model(inputs.text(Field::Model)).value_or(nullptr) : nullptr)
        used.presets.models = {model};
    if (const auto job = resolveJob(inputs, catalogue()))
        used.presets.quantisations = {job->quantisation};
    for (const auto& key : inputs.list(Field::Shortlist))
        if (const auto build = buildFor(key, catalogue()))
            used.add({.presets = {.devices = build->devices}});
    for (const auto& id : inputs.list(Field::ChosenModels))
        if (const auto model = catalogue().model(id))
            used.add({.presets = {.models = {*model}}});
    for (const auto& id : inputs.list(Field::OtherSets, {std::string(inputs.text(Field::Set))}))
        if (const auto set = m_library.set(id))
            used.add({.sets = {set}});
    // What someone pays is their own business, so prices go only into a document that shops.
    if (inputs.has(Field::Budget) || inputs.has(Field::Shortlist) ||
        inputs.choice<ChartKind>(Field::Chart) == ChartKind::Value)
        std::ranges::copy_if(
            m_library.prices, std::inserter(used.prices, used.prices.end()),
            [prefix = currencyOf(inputs) + ' '](const auto& price) { return price.first.starts_with(prefix); });
    carried.add(used);
}

Document Workspace::selfContained(Document document) const
{
    // Measurements that came with the document may exist nowhere else, so they stay even when not chosen.
    document.carried = {.sets = document.carried.sets, .prices = document.carried.prices};
    carry(document.carried, document.inputs);
    for (const auto& scene : document.scenes)
        carry(document.carried, scene.inputs);
    const auto calculation = calculate(document.inputs);
    document.expectedTps = calculation && calculation->estimate.expected ? calculation->estimate.expected->tps() : 0;
    return document;
}

} // namespace tokenline
