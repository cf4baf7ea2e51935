#include "core/document/workspace.h"

#include "core/base/text.h"
#include "core/learning/own_runs.h"
#include "core/resolve/effective.h"
#include "core/resolve/machines.h"

namespace tokenline {
namespace {

bool holds(const Library& library, Field field, std::string_view id)
{
    if (field == Field::Machine)
        return entryIn(library.presets.machines, id) != nullptr;
    if (field == Field::Device)
        return entryIn(library.presets.devices, id) != nullptr;
    if (field == Field::Model)
        return entryIn(library.presets.models, id) != nullptr;
    return library.set(id) != nullptr;
}

/// Typed values that are gone, and the two choices whose defaults follow each other.
std::vector<Field> changedBeside(Field edited, const Inputs& before, const Inputs& after, bool brokeRules,
                                 const Knowledge& knowledge)
{
    const auto old = resolve(before, knowledge);
    const auto fresh = resolve(after, knowledge);
    std::vector<Field> changed;
    for (const Field field : allOf<Field>()) {
        if (!old || !fresh || field == edited || contains(ownedBy(edited), field))
            continue;
        const bool gaveWay = brokeRules && before.has(field) && !after.has(field);
        const bool follows = field == Field::Runtime || field == Field::Quant;
        if ((gaveWay || follows) && effectiveValue(field, before, *old) != effectiveValue(field, after, *fresh))
            changed.push_back(field);
    }
    return changed;
}

} // namespace

std::optional<Seconds> Calculation::fittedTpot() const
{
    if (!fittedLine || estimate.placement.host.any() || estimate.sequences > 1 || scenario.setUp.settings.draft ||
        lineBeatsCeiling())
        return std::nullopt;
    return fittedLine->at(estimate.readBytes());
}

Workspace::Workspace(Knowledge builtin, const std::vector<SetPtr>& builtinSets, Library own, Library carried)
    : m_knowledge(std::move(builtin)), m_own(std::move(own)), m_carried(std::move(carried)),
      m_library{.sets = builtinSets}
{
    m_library.add(m_own);
    m_library.add(m_carried);
    m_knowledge.catalogue.add(m_library.presets);
    auto sets = m_library.sets;
    std::erase_if(sets, [&](const SetPtr& set) { return contains(builtinSets, set); });
    m_knowledge.ownRuns = learnFrom(sets, m_library.presets.machines, m_knowledge);
}

Origin Workspace::originOf(Field field, std::string_view id) const
{
    if (holds(m_carried, field, id))
        return Origin::Document;
    return holds(m_own, field, id) ? Origin::Own : Origin::Builtin;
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

Result<Calculation> Workspace::calculateNearest(const Inputs& inputs, Scope scope) const
{
    constexpr double usualBudgetUsd = 2000;
    auto seen = within(scope, inputs);
    if (asksForAdvice(scope) && !seen.has(Field::Budget))
        seen.set(Field::Budget, roundedToDigits(usualBudgetUsd * rateOf(seen, *m_knowledge.market).value_or(1), 1));
    if (auto calculation = calculate(seen))
        return calculation;
    auto nearest = reconciled(seen, m_knowledge);
    auto calculation = calculate(nearest.inputs);
    if (calculation)
        calculation->broken = std::move(nearest.broken);
    return calculation;
}

std::string Workspace::deviceIn(const Inputs& inputs) const
{
    const auto machine = machineOf(inputs, catalogue());
    return machine && machine->cards.size() == 1 ? machine->cards[0].device : std::string(inputs.text(Field::Device));
}

Inputs Workspace::withMatchingSet(Inputs inputs) const
{
    const auto chosen = m_library.set(inputs.text(Field::Set));
    const auto device = deviceIn(inputs);
    if (device.empty() || (chosen && chosen->device == device))
        return inputs;
    const auto own = std::ranges::find(m_library.sets, device, &MeasurementSet::device);
    return inputs.set(Field::Set, own == m_library.sets.end() ? std::string() : (*own)->id);
}

Edit Workspace::edit(const Inputs& inputs, Field field, const Inputs& from, Scope scope) const
{
    const auto seen = within(scope, inputs);
    auto [result, broken] = tokenline::edited(seen, field, from, m_knowledge);
    // A title and a caption were written for one chart, and must not end up on another.
    if (field == Field::Chart && result != seen)
        result.clear({Field::Title, Field::Caption});
    if (field == Field::Device || field == Field::Machine)
        result = withMatchingSet(result);

    const auto chosen = field == Field::Set ? m_library.set(result.text(Field::Set)) : nullptr;
    const bool movesMachine =
        chosen && chosen->device != deviceIn(result) && !chosen->device.empty() && catalogue().device(chosen->device);
    if (movesMachine) {
        auto moved = tokenline::edited(result.clear({Field::Machine}), Field::Device,
                                       Inputs().set(Field::Device, chosen->device), m_knowledge);
        result = std::move(moved.inputs);
        broken = std::move(moved.broken);
    }
    auto alsoChanged = changedBeside(field, seen, result, !broken.empty(), m_knowledge);
    if (movesMachine)
        alsoChanged.insert(alsoChanged.begin(), Field::Device);

    // The job that advice presumes only becomes the document's once a part of it is edited.
    if (asksForAdvice(scope) && specOf(field).group != FieldGroup::Job)
        result.copy(Field::Job, inputs).copy(Field::MinTps, inputs);
    for (const Field other : allOf<Field>())
        if (ignores(scope, other, inputs) && !contains(ownedBy(field), other))
            result.copy(other, inputs);
        else if (ignores(scope, other, inputs))
            result.clear({other});
    return {std::move(result), std::move(alsoChanged), std::move(broken)};
}

} // namespace tokenline
