#include "app/common/summary.h"

#include "app/common/fit_words.h"
#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/model_files.h"

#include <cmath>

namespace tokenline {
namespace {

bool hasAny(const Inputs& inputs, std::initializer_list<Field> fields)
{
    return std::ranges::any_of(fields, [&](Field field) { return inputs.has(field); });
}

QString spillText(const Calculation& calculation)
{
    const auto& placement = calculation.estimate.placement;
    const double layers = calculation.scenario.model.layers;
    const QString moved = memoryText(placement.inSystemRam);
    if (placement.host.layers > 0)
        return Tr::tr("%1 of %2 layers (%3) run from system RAM.")
            .arg(wholeText(placement.host.layers * layers), wholeText(layers), moved);
    return Tr::tr("The experts of %1 of %2 layers (%3) run from system RAM.")
        .arg(wholeText(placement.host.experts * layers), wholeText(layers), moved);
}

} // namespace

QString hardwareName(const Hardware& hardware, const Inputs& inputs)
{
    QStringList names;
    for (const auto& cards : hardware.cards) {
        QString name =
            cards.preset ? qs(cards.preset->name) : Tr::tr("%1 device").arg(bandwidthText(cards.engine.bandwidth));
        if (cards.preset && cards.memory.value > 0 &&
            (cards.preset->memoryGib.size() > 1 || inputs.has(Field::MemoryGib)))
            name += u", "_s + memoryText(cards.memory);
        if (cards.preset && inputs.has(Field::BandwidthGbps))
            name += u", "_s + bandwidthText(cards.engine.bandwidth);
        names << (cards.count > 1 ? wholeText(cards.count) + u" × "_s + name : name);
    }
    return names.join(u" + ");
}

QString modelName(const Scenario& scenario, const Inputs& inputs)
{
    if (!scenario.modelPreset)
        return Tr::tr("%1 model").arg(sizeText(scenario.model.storedBytes()));
    const QString name = qs(scenario.modelPreset->name) + u' ' + qs(scenario.quantisation->name);
    return hasAny(inputs, {Field::ParamsB, Field::ActiveParamsB, Field::Bits, Field::WeightsBytes})
               ? Tr::tr("%1 (modified)").arg(name)
               : name;
}

QString setupText(const Calculation& calculation)
{
    return Tr::tr("%1 on %2")
        .arg(modelName(calculation.scenario, calculation.inputs),
             hardwareName(calculation.scenario.hardware, calculation.inputs));
}

QString workText(const Scenario& scenario, bool namesBackend)
{
    QStringList parts{Tr::tr("%1 tokens of context").arg(wholeText(scenario.work.context)),
                      Tr::tr("%1 cache").arg(qs(nameOf(scenario.work.cacheType)))};
    if (scenario.work.sequences > 1)
        parts << Tr::tr("%1 users").arg(wholeText(scenario.work.sequences));
    parts << label(scenario.hardware.runtime);
    return parts.join(u", ") + (namesBackend ? u" ("_s + label(scenario.hardware.backend) + u')' : QString());
}

QList<SpeedRow> speedRows(const Calculation& calculation)
{
    using Kind = SpeedRow::Kind;
    const Seconds ceiling = calculation.estimate.ceilingTpot;
    const double share = calculation.inputs.numberOrDefault(Field::SharePercent) / 100;
    const auto at = [](double part) { return Tr::tr("At %1").arg(percentText(part)); };
    QList<SpeedRow> rows{
        {Kind::Ceiling, Tr::tr("Ceiling"), ceiling},
        {Kind::Share, at(0.7), ceiling / 0.7},
        {Kind::Share, at(0.5), ceiling / 0.5},
        {Kind::Adjustable, at(share), ceiling / share},
    };
    if (const auto& measured = calculation.measured) {
        const auto& set = *measured->set;
        rows.append({Kind::Fitted, Tr::tr("Fitted (%1)").arg(qs(set.runtime.empty() ? set.name : set.runtime)),
                     calculation.fittedTpot()});
    }
    const auto& expected = calculation.estimate.expected;
    rows.append({Kind::Expected, Tr::tr("Expected (%1)").arg(label(calculation.scenario.hardware.runtime)),
                 expected ? std::optional(expected->tpot) : std::nullopt});
    return rows;
}

Table speedTable(const Calculation& calculation)
{
    Table table{{Tr::tr("Generation speed"), Tr::tr("tokens/s"), Tr::tr("ms/token")}};
    for (const auto& row : speedRows(calculation))
        if (row.tpot)
            table.rows.append({row.label, numberCell(perSecond(*row.tpot)), numberCell(*row.tpot / millisecond)});
    return table;
}

Table memoryTable(const Calculation& calculation)
{
    const auto& needed = calculation.estimate.placement.needed;
    return {{Tr::tr("Memory"), u"GiB"_s},
            {{Tr::tr("Weights"), numberCell(needed.weights / gibibyte)},
             {Tr::tr("Cache"), numberCell(needed.cache / gibibyte)},
             {Tr::tr("Runtime buffers"), numberCell(needed.buffers / gibibyte)}}};
}

QString equationText(const Calculation& calculation)
{
    const auto& estimate = calculation.estimate;
    const bool spills = estimate.placement.host.any();
    const Bandwidth hostBandwidth = spills ? calculation.scenario.hardware.host->engine.bandwidth : estimate.bandwidth;
    const Bytes first = spills ? estimate.readBytes() - estimate.readFromHost : estimate.weightsRead;
    const Bytes second = spills ? estimate.readFromHost : estimate.cacheRead;

    int digits = 3;
    // Figures of a thousand gigabytes and more are shown whole.
    const auto shown = [&](auto quantity) {
        const bool isWhole = quantity.value / billion >= std::pow(10, digits);
        return decltype(quantity){isWhole ? std::round(quantity.value / billion) * billion
                                          : roundedToDigits(quantity.value, digits)};
    };
    const auto workedOut = [&] {
        return perSecond(shown(first) / shown(estimate.bandwidth) + shown(second) / shown(hostBandwidth));
    };
    while (digits < 7 && numberText(workedOut()) != numberText(estimate.ceilingTps()))
        ++digits;

    const QString bandwidth = bandwidthText(estimate.bandwidth, digits);
    const QString speed = speedText(estimate.ceilingTps());
    if (spills)
        return Tr::tr("1 ÷ (%1 read at %2 + %3 in RAM at %4) = %5")
            .arg(sizeText(first, digits), bandwidth, sizeText(second, digits), bandwidthText(hostBandwidth, digits),
                 speed);
    if (second.value == 0)
        return Tr::tr("%1 ÷ %2 read per token = %3").arg(bandwidth, sizeText(first, digits), speed);
    return Tr::tr("%1 ÷ (%2 of weights read + %3 of cache) = %4")
        .arg(bandwidth, sizeText(first, digits), sizeText(second, digits), speed);
}

QString rangeText(const Expected& expected)
{
    return numberText(expected.lowTps(), 2) + u'–' + numberText(expected.highTps(), 2);
}

QString evidenceText(const Calculation& calculation)
{
    const auto& expected = calculation.estimate.expected;
    if (!expected)
        return Tr::tr("These speeds do not apply: the model does not fit.");
    const QString range = rangeText(*expected);
    if (expected->evidence == Evidence::Device)
        return Tr::tr("80% range %1, from runs on this device (%2).").arg(range).arg(expected->runs);
    if (expected->evidence == Evidence::Architecture)
        return Tr::tr("80% range %1, from runs on its architecture (%2).").arg(range).arg(expected->runs);
    return Tr::tr("80% range %1, with no runs on this device or its architecture.").arg(range);
}

QString timingText(const Calculation& calculation)
{
    const auto& expected = calculation.estimate.expected;
    if (!expected)
        return {};
    const auto& work = calculation.scenario.work;
    QStringList parts;
    if (work.sequences > 1)
        parts << Tr::tr("%1 for all users").arg(speedText(expected->tps() * work.sequences));
    else if (calculation.estimate.cacheRead.value > 0)
        parts << Tr::tr("Starts at %1")
                     .arg(numberText(perSecond(startingTpot(calculation.scenario, calculation.estimate.placement))));
    parts << Tr::tr("prompt %1").arg(speedText(expected->prefillTps))
          << Tr::tr("first token %1").arg(durationText(expected->firstToken))
          << Tr::tr("reply %1").arg(durationText(expected->wholeReply));
    return parts.join(u" · ");
}

QString bottleneckText(const Expected& expected)
{
    const Cost largest = expected.costs.bottleneck();
    return Tr::tr("The bottleneck: %1, with %2 of the time.")
        .arg(label(largest), percentText(expected.costs[largest] / expected.tpot));
}

QString fitText(const Calculation& calculation)
{
    const auto& placement = calculation.estimate.placement;
    const auto& hardware = calculation.scenario.hardware;
    const QString needed = memoryText(placement.needed.total());
    const QString usable = memoryText(hardware.usable());
    const Bytes excess = placement.needed.total() - hardware.usable();
    if (!placement.verdict)
        return Tr::tr("Needs %1. Give the memory to see whether it fits.").arg(needed);
    if (placement.verdict == Verdict::Tight)
        return Tr::tr("Needs %1 of the usable %2, so it may not load.").arg(needed, usable);

    QStringList sentences;
    if (excess.value <= 0)
        sentences << Tr::tr("Needs %1 of the usable %2.").arg(needed, usable);
    else if (hardware.host)
        sentences << Tr::tr("Does not fit on the card: %1 over the usable %2.").arg(memoryText(excess), usable);
    else
        sentences << Tr::tr("Does not fit: %1 over the usable %2, with no other memory to spill into.")
                         .arg(memoryText(excess), usable);
    if (placement.verdict == Verdict::Spills)
        sentences << spillText(calculation);
    else if (placement.host.any() && placement.inSystemRam > hardware.host->usable)
        sentences << Tr::tr("System RAM is %1 short of taking the rest.")
                         .arg(memoryText(placement.inSystemRam - hardware.host->usable));
    return sentences.join(u' ');
}

QString roomText(const Calculation& calculation)
{
    const auto& [hardware, model, work, preset, mix] = calculation.scenario;
    const auto longest =
        calculation.estimate.placement.staysOnDevice() ? longestContext(hardware, model, work) : std::nullopt;
    if (!longest)
        return {};
    if (*longest == model.maxContext)
        return Tr::tr("Room for its full context of %1 tokens.").arg(wholeText(*longest));
    return Tr::tr("Room for about %1 tokens of context.").arg(wholeText(roundedToDigits(*longest, 2)));
}

QStringList cautions(const Calculation& calculation)
{
    const auto& scenario = calculation.scenario;
    QStringList notes;
    if (calculation.estimate.pastMaxContext)
        notes << Tr::tr("The context and the prompt are past this model's limit of %1 tokens.")
                     .arg(wholeText(scenario.model.maxContext));
    if (scenario.model.assumedShape)
        notes << Tr::tr("A typical shape is assumed for this model, so the range is wider.");
    else if (scenario.quantisation->approximate && !calculation.inputs.has(Field::WeightsBytes))
        notes << Tr::tr("UD mixes differ from file to file, so the size is approximate.");
    for (const auto& cards : scenario.hardware.cards) {
        if (cards.isTyped())
            notes << Tr::tr("A typical graphics card is assumed, so the range is wider.");
        else if (cards.preset->checked == "unverified" && !calculation.inputs.has(Field::BandwidthGbps))
            notes << Tr::tr("The bandwidth of %1 is unverified.").arg(qs(cards.preset->name));
    }
    if (scenario.modelPreset && scenario.modelPreset->checked == "unverified")
        notes << Tr::tr("This model's shape is unverified.");
    for (const auto& name :
         scenario.modelPreset ? std::span(scenario.modelPreset->unverified) : std::span<const std::string>())
        if (const auto gap = fromName<Gap>(name))
            notes << describe(*gap);
    if (calculation.fittedTpot() && calculation.measured->fit->isFarOutside(calculation.estimate.readBytes()))
        notes << describe(FitWarning::FarOutside);
    return notes;
}

QString remedyText(const Remedy& remedy, const Scenario& scenario)
{
    const double number = remedy.inputs.numberOrDefault(remedy.field);
    switch (remedy.field) {
    case Field::Quant:
        return Tr::tr("Use %1").arg(qs(remedy.inputs.text(Field::Quant)));
    case Field::Context:
        return Tr::tr("Context %1").arg(wholeText(number));
    case Field::DeviceCount:
        return number == scenario.hardware.cardCount() + 1 ? Tr::tr("One more card")
                                                           : Tr::tr("%1 cards").arg(wholeText(number));
    case Field::UsableGib:
        return Tr::tr("Limit of %1").arg(memoryText(gibibyte * number));
    default:
        return Tr::tr("%1 of memory").arg(memoryText(gibibyte * number));
    }
}

QString remedyHowTo(const Remedy& remedy, const Scenario& scenario)
{
    if (remedy.field != Field::UsableGib)
        return {};
    const Bytes limit = gibibyte * remedy.inputs.numberOrDefault(Field::UsableGib);
    if (scenario.hardware.cards[0].memoryRule == MemoryRule::MacOs)
        return Tr::tr("To raise it: %1")
            .arg(u"sudo sysctl iogpu.wired_limit_mb="_s + qs(plainNumber(limit / mebibyte)));
    constexpr Bytes page{4096};
    return Tr::tr("To raise it: boot Linux with %1, or set the graphics memory in the BIOS.")
        .arg(u"ttm.pages_limit="_s + qs(plainNumber(limit / page)));
}

QString summaryText(const Calculation& calculation)
{
    const auto& scenario = calculation.scenario;
    const auto verdict = calculation.estimate.placement.verdict;
    QStringList below{equationText(calculation), evidenceText(calculation), timingText(calculation),
                      (verdict ? label(*verdict) + u". "_s : QString()) + fitText(calculation), roomText(calculation)};
    below << cautions(calculation);
    below.removeAll(QString());
    return setupText(calculation) + u'\n' + workText(scenario) + u"\n\n"_s + toPlainText(speedTable(calculation)) +
           u'\n' + below.join(u'\n') + u'\n';
}

} // namespace tokenline
