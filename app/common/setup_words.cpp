#include "app/common/setup_words.h"

#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/rule_words.h"
#include "core/resolve/effective.h"

namespace tokenline {
namespace {

QString cardName(const Cards& cards, const Device* device, bool isShort)
{
    const Bandwidth bandwidth = gigabytePerSecond * cards.bandwidthGbps;
    if (!device)
        return Tr::tr("%1 device").arg(bandwidthText(bandwidth));
    QString name = isShort ? shortName(*device) : qs(device->name);
    if (cards.memoryGib > 0 && device->memoryGib != std::vector{cards.memoryGib})
        name += u", "_s + memoryText(gibibyte * cards.memoryGib);
    if (cards.bandwidthGbps != device->bandwidthGbps)
        name += u", "_s + bandwidthText(bandwidth);
    return name;
}

QString markedIfModified(const QString& name, const Inputs& inputs, std::initializer_list<Field> fields)
{
    return inputs.only(fields) == Inputs() ? name : Tr::tr("%1 (modified)").arg(name);
}

} // namespace

QString cardsName(const Rig& rig, bool isShort)
{
    QStringList names;
    for (const auto& cards : rig.machine.cards) {
        const auto bank = std::ranges::find_if(
            rig.banks, [&](const Bank& each) { return each.device && each.device->id == cards.device; });
        const QString name = cardName(cards, bank == rig.banks.end() ? nullptr : bank->device.get(), isShort);
        names << (cards.count > 1 ? wholeText(cards.count) + u" × "_s + name : name);
    }
    return names.join(u" + ");
}

QString machineName(const Rig& rig, const Inputs& inputs, bool isShort)
{
    const auto& machine = rig.machine;
    if (machine.name.empty())
        return cardsName(rig, isShort);
    // A product's name says what is in it, whereas a person's name for their machine may not.
    if (machine.source.empty() || inputs.has(Field::Device))
        return qs(machine.name) + u": "_s + cardsName(rig);
    return markedIfModified(qs(machine.name), inputs, {Field::DeviceCount, Field::BandwidthGbps, Field::MemoryGib});
}

QString hostText(const Rig& rig)
{
    QStringList parts;
    if (rig.hasCards()) {
        const auto& host = rig.machine.host;
        const Ram ram = ramNamed(host.ram).value();
        QString kind = qs(ram.channels == Ram().channels ? ram.grade() : nameOf(ram));
        if (host.bandwidthGbps != ram.peak() / gigabytePerSecond)
            kind = Tr::tr("at %1").arg(bandwidthText(rig.cpu->peak));
        parts << Tr::tr("%1 cores").arg(wholeText(host.cores)) << memoryText(rig.cpu->memory) + u' ' + kind;
    }
    return (parts << label(rig.system())).join(u" · ");
}

QString modelName(const SetUp& setUp, const Inputs& inputs)
{
    if (!setUp.modelPreset)
        return Tr::tr("%1 model").arg(sizeText(setUp.model.storedBytes()));
    QString name = qs(setUp.modelPreset->name);
    // A name from Hugging Face ends in its quantisation already.
    if (const QString quantisation = qs(setUp.quantisation->name); !name.endsWith(u':' + quantisation))
        name += u' ' + quantisation;
    return markedIfModified(name, inputs, {Field::ParamsB, Field::ActiveParamsB, Field::Bits, Field::WeightsBytes});
}

QString drafterName(const Draft& draft)
{
    return draft.preset ? qs(draft.preset->name) : label(Field::Drafter, nameOf(draft.drafter));
}

QString setupText(const Calculation& calculation)
{
    const auto& setUp = calculation.scenario.setUp;
    return Tr::tr("%1 on %2")
        .arg(modelName(setUp, calculation.inputs), machineName(*setUp.rig, calculation.inputs, false));
}

QString jobText(const Scenario& scenario, bool namesBackend)
{
    const auto& [setUp, job] = scenario;
    QStringList parts{
        job.fillsContext()
            ? Tr::tr("%1 tokens of context").arg(wholeText(job.context))
            : Tr::tr("%1 of %2 tokens of context in use").arg(wholeText(job.generationDepth), wholeText(job.context)),
        Tr::tr("%1 cache").arg(qs(nameOf(setUp.settings.cacheType)))};
    if (job.users > 1)
        parts << Tr::tr("%1 users").arg(wholeText(job.users));
    if (setUp.settings.split == Split::Tensor)
        parts << Tr::tr("split by tensors");
    if (const auto& draft = setUp.settings.draft)
        parts << Tr::tr("drafts of %1 by %2").arg(wholeText(draft->tokens), drafterName(*draft));
    parts << label(setUp.rig->runtime);
    return parts.join(u", ") + (namesBackend ? u" ("_s + label(setUp.rig->backend) + u')' : QString());
}

QString valueText(Field field, const Calculation& calculation)
{
    const auto& setUp = calculation.scenario.setUp;
    if (field == Field::Machine)
        return qs(setUp.rig->machine.name);
    if (field == Field::Device)
        return cardsName(*setUp.rig, false);
    if (field == Field::Model)
        return setUp.modelPreset ? qs(setUp.modelPreset->name) : QString();
    const auto value = effectiveValue(field, calculation.inputs, calculation.scenario);
    const auto* number = std::get_if<double>(&value);
    return number ? fieldText(*number, specOf(field).unit) : label(field, spelled(value));
}

QString editNotice(const Edit& edit, const Calculation& after)
{
    QStringList sentences;
    for (const auto& error : edit.broken)
        sentences << ruleText(error);
    sentences.removeDuplicates();
    for (const Field field : edit.alsoChanged)
        sentences << Tr::tr("%1 is now: %2.").arg(label(field), valueText(field, after));
    return sentences.join(u' ');
}

QString describe(LaunchHint hint)
{
    switch (hint) {
    case LaunchHint::NameTheModel:
        return Tr::tr("Put your own file or repository in place of MODEL.");
    case LaunchHint::QuitOllama:
        return Tr::tr("Quit any running Ollama first: it reads these settings only as it starts.");
    case LaunchHint::UseWsl:
        return Tr::tr("On Windows, run this inside WSL.");
    case LaunchHint::OrderTheCards:
        return Tr::tr("-ts lists the largest card first; check that llama-server --list-devices does too.");
    case LaunchHint::RemoveProjector:
        return Tr::tr("This runtime loads vision if the model has it, so use a text-only copy of the model.");
    case LaunchHint::NameTheDrafter:
        return Tr::tr("Put the drafter's file or repository in place of DRAFTER.");
    case LaunchHint::TurnThinkingOff:
        return Tr::tr("Turn thinking off in each request.");
    case LaunchHint::NeedsHeads:
        return Tr::tr("The GGUF must be one that kept its MTP heads.");
    case LaunchHint::DrafterElsewhere:
        return Tr::tr("This starts it without speculation: that drafter takes another program built on this runtime.");
    case LaunchHint::JoinMachines:
        return Tr::tr("This starts one machine; joining several takes the runtime's cluster set-up.");
    }
    return {};
}

QString hintsText(const Launch& launch)
{
    QStringList sentences;
    for (const auto hint : launch.hints)
        sentences << describe(hint);
    return sentences.join(u' ');
}

} // namespace tokenline
