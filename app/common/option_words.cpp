#include "app/common/option_words.h"

#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/summary.h"
#include "core/resolve/ability.h"

namespace tokenline {
namespace {

QString partText(const Price& price, const Catalogue& catalogue)
{
    QString name = itemName(price.item, catalogue);
    if (price.pieces > 1)
        name.prepend(wholeText(price.pieces) + u" × "_s);
    return price.street.condition == Condition::Used ? Tr::tr("%1 (used)").arg(name) : name;
}

QString platformText(const Option& option, const Catalogue& catalogue)
{
    const auto& rig = *option.scenario.setUp.rig;
    return qs(catalogue.platform(rig.machine.host.platform).value()->name) + u", "_s + memoryText(rig.cpu->memory);
}

QString gainText(const Option& option, const Advice& advice)
{
    const auto* baseline = advice.baselineOf(option);
    if (advice.gainOf(option) == 0)
        return Tr::tr("Nothing");
    if (!baseline)
        return Tr::tr("Does the job");
    const QString times = Tr::tr("%1× as quick").arg(numberText(baseline->pace / option.pace, 2));
    if (option.merit() <= baseline->merit())
        return times;
    if (beats(*baseline, option, Aim::Quickest, noticeableGain))
        return Tr::tr("Abler, but slower");
    return beats(option, *baseline, Aim::Quickest, noticeableGain) ? Tr::tr("Abler, %1").arg(times) : Tr::tr("Abler");
}

} // namespace

QList<OptionColumn> columnsOf(const Advice& advice)
{
    using enum OptionColumn;
    const auto pace = advice.job.users > 1 ? Total : Turn;
    switch (advice.question) {
    case Question::Buy:
        return {Name, Price, Model, Tier, Speed, pace, Settings, PriceMarks};
    case Question::Run:
        return {Model, Tier, Speed, pace, Memory, Settings};
    case Question::Upgrade:
        return {Name, Price, Gain, Model, Tier, Speed, pace, Settings, PriceMarks};
    }
    return {};
}

QString heading(OptionColumn column, const Advice& advice, QChar gap)
{
    const auto in = [gap](const QString& name, const QString& unit) { return name + gap + u'(' + unit + u')'; };
    switch (column) {
    case OptionColumn::Name:
        return advice.question == Question::Buy ? label(Field::Machine) : Tr::tr("Change");
    case OptionColumn::Model:
        return label(Field::Model);
    case OptionColumn::Tier:
        return label(Output::Tier);
    case OptionColumn::Speed:
        return in(advice.job.users > 1 ? Tr::tr("Each") : Tr::tr("Speed"), u"t/s"_s);
    case OptionColumn::Total:
        return in(Tr::tr("In all"), u"t/s"_s);
    case OptionColumn::Turn:
        return in(label(Output::TurnSeconds), u"s"_s);
    case OptionColumn::Price:
        return in(Tr::tr("Price"), qs(currencyOf(advice.inputs)));
    case OptionColumn::Gain:
        return Tr::tr("Gain");
    case OptionColumn::Memory:
        return in(label(Field::MemoryGib), u"GiB"_s);
    case OptionColumn::Settings:
        return Tr::tr("Settings");
    case OptionColumn::PriceMarks:
        return Tr::tr("Price basis");
    }
    return {};
}

Cell cellOf(const Option& option, OptionColumn column, const Advice& advice, const Catalogue& catalogue)
{
    const auto& expected = option.expected();
    switch (column) {
    case OptionColumn::Name: {
        const QString computer = computerText(option, catalogue);
        return optionName(option, catalogue) + (computer.isEmpty() ? QString() : u" · "_s + computer);
    }
    case OptionColumn::Model:
        return modelText(option);
    case OptionColumn::Tier:
        return tierText(option.candidate.ability);
    case OptionColumn::Speed:
        return numberCell(expected.tps());
    case OptionColumn::Total:
        return numberCell(*figureOf(Output::TotalTps, option.estimate));
    case OptionColumn::Turn:
        return numberCell(expected.turn().value, 2);
    case OptionColumn::Price:
        return {wholeText(option.cost), option.cost};
    case OptionColumn::Gain:
        return gainText(option, advice);
    case OptionColumn::Memory:
        return numberCell(option.estimate.placement.needed.total() / gibibyte);
    case OptionColumn::Settings:
        return settingsText(option);
    case OptionColumn::PriceMarks:
        return marksOf(option.bill);
    }
    return {};
}

Table optionTable(const Advice& advice, const Catalogue& catalogue)
{
    Table table;
    const auto columns = columnsOf(advice);
    for (const auto column : columns)
        table.headings << heading(column, advice);
    for (const auto& option : advice.options) {
        auto& cells = table.rows.emplace_back();
        for (const auto column : columns)
            cells << cellOf(*option, column, advice, catalogue);
    }
    return table;
}

QString optionName(const Option& option, const Catalogue& catalogue)
{
    const auto& rig = *option.scenario.setUp.rig;
    const QString ram = memoryText(gibibyte * rig.machine.host.memoryGib);
    const auto withRam = [&](const QString& change) {
        return option.bill.size() > 1 ? Tr::tr("%1, and RAM to %2").arg(change, ram) : change;
    };
    switch (option.change) {
    case Change::Settings:
        return Tr::tr("Only change settings");
    case Change::MoreRam:
        return Tr::tr("More RAM: %1 in all").arg(ram);
    case Change::FasterRam:
        return Tr::tr("Faster RAM: %1 of %2").arg(ram, qs(ramNamed(rig.machine.host.ram)->grade()));
    case Change::Platform:
        return Tr::tr("Move the cards to: %1").arg(platformText(option, catalogue));
    case Change::AddedCard:
        return withRam(Tr::tr("Add a card: %1").arg(partText(option.bill[0], catalogue)));
    case Change::OtherCard:
        return withRam(Tr::tr("Swap for %1").arg(partText(option.bill[0], catalogue)));
    case Change::NewMachine:
        break;
    }
    const QString main = partText(option.bill[0], catalogue);
    return option.bill.size() > 1 ? Tr::tr("PC with %1").arg(main) : main;
}

QString computerText(const Option& option, const Catalogue& catalogue)
{
    return option.change == Change::NewMachine && option.bill.size() > 1 ? platformText(option, catalogue) : QString();
}

QString modelText(const Option& option)
{
    return modelName(option.scenario.setUp, option.inputs);
}

QString settingsText(const Option& option)
{
    const auto& setUp = option.scenario.setUp;
    const auto& settings = setUp.settings;
    const auto& placement = option.estimate.placement;
    QStringList parts{label(setUp.rig->runtime)};
    if (option.candidate.thinks)
        parts << Tr::tr("thinking");
    if (settings.draft)
        parts << label(Field::Drafter, option.inputs.text(Field::Drafter)) + u" ×"_s +
                     wholeText(settings.draft->tokens);
    if (placement.host.any())
        parts << (placement.host.layers > 0 ? Tr::tr("layers in RAM") : Tr::tr("experts in RAM"));
    if (settings.split == Split::Tensor)
        parts << Tr::tr("split by tensors");
    if (settings.cacheType != CacheType::F16)
        parts << Tr::tr("%1 cache").arg(qs(nameOf(settings.cacheType)));
    if (settings.microBatch != usualMicroBatch)
        parts << u"-ub "_s + QString::number(settings.microBatch);
    if (placement.limit == Limit::FitsAsRaised)
        parts << Tr::tr("memory limit raised");
    return parts.join(u", ");
}

QString turnText(Seconds turn)
{
    constexpr Seconds inMinutesFrom{1000};
    return turn < inMinutesFrom ? numberText(turn.value, 2) + u" s"_s : durationText(turn);
}

QString tierText(const Ability& ability)
{
    if (!ability.tier)
        return Tr::tr("Not rated");
    const QString name = label(Field::EnoughTier, nameOf(*ability.tier));
    return ability.rating->scores.size() < enoughScores ? Tr::tr("%1?", "a tier that is a guess").arg(name) : name;
}

QString evidenceText(const Option& option, const Inputs& inputs, const Ratings& ratings)
{
    const auto& ability = option.candidate.ability;
    if (!ability.rating)
        return Tr::tr("This model is not among those that are rated, so it has no tier.");
    const auto& rating = *ability.rating;
    const QString tier = label(Field::EnoughTier, nameOf(*ability.tier));
    QStringList sentences{
        (isForCode(inputs) ? Tr::tr("For code, %1 is in tier %2 of %3: %4.")
                           : Tr::tr("For general use, %1 is in tier %2 of %3: %4."))
            .arg(modelText(option), wholeText(numberOf(*ability.tier)), wholeText(numberOf(Tier::Weak)), tier)};
    if (rating.scores.empty())
        sentences << Tr::tr("It has no published scores, so that is a guess from its size and date.");
    else if (rating.scores.size() < enoughScores)
        sentences << Tr::tr("It has few published scores, so that rests mostly on its size and date.");
    if (ability.loss > 0)
        sentences << Tr::tr("Its quantisation is taken to cost %1 of a tier.").arg(percentText(ability.loss));
    if (rating.thinks)
        sentences
            << Tr::tr("It earns this by thinking, so its replies are counted as %1 times as long.").arg(thinkingFactor);
    sentences << Tr::tr("Licence: %1.").arg(rating.licence.empty() ? Tr::tr("unknown") : qs(rating.licence));
    QStringList sources;
    for (const auto& source : rating.sources)
        sources << qs(source);
    if (!sources.isEmpty())
        sentences << u'\n' + Tr::tr("Scores are mostly the makers' own. These are from: %1.").arg(sources.join(u"; "));
    sentences << u'\n' + Tr::tr("Tiers are fitted to data from %1.").arg(qs(ratings.credit));
    return sentences.join(u' ').replace(u" \n"_s, u"\n\n"_s);
}

Table scoreTable(const Rating& rating)
{
    Table table{{Tr::tr("Benchmark"), Tr::tr("Score")}};
    for (const auto& [benchmark, score] : rating.scores)
        table.rows.append({qs(benchmark), numberCell(score)});
    return table;
}

} // namespace tokenline
