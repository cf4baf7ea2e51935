#include "app/common/memory_words.h"

#include "app/common/format.h"
#include "app/common/labels.h"

namespace tokenline {
namespace {

QString spillText(const Calculation& calculation)
{
    const auto& placement = calculation.estimate.placement;
    const auto& model = calculation.scenario.setUp.model;
    const QString moved = memoryText(placement.onHost.total());
    const QString layers = wholeText(model.layers);
    const QString whole = wholeText(placement.host.layers * model.layers);
    if (placement.host.layers > 0 && model.hasExperts() && placement.host.experts == 1 && placement.host.layers < 1)
        return Tr::tr("All experts and %1 of %2 layers (%3) run on the CPU.").arg(whole, layers, moved);
    if (placement.host.layers > 0)
        return Tr::tr("%1 of %2 layers (%3) run on the CPU.").arg(whole, layers, moved);
    return Tr::tr("The experts of %1 of %2 layers (%3) run on the CPU.")
        .arg(wholeText(cpuExpertLayersOf(model, placement.host)), layers, moved);
}

} // namespace

QString verdictText(const Placement& placement)
{
    if (placement.limit == Limit::FitsAsRaised)
        return Tr::tr("Fits with the limit raised");
    if (placement.verdict == Verdict::Spills && placement.host.layers == 0)
        return Tr::tr("Experts in RAM");
    return placement.verdict ? label(*placement.verdict) : QString();
}

QString placementText(const Calculation& calculation)
{
    const auto& placement = calculation.estimate.placement;
    const auto& rig = *calculation.scenario.setUp.rig;
    const QString needed = memoryText(placement.needed.total());
    const QString usable = memoryText(placement.usable);
    if (!placement.verdict)
        return Tr::tr("Needs %1. Give the memory to see whether it fits.").arg(needed);

    QStringList sentences;
    if (placement.overflows())
        sentences << Tr::tr("Needs %1, but %2 may use %3.").arg(needed, label(rig.runtime), usable);
    else if (placement.verdict == Verdict::Tight)
        sentences << Tr::tr("Needs %1 of the usable %2, which leaves little to spare.").arg(needed, usable);
    else
        sentences << Tr::tr("Needs %1 of the usable %2.").arg(needed, usable);

    const Bytes shortfall = hostShortfall(rig, placement);
    if (placement.verdict == Verdict::Spills)
        sentences << spillText(calculation);
    else if (shortfall.value > 0)
        sentences << Tr::tr("System RAM is %1 short of taking the rest.").arg(memoryText(shortfall));
    else if (placement.isOnOneCard)
        sentences << Tr::tr("Ollama keeps it on one card.");
    if (placement.limit == Limit::FitsIfRaised)
        sentences << Tr::tr("Fits with the limit raised") + u'.';
    return sentences.join(u' ');
}

QString roomText(const Calculation& calculation)
{
    const auto& [setUp, job] = calculation.scenario;
    const auto longest = calculation.estimate.placement.staysOnDevice() ? longestContext(setUp, job) : std::nullopt;
    if (!longest)
        return {};
    if (*longest == setUp.model.maxContext)
        return Tr::tr("Room for its full context of %1 tokens.").arg(wholeText(*longest));
    return Tr::tr("Room for about %1 tokens of context.").arg(wholeText(roundedToDigits(*longest, 2)));
}

QList<std::pair<QString, Bytes>> memoryParts(const MemoryUse& use)
{
    QList<std::pair<QString, Bytes>> parts{
        {Tr::tr("Weights"), use.weights}, {Tr::tr("Cache"), use.cache}, {Tr::tr("Buffers"), use.buffers}};
    if (use.vision.value > 0)
        parts.append({label(Field::Vision), use.vision});
    if (use.draft.value > 0)
        parts.append({label(Field::Drafter), use.draft});
    return parts;
}

Table memoryTable(const Calculation& calculation)
{
    Table table{{Tr::tr("Memory"), u"GiB"_s}};
    for (const auto& [name, bytes] : memoryParts(calculation.estimate.placement.needed))
        table.rows.append({name, numberCell(bytes / gibibyte)});
    return table;
}

QString remedyText(const Remedy& remedy, const Scenario& scenario)
{
    const double number = remedy.inputs.numberOrDefault(remedy.field);
    const QString word = qs(remedy.inputs.text(remedy.field));
    switch (remedy.field) {
    case Field::Quant:
        return Tr::tr("Use %1").arg(word);
    case Field::KvType:
        return Tr::tr("%1 cache").arg(word);
    case Field::Context:
        return Tr::tr("Context %1").arg(wholeText(number));
    case Field::DeviceCount:
        return number == countOf(scenario.setUp.rig->banks) + 1 ? Tr::tr("One more card")
                                                                : Tr::tr("%1 cards").arg(wholeText(number));
    case Field::UsableGib:
        return Tr::tr("Raise the limit");
    case Field::HostMemoryGib:
        return Tr::tr("%1 of RAM").arg(memoryText(gibibyte * number));
    default:
        return Tr::tr("%1 of memory").arg(memoryText(gibibyte * number));
    }
}

QString remedyHowTo(const Remedy& remedy, const Scenario& scenario)
{
    if (remedy.field != Field::UsableGib)
        return {};
    const Bytes limit = gibibyte * remedy.inputs.numberOrDefault(Field::UsableGib);
    const System system = scenario.setUp.rig->system();
    if (system == System::Windows)
        return Tr::tr("To raise it to %1, set the graphics memory in the driver's settings or the BIOS.")
            .arg(memoryText(limit));
    if (isMacOs(system))
        return Tr::tr("To raise it to %1: %2")
            .arg(memoryText(limit), u"sudo sysctl iogpu.wired_limit_mb="_s + qs(plainNumber(limit / mebibyte)));
    constexpr Bytes page{4096};
    return Tr::tr("To raise it to %1, boot Linux with %2.")
        .arg(memoryText(limit), u"ttm.pages_limit="_s + qs(plainNumber(limit / page)));
}

} // namespace tokenline
