#include "core/resolve/effective.h"

#include "core/resolve/ability.h"
#include "core/resolve/machines.h"
#include "core/sizes/usable_memory.h"

namespace tokenline {
namespace {

template <Named Enum>
Inputs::Value word(Enum choice)
{
    return std::string(nameOf(choice));
}

Inputs::Value word(bool isOn)
{
    return word(isOn ? Switch::On : Switch::Off);
}

Inputs::Value ifKnown(double number)
{
    return number > 0 ? Inputs::Value(number) : Inputs::Value();
}

template <typename Enums>
std::vector<std::string_view> namesIn(const Enums& values)
{
    std::vector<std::string_view> names(values.size());
    std::ranges::transform(values, names.begin(), [](auto value) { return nameOf(value); });
    return names;
}

} // namespace

Inputs::Value effectiveValue(Field field, const Inputs& inputs, const Scenario& scenario)
{
    const auto& [setUp, job] = scenario;
    const auto& rig = *setUp.rig;
    const auto& machine = rig.machine;
    const auto& settings = setUp.settings;
    // These may have been corrected, or spelt otherwise.
    switch (field) {
    case Field::HostRam:
        return machine.host.ram;
    case Field::Link:
        return machine.link;
    case Field::System:
        return word(rig.system());
    case Field::Quant:
        return setUp.quantisation->name;
    case Field::FlashAttention:
        return word(settings.flashAttention);
    case Field::Vision:
        return word(settings.vision);
    case Field::Drafter:
        if (settings.draft && settings.draft->preset)
            return settings.draft->preset->id;
        return word(drafterOf(inputs));
    default:
        break;
    }
    if (inputs.has(field))
        return inputs.value(field);
    switch (field) {
    case Field::DeviceCount:
        return machine.cards[0].count;
    case Field::BandwidthGbps:
        return machine.cards[0].bandwidthGbps;
    case Field::MemoryGib:
        return ifKnown(machine.cards[0].memoryGib);
    case Field::UsableGib:
        return ifKnown(rig.banks[0].free / gibibyte);
    case Field::Host:
        return machine.host.platform.empty() ? Inputs::Value() : machine.host.platform;
    case Field::HostCores:
        return machine.host.cores;
    case Field::HostBandwidthGbps:
        return machine.host.bandwidthGbps;
    case Field::HostMemoryGib:
        return machine.host.memoryGib;
    case Field::WeightsBytes:
        return setUp.model.storedBytes().value;
    case Field::ParamsB:
        return setUp.model.params() / billion;
    case Field::ActiveParamsB:
        return setUp.model.activeParams() / billion;
    case Field::Bits:
        return setUp.model.bits();
    case Field::Runtime:
        return word(rig.runtime);
    case Field::Backend:
        return word(rig.backend);
    case Field::Split:
        return word(countOf(rig.banks) > 1 ? settings.split : rig.rules().splits[0]);
    case Field::GpuLayers:
        return word(settings.policy);
    case Field::MemoryShare:
        return ifKnown(settings.memoryShare);
    case Field::DraftTokens:
        return settings.draft ? Inputs::Value(settings.draft->tokens) : Inputs::Value();
    case Field::Acceptance:
        return settings.draft ? Inputs::Value(settings.draft->acceptance()) : Inputs::Value();
    case Field::Text:
        return word(settings.draft ? settings.draft->text : TextKind::Mixed);
    case Field::Learn:
        return word(settings.learns);
    case Field::Job:
        return {};
    case Field::Context:
        return job.context;
    case Field::Depth:
        return job.depth;
    case Field::PromptTokens:
        return job.promptTokens;
    case Field::ReplyTokens:
        return job.replyTokens / (inputs.isOn(Field::Thinking) ? thinkingFactor : 1);
    case Field::Sequences:
        return job.users;
    case Field::MinTps:
        return ifKnown(job.wantedTps);
    case Field::KvBytes:
        return cacheAllocated(setUp, job).value;
    case Field::EnoughTier:
        return word(enoughTier(inputs));
    case Field::Currency:
        return "USD";
    default:
        break;
    }
    const auto& spec = specOf(field);
    if (spec.fallback)
        return *spec.fallback;
    return spec.choices.empty() ? Inputs::Value() : std::string(spec.choices[0]);
}

std::optional<double> effectiveNumber(Field field, const Inputs& inputs, const Scenario& scenario)
{
    const auto value = effectiveValue(field, inputs, scenario);
    const auto* number = std::get_if<double>(&value);
    return number ? std::optional(*number) : std::nullopt;
}

bool applies(Field field, const Scenario& scenario)
{
    const auto& setUp = scenario.setUp;
    const auto& rig = *setUp.rig;
    const auto& rules = rig.rules();
    switch (field) {
    case Field::DeviceCount:
    case Field::Host:
    case Field::HostRam:
    case Field::HostBandwidthGbps:
    case Field::HostMemoryGib:
    case Field::Link:
        return rig.hasCards();
    case Field::Split:
        return countOf(rig.banks) > 1;
    case Field::FlashAttention:
        return rules.usesGgml;
    case Field::GpuLayers:
        return rig.canSpill();
    case Field::CpuMoeLayers:
        return rig.cpu && rules.takesGgmlFlags && setUp.model.hasExperts();
    case Field::MicroBatch:
        return rules.takesGgmlFlags;
    case Field::MemoryShare:
        return rules.memoryShare > 0;
    case Field::DraftTokens:
    case Field::Acceptance:
    case Field::Text:
        return setUp.settings.draft.has_value();
    case Field::Learn:
        return rig.ownRuns != nullptr;
    case Field::Vision:
        return setUp.modelPreset && setUp.modelPreset->traits.vision;
    default:
        return true;
    }
}

std::vector<std::string_view> choicesFor(Field field, const Scenario& scenario)
{
    const auto& rig = *scenario.setUp.rig;
    std::vector<DevicePtr> devices;
    std::ranges::transform(rig.banks, std::back_inserter(devices), &Bank::device);
    switch (field) {
    case Field::Link:
        return {commonLinks.begin(), commonLinks.end()};
    case Field::System:
        return namesIn(systemsFor(devices[0].get()));
    case Field::Runtime:
        return namesIn(runtimesFor(devices));
    case Field::Backend:
        return namesIn(backendsFor(devices, rig.runtime));
    case Field::KvType:
        return namesIn(rig.rules().cacheTypes);
    case Field::Split:
        return namesIn(rig.rules().splits);
    default:
        return {specOf(field).choices.begin(), specOf(field).choices.end()};
    }
}

} // namespace tokenline
