#include "core/resolve/edits.h"

#include "core/base/text.h"

namespace tokenline {
namespace {

/// Turning a preset into a typed entry keeps its figures, so that the result does not vanish.
void keepFigures(Inputs& inputs, std::initializer_list<Field> fields, const Scenario& before)
{
    for (const Field field : fields)
        if (const auto number = effectiveNumber(field, inputs, before))
            inputs.set(field, isWhole(specOf(field).unit) ? *number : roundedToDigits(*number, 4));
}

void dropOverrides(Inputs& inputs, Field field, bool isCleared, const Result<Scenario>& before)
{
    using enum Field;
    switch (field) {
    case Device:
        inputs.clear({BandwidthGbps, MemoryGib, UsableGib, Backend});
        if (isCleared && before)
            keepFigures(inputs, {BandwidthGbps, MemoryGib}, *before);
        break;
    case Model:
        inputs.clear({WeightsBytes, ParamsB, ActiveParamsB, Bits, KvBytes, CpuMoeLayers});
        if (isCleared && before)
            keepFigures(inputs, {ParamsB, Bits, Context}, *before);
        if (isCleared && before && before->model.hasExperts())
            keepFigures(inputs, {ActiveParamsB}, *before);
        break;
    case Quant:
    case Bits:
    case ParamsB:
        // A typed file size gives way, but where it stood in for the parameters they must now be spelled out.
        if (inputs.has(WeightsBytes) && !inputs.has(Model) && before)
            keepFigures(inputs, {ParamsB}, *before);
        inputs.clear({WeightsBytes});
        if (field == Quant)
            inputs.clear({Bits});
        break;
    case WeightsBytes:
        inputs.clear({Bits});
        break;
    case MemoryGib:
        inputs.clear({UsableGib});
        break;
    case Context:
    case KvType:
    case Sequences:
        inputs.clear({KvBytes});
        break;
    default:
        break;
    }
}

/// The field to clear so that `error` goes away, other than the one just set and the presets.
std::optional<Field> yielding(const Error& error, Field kept, const Inputs& inputs)
{
    auto names = error.related;
    names.insert(names.begin(), error.subject);
    for (const auto& name : names)
        if (const auto field = fromName<Field>(name);
            field && *field != kept && inputs.has(*field) && *field != Field::Device && *field != Field::Model)
            return field;
    return std::nullopt;
}

} // namespace

Inputs edited(Inputs inputs, Field field, const Inputs& from, const Knowledge& knowledge)
{
    if (!specOf(field).decidesEstimate())
        return inputs.copy(field, from);
    const auto before = resolve(inputs, knowledge);
    dropOverrides(inputs, field, !from.has(field), before);
    inputs.copy(field, from);
    if (field == Field::Device) {
        const auto devices = resolveDevices(inputs, knowledge.catalogue);
        if (devices && !devices->empty() && (devices->size() > 1 || !devices->front()->isCard()))
            inputs.clear({Field::DeviceCount});
    }
    if (const auto model =
            field == Field::Model ? knowledge.catalogue.model(inputs.text(field)).value_or(nullptr) : nullptr;
        model && !model->fileQuant.empty())
        inputs.clear({Field::Quant});

    for (auto after = resolve(inputs, knowledge); !after && after.error().fault == Fault::Contradiction;
         after = resolve(inputs, knowledge)) {
        const auto loser = yielding(after.error(), field, inputs);
        if (!loser || (field == Field::ActiveParamsB && *loser != Field::CpuMoeLayers))
            break;
        inputs.clear({*loser});
    }
    return inputs;
}

std::optional<double> effectiveNumber(Field field, const Inputs& inputs, const Scenario& scenario)
{
    if (const auto typed = inputs.number(field))
        return typed;
    const auto& cards = scenario.hardware.cards[0];
    const auto ifKnown = [](Bytes bytes) { return bytes.value > 0 ? std::optional(bytes / gibibyte) : std::nullopt; };
    switch (field) {
    case Field::BandwidthGbps:
        return cards.engine.bandwidth / gigabytePerSecond;
    case Field::MemoryGib:
        return ifKnown(cards.memory);
    case Field::UsableGib:
        return ifKnown(cards.usable);
    case Field::WeightsBytes:
        return scenario.model.storedBytes().value;
    case Field::ParamsB:
        return scenario.model.params() / billion;
    case Field::ActiveParamsB:
        return scenario.model.activeParams() / billion;
    case Field::Bits:
        return scenario.model.bits();
    case Field::Context:
        return scenario.work.context;
    case Field::KvBytes:
        return cacheAllocated(scenario.model, scenario.work).value;
    default:
        return specOf(field).fallback;
    }
}

std::string effectiveText(Field field, const Inputs& inputs, const Scenario& scenario)
{
    const auto text = [&]() -> std::string_view {
        switch (field) {
        case Field::Quant:
            return scenario.quantisation->name;
        case Field::Runtime:
            return nameOf(scenario.hardware.runtime);
        case Field::Backend:
            return nameOf(scenario.hardware.backend);
        case Field::FlashAttention:
            return nameOf(scenario.work.flashAttention ? Switch::On : Switch::Off);
        case Field::Currency:
            return inputs.has(field) ? inputs.text(field) : "USD";
        case Field::GpuLayers:
            return nameOf(scenario.work.policy);
        default:
            return inputs.has(field) || specOf(field).choices.empty() ? inputs.text(field) : specOf(field).choices[0];
        }
    };
    return std::string(text());
}

} // namespace tokenline
