#include "app/common/summary.h"

#include "app/common/errors.h"
#include "app/common/evidence_words.h"
#include "app/common/fit_words.h"
#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/model_files.h"

#include <cmath>
#include <set>

namespace tokenline {

QList<SpeedRow> speedRows(const Calculation& calculation)
{
    using Kind = SpeedRow::Kind;
    const Seconds ceiling = calculation.estimate.ceilingTpot;
    const double share = calculation.inputs.numberOrDefault(Field::SharePercent) / 100;
    QList<SpeedRow> rows{{Kind::Ceiling, label(Output::CeilingTps), ceiling}};
    for (const double part : std::set<double, std::greater<>>{0.7, 0.5, share})
        rows.append({Kind::Share, Tr::tr("At %1").arg(percentText(part)), ceiling / part});
    if (const auto& measured = calculation.measured) {
        const auto& set = *measured->set;
        rows.append({Kind::Fitted, Tr::tr("Fitted (%1)").arg(qs(set.runtime.empty() ? set.name : set.runtime)),
                     calculation.fittedTpot()});
    }
    const auto& expected = calculation.estimate.expected;
    rows.append({Kind::Expected, Tr::tr("Expected (%1)").arg(label(calculation.scenario.setUp.rig->runtime)),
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

QString equationText(const Calculation& calculation)
{
    const auto& estimate = calculation.estimate;
    const bool spills = estimate.placement.host.any();
    const Bandwidth hostBandwidth = spills ? calculation.scenario.setUp.rig->cpu->peak : estimate.bandwidth;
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

QString paceText(const Calculation& calculation)
{
    const auto& job = calculation.scenario.job;
    if (!calculation.estimate.expected)
        return {};
    return Tr::tr("A turn reads %1 tokens at %2 and writes %3, with about %4 in the cache.")
        .arg(wholeText(job.promptTokens), outputText(Output::PrefillTps, calculation.estimate),
             wholeText(job.replyTokens), wholeText(job.generationDepth));
}

QString draftText(const Calculation& calculation)
{
    const auto& [setUp, job] = calculation.scenario;
    const auto& draft = setUp.settings.draft;
    const auto& expected = calculation.estimate.expected;
    if (!draft || !expected)
        return {};
    const QString gain = Tr::tr("%1 drafts %2 a step and %3 are accepted, for %4 times the plain speed.")
                             .arg(drafterName(*draft), wholeText(draft->tokens), percentText(draft->acceptance()),
                                  numberText(expected->draftGain, 2));
    const double best = bestDraftTokens(setUp, job);
    return best == draft->tokens ? gain : gain + u' ' + Tr::tr("The best draft length is %1.").arg(wholeText(best));
}

QString timingText(const Calculation& calculation)
{
    const auto& expected = calculation.estimate.expected;
    if (!expected)
        return {};
    const auto& estimate = calculation.estimate;
    QStringList parts;
    if (estimate.sequences > 1)
        parts << Tr::tr("%1 for all users").arg(outputText(Output::TotalTps, estimate));
    else if (estimate.cacheRead.value > 0)
        parts << Tr::tr("Starts at %1")
                     .arg(numberText(perSecond(startingTpot(calculation.scenario, estimate.placement))));
    parts << Tr::tr("prompt %1").arg(outputText(Output::PrefillTps, estimate))
          << Tr::tr("first token %1").arg(outputText(Output::FirstTokenSeconds, estimate))
          << Tr::tr("turn %1").arg(outputText(Output::TurnSeconds, estimate));
    return parts.join(u" · ");
}

QString bottleneckText(const Expected& expected)
{
    const Cost largest = expected.costs.bottleneck();
    return Tr::tr("The bottleneck: %1, with %2 of the time.")
        .arg(label(largest), percentText(expected.costs[largest] / expected.tpot));
}

QString describe(Caution caution, const Calculation& calculation)
{
    const auto& [setUp, job] = calculation.scenario;
    switch (caution) {
    case Caution::PastModelLimit:
        return Tr::tr("The context and the prompt are past this model's limit of %1 tokens.")
            .arg(wholeText(setUp.model.maxContext));
    case Caution::ContextEnlarged:
        return Tr::tr("The context is enlarged to %1 tokens, to hold the prompt.").arg(wholeText(job.context));
    case Caution::OneAtATime:
        return Tr::tr("Ollama serves this model to one user at a time, so the others wait.");
    case Caution::LimitRaised:
        return {}; // The verdict says it.
    case Caution::SystemIgnored:
        return Tr::tr("That system does not run on this machine, so %1 is assumed.").arg(label(setUp.rig->system()));
    case Caution::PassesCeiling:
        return Tr::
            tr("The ceiling counts one token for each pass through the model. Speculation beats it, with %1 a pass.")
                .arg(numberText(setUp.settings.draft->tokensPerStep(), 2));
    case Caution::DraftLoses:
        return Tr::tr("Speculation costs more than it gains here.");
    case Caution::HeadsUnknown:
        return Tr::tr("This model is not known to have MTP heads.");
    case Caution::SlowerThanWanted:
        return Tr::tr("It is slower than the %1 tokens/s that the job wants.").arg(shortText(job.wantedTps));
    }
    return {};
}

QStringList cautions(const Calculation& calculation)
{
    const auto& setUp = calculation.scenario.setUp;
    QStringList notes;
    for (const auto& error : calculation.broken)
        notes << describe(error);
    if (!notes.isEmpty())
        notes << Tr::tr("The nearest set-up that runs is shown.");
    for (const Caution caution : allOf<Caution>())
        if (calculation.estimate.cautions[caution])
            notes << describe(caution, calculation);
    const auto& preset = setUp.modelPreset;
    const bool hasExactSize =
        calculation.inputs.has(Field::WeightsBytes) ||
        (preset && preset->fileBytes.total() > 0 && preset->fileQuant == setUp.quantisation->name);
    if (setUp.model.assumedShape)
        notes << Tr::tr("A typical shape is assumed for this model, so the range is wider.");
    else if (setUp.quantisation->approximate && !hasExactSize)
        notes << Tr::tr("UD mixes differ from file to file, so the size is approximate.");
    for (const auto& bank : setUp.rig->banks) {
        if (bank.isTyped())
            notes << Tr::tr("A typical graphics card is assumed, so the range is wider.");
        else if (isSkippedBy(setUp.rig->runtime, *bank.device) && !calculation.inputs.has(Field::Backend))
            notes << Tr::tr(
                "Ollama passes over these integrated graphics and uses the CPU, unless another back end is chosen.");
        else if (bank.device->checked == "unverified" && !calculation.inputs.has(Field::BandwidthGbps))
            notes << Tr::tr("The bandwidth of %1 is unverified.").arg(qs(bank.device->name));
    }
    if (setUp.modelPreset && setUp.modelPreset->checked == "unverified")
        notes << Tr::tr("This model's shape is unverified.");
    for (const auto& name :
         setUp.modelPreset ? std::span(setUp.modelPreset->unverified) : std::span<const std::string>())
        if (const auto gap = fromName<Gap>(name))
            notes << describe(*gap);
    if (calculation.lineBeatsCeiling())
        notes << Tr::tr("The chosen runs are faster than this machine's ceiling, so they give no fitted speed. Say in "
                        "Measurements what they were measured on.");
    else if (calculation.fittedTpot() && calculation.measured->fit->isFarOutside(calculation.estimate.readBytes()))
        notes << describe(FitWarning::FarOutside);
    notes.removeAll(QString());
    notes.removeDuplicates();
    return notes;
}

QString summaryText(const Calculation& calculation)
{
    const auto& scenario = calculation.scenario;
    const QString verdict = verdictText(calculation.estimate.placement);
    QStringList below{
        equationText(calculation), evidenceText(calculation),
        learnedText(calculation),  draftText(calculation),
        timingText(calculation),   (verdict.isEmpty() ? QString() : verdict + u". "_s) + placementText(calculation),
        roomText(calculation)};
    below << cautions(calculation);
    below.removeAll(QString());
    const QStringList above{setupText(calculation), hostText(*scenario.setUp.rig), jobText(scenario)};
    return above.join(u'\n') + u"\n\n"_s + toPlainText(speedTable(calculation)) + u'\n' + below.join(u'\n') + u'\n';
}

} // namespace tokenline
