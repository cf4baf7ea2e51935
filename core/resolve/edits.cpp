#include "core/resolve/edits.h"

#include "core/resolve/effective.h"

namespace tokenline {
namespace {

/// Turning a preset into a typed entry keeps its figures, so that the result does not vanish.
void keepFigures(Inputs& inputs, std::initializer_list<Field> fields, const Inputs& old, const Scenario& before)
{
    for (const Field field : fields)
        if (const auto number = effectiveNumber(field, old, before))
            inputs.set(field, isWhole(specOf(field).unit) ? *number : roundedToDigits(*number, 4));
}

/// A figure that was typed in place of one worked out from this field gives way.
void dropStandIns(Inputs& inputs, Field field)
{
    using enum Field;
    if (field == Bits || field == ParamsB)
        inputs.clear({WeightsBytes});
    else if (field == WeightsBytes)
        inputs.clear({Bits});
    else if (field == Text)
        inputs.clear({Acceptance});
    else if (field == MemoryGib)
        inputs.clear({UsableGib});
    else if (field == Context || field == Depth || field == KvType || field == Sequences)
        inputs.clear({KvBytes});
}

/// Types in what the edit would otherwise leave unknown.
void keepWhatIsNeeded(Inputs& inputs, Field field, const Inputs& old, const Scenario& before)
{
    using enum Field;
    if ((field == Device || field == Machine) && !inputs.has(Device) && !inputs.has(Machine))
        keepFigures(inputs, {BandwidthGbps, MemoryGib}, old, before);
    if (inputs.has(Model) || inputs.has(ParamsB) || inputs.has(WeightsBytes))
        return;
    keepFigures(inputs, {ParamsB}, old, before);
    if (field == Model)
        keepFigures(inputs, {Bits}, old, before);
    if (field == Model && !inputs.has(Job))
        keepFigures(inputs, {Context}, old, before);
    if (field == Model && before.setUp.model.hasExperts())
        keepFigures(inputs, {ActiveParamsB}, old, before);
}

/// The field to clear so that `error` goes away, other than the one just set and the presets.
std::optional<Field> yielding(const Error& error, std::optional<Field> kept, const Inputs& inputs)
{
    // Whoever types too many active parameters has made a slip, and does not mean the model to grow.
    if (kept == Field::ActiveParamsB && error.rule == nameOf(Rule::ActiveWithinAll))
        return std::nullopt;
    auto names = error.related;
    names.insert(names.begin(), error.subject);
    for (const auto& name : names) {
        const auto field = fromName<Field>(name);
        const bool isPreset = field == Field::Machine || field == Field::Device || field == Field::Model;
        if (field && field != kept && inputs.has(*field) && !isPreset)
            return field;
    }
    return std::nullopt;
}

} // namespace

Reconciled reconciled(Inputs inputs, const Knowledge& knowledge, std::optional<Field> kept)
{
    std::vector<Error> broken;
    for (auto tried = resolve(inputs, knowledge); !tried && tried.error().fault == Fault::Contradiction;
         tried = resolve(inputs, knowledge)) {
        const auto loser = yielding(tried.error(), kept, inputs);
        if (!loser)
            break;
        inputs.clear({*loser});
        broken.push_back(tried.error());
    }
    return {std::move(inputs), std::move(broken)};
}

Reconciled edited(Inputs inputs, Field field, const Inputs& from, const Knowledge& knowledge)
{
    const bool namesCurrency = field == Field::Currency || (field == Field::Budget && from.has(Field::Currency));
    if (namesCurrency && inputs.text(Field::Currency) != from.text(Field::Currency))
        inputs.choose(Field::Currency, from.text(Field::Currency));
    if (!specOf(field).decidesEstimate())
        return {inputs.copy(field, from)};
    const Inputs old = inputs;
    inputs.clearOwnedBy(field).copy(field, from);
    for (const Field part : ownedBy(field))
        if (field == Field::Machine && from.has(part))
            inputs.copy(part, from);
    dropStandIns(inputs, field);
    if (field == Field::Model && knowledge.catalogue.hasModel(inputs.text(field)))
        inputs = withModel(inputs, **knowledge.catalogue.model(inputs.text(field)));
    if (const auto before = resolve(old, knowledge))
        keepWhatIsNeeded(inputs, field, old, *before);
    return reconciled(inputs, knowledge, field);
}

Inputs withModel(Inputs inputs, const Model& model)
{
    inputs.choose(Field::Model, model.id);
    return model.fileQuant.empty() ? inputs : inputs.clear({Field::Quant});
}

} // namespace tokenline
