#include "app/common/advice_words.h"

#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/summary.h"
#include "core/base/text.h"
#include "core/resolve/ability.h"

namespace tokenline {
namespace {

QString tokensText(double tokens)
{
    constexpr double kibi = 1024;
    return tokens < kibi ? wholeText(tokens) : shortText(tokens / kibi, 2) + u'k';
}

QString tierName(Tier tier)
{
    return label(Field::EnoughTier, nameOf(tier));
}

QString quickerText(const Option& option, const Option& than, const Advice& advice)
{
    const QString times = numberText(than.pace / option.pace, 2);
    return advice.job.users > 1 ? Tr::tr("%1 times the throughput").arg(times)
                                : Tr::tr("%1 times as quick a turn").arg(times);
}

QString whyBest(const Pick& pick, const Advice& advice)
{
    const auto& option = *pick.option;
    const QString speed = shortText(advice.job.wantedTps);
    if (advice.inputs.isOn(Field::FixedModel) && option.candidate.ability.loss > 0)
        return Tr::tr("It reaches %1 tokens/s only in few bits, which costs some ability.").arg(speed);
    if (advice.inputs.isOn(Field::FixedModel) && contains(pick.roles, PickRole::Fastest))
        return Tr::tr("Nothing else runs it noticeably quicker.");
    if (advice.inputs.isOn(Field::FixedModel))
        return Tr::tr("The model in the most bits worth having at %1 tokens/s.").arg(speed);
    return advice.question == Question::Run
               ? Tr::tr("No abler model reaches %1 tokens/s here.").arg(speed)
               : Tr::tr("No abler model reaches %1 tokens/s within the budget.").arg(speed);
}

QString whyFastest(const Option& option, const Advice& advice)
{
    if (advice.question == Question::Upgrade)
        return advice.today
                   ? Tr::tr("The most speed for the budget: %1.").arg(quickerText(option, *advice.today, advice))
                   : Tr::tr("The quickest within the budget.");
    const auto& best = *advice.picks[0].option;
    if (!beats(option, best, Aim::Quickest, noticeableGain))
        return Tr::tr("Nothing that is able enough is noticeably quicker.");
    const QString quicker = quickerText(option, best, advice);
    if (option.scenario.setUp.modelPreset == best.scenario.setUp.modelPreset)
        return Tr::tr("The same model, with %1.").arg(quicker);
    return option.candidate.ability.tier == best.candidate.ability.tier ? Tr::tr("%1, in the same tier.").arg(quicker)
                                                                        : Tr::tr("%1, in a lower tier.").arg(quicker);
}

QString whyCheapest(const Advice& advice)
{
    const QString speed = shortText(advice.job.wantedTps);
    if (advice.inputs.isOn(Field::FixedModel))
        return Tr::tr("Nothing cheaper runs it at %1 tokens/s.").arg(speed);
    return Tr::tr("Nothing cheaper runs a model in the tier “%1” or above at %2 tokens/s.")
        .arg(tierName(enoughTier(advice.inputs)), speed);
}

QString whyValue(const Option& option, const Advice& advice)
{
    if (!advice.today)
        return Tr::tr("The least that makes this machine do the job.");
    if (option.merit() > advice.today->merit())
        return beats(*advice.today, option, Aim::Quickest, noticeableGain)
                   ? Tr::tr("The most for the money: an abler model than today's, though a slower one.")
                   : Tr::tr("The most for the money: an abler model than today's.");
    return Tr::tr("The most for the money: %1.").arg(quickerText(option, *advice.today, advice));
}

QString uselessText(Change change)
{
    switch (change) {
    case Change::MoreRam:
        return Tr::tr("More RAM gains nothing.");
    case Change::FasterRam:
        return Tr::tr("Faster RAM gains nothing.");
    case Change::Platform:
        return Tr::tr("Another board and CPU gain nothing.");
    case Change::AddedCard:
        return Tr::tr("No added card within the budget gains anything.");
    case Change::OtherCard:
        return Tr::tr("No swap of the card within the budget gains anything.");
    case Change::NewMachine:
        return Tr::tr("No new machine within the budget does better.");
    case Change::Settings:
        break;
    }
    return {};
}

QString obstacleText(const Advice& advice)
{
    const QString speed = shortText(advice.job.wantedTps);
    const bool isMine = advice.question == Question::Run;
    switch (*advice.obstacle) {
    case Obstacle::Filters:
        return Tr::tr("No model has everything that you ask of it.");
    case Obstacle::ModelLimit:
        return Tr::tr("The context is past the model's own limit") + u'.';
    case Obstacle::Budget:
        return Tr::tr("The budget is the limit: nothing costs so little.");
    case Obstacle::Memory:
        return isMine ? Tr::tr("Memory is the limit: the model and its context do not fit this machine.")
                      : Tr::tr("Memory is the limit: nothing within the budget holds the model and its context.");
    case Obstacle::Speed:
        return isMine ? Tr::tr("Speed is the limit: what fits this machine stays below %1 tokens/s.").arg(speed)
                      : Tr::tr("Speed is the limit: what the budget buys stays below %1 tokens/s.").arg(speed);
    }
    return {};
}

QStringList upgradeRemarks(const Advice& advice)
{
    QStringList sentences;
    if (const auto& today = advice.today)
        sentences << Tr::tr("Today, at its best: %1 at %2, and %3 for a turn. Gains are counted from there.")
                         .arg(modelText(*today), speedText(today->expected().tps()),
                              turnText(today->expected().turn()));
    else
        sentences << Tr::tr("Today, this machine does not do the job.");
    if (advice.untuned && (advice.picks.empty() || advice.picks[0].roles[0] != PickRole::Free))
        sentences << Tr::tr("That takes free settings (%2), which give %1 over the plain ones.")
                         .arg(quickerText(*advice.today, *advice.untuned, advice), settingsText(*advice.today));
    for (const Change change : advice.obstacle ? std::vector<Change>() : advice.useless)
        sentences << uselessText(change);
    if (advice.enoughFrom)
        sentences << Tr::tr("Keep your money: the cheapest upgrade that gains anything costs %1.")
                         .arg(moneyText(*advice.enoughFrom, advice.inputs));
    return sentences;
}

QString pickText(const Pick& pick, const Advice& advice, const Catalogue& catalogue)
{
    const auto& option = *pick.option;
    const auto& expected = option.expected();
    QStringList lines{rolesText(pick) + u": "_s +
                      (advice.question == Question::Run
                           ? modelText(option)
                           : optionName(option, catalogue) + u", "_s + totalText(option.bill, advice.inputs))};
    lines << u"%1 [%2]; %3"_s.arg(modelText(option), tierText(option.candidate.ability), settingsText(option));
    lines << (advice.job.users > 1
                  ? Tr::tr("%1 for each user (%2), and %3 in all.")
                        .arg(speedText(expected.tps()), rangeText(expected),
                             outputText(Output::TotalTps, option.estimate))
                  : Tr::tr("%1 (%2), and %3 for a turn.")
                        .arg(speedText(expected.tps()), rangeText(expected), turnText(expected.turn())));
    lines << whyText(pick, advice) << billLines(option.bill, advice.inputs, catalogue)
          << qs(launchOf(option.scenario, option.estimate.placement).line());
    return lines.join(u"\n  ");
}

} // namespace

QString label(PickRole role)
{
    return paired<PickRole, QString>({{PickRole::Best, Tr::tr("Best answers")},
                                      {PickRole::Fastest, Tr::tr("Fastest")},
                                      {PickRole::Cheapest, Tr::tr("Cheapest")},
                                      {PickRole::RunnerUp, Tr::tr("Runner-up")},
                                      {PickRole::Value, Tr::tr("Best value")},
                                      {PickRole::Free, Tr::tr("Free")}})[role];
}

QString rolesText(const Pick& pick)
{
    QStringList names;
    for (const PickRole role : pick.roles)
        names << label(role);
    return names.join(u" · ");
}

QString whyText(const Pick& pick, const Advice& advice)
{
    const auto& option = *pick.option;
    QString why;
    switch (pick.roles[0]) {
    case PickRole::Best:
        why = whyBest(pick, advice);
        break;
    case PickRole::Fastest:
        why = whyFastest(option, advice);
        break;
    case PickRole::Cheapest:
        why = whyCheapest(advice);
        break;
    case PickRole::RunnerUp:
        why = Tr::tr("The next ablest model that reaches %1 tokens/s here.").arg(shortText(advice.job.wantedTps));
        break;
    case PickRole::Value:
        why = whyValue(option, advice);
        break;
    case PickRole::Free:
        why = Tr::tr("These settings cost nothing, and give %1 over the plain ones.")
                  .arg(quickerText(option, *advice.untuned, advice));
        break;
    }
    // A quicker turn at fewer tokens/s would else look like a mistake.
    if (pick.roles[0] == PickRole::Fastest && advice.job.users == 1 && !option.candidate.thinks &&
        advice.picks[0].option->candidate.thinks)
        why += u' ' + Tr::tr("It answers without thinking first.");
    constexpr Seconds longWait{30};
    if (const Seconds wait = option.expected().firstToken; wait > longWait)
        why += u' ' + Tr::tr("The prompt takes %1 to read.").arg(turnText(wait));
    if (advice.question != Question::Run && option.expected().evidence != Evidence::Device)
        why += u' ' + Tr::tr("No runs confirm this device.");
    if (std::ranges::any_of(option.bill, isOld))
        why += u' ' + Tr::tr("Its price is old, so check it.");
    return why;
}

QString remarkText(const Advice& advice)
{
    QStringList sentences;
    if (advice.obstacle)
        sentences << obstacleText(advice);
    if (advice.question == Question::Upgrade)
        sentences << upgradeRemarks(advice);
    if (advice.question == Question::Buy && advice.enoughFrom) {
        const QString price = moneyText(*advice.enoughFrom, advice.inputs);
        sentences << (advice.inputs.isOn(Field::FixedModel)
                          ? Tr::tr("Running it in 4 bits at this speed takes %1.").arg(price)
                          : Tr::tr("A model in the tier “%1” at this speed takes %2.")
                                .arg(tierName(enoughTier(advice.inputs)), price));
    }
    return sentences.join(u' ');
}

QString wayOutText(const WayOut& way, const Advice& advice)
{
    const double number = way.change.numberOrDefault(way.field);
    switch (way.field) {
    case Field::Budget:
        return Tr::tr("Raise the budget to %1").arg(moneyText(number, advice.inputs));
    case Field::MinTps:
        return Tr::tr("Accept %1 tokens/s").arg(shortText(number));
    case Field::Sequences:
        return Tr::tr("Lower the number of users to %1").arg(wholeText(number));
    case Field::Context:
        return Tr::tr("Shorten the context to %1").arg(tokensText(number));
    case Field::Vendor:
        return Tr::tr("Consider any vendor");
    default:
        return way.change.isOn(way.field) ? Tr::tr("Consider: %1").arg(label(way.field))
                                          : Tr::tr("Do without: %1").arg(label(way.field));
    }
}

QString turnShapeText(const Job& job)
{
    return Tr::tr("%1 of context with %2 in use. A turn reads %3 and writes %4.")
        .arg(tokensText(job.context), tokensText(job.depth), tokensText(job.promptTokens), tokensText(job.replyTokens));
}

QString adviceText(const Advice& advice, const Knowledge& knowledge)
{
    QStringList paragraphs;
    for (const auto& pick : advice.picks)
        paragraphs << pickText(pick, advice, knowledge.catalogue);
    QStringList remark{remarkText(advice)};
    for (const auto& way : advice.waysOut)
        remark << u"  "_s + wayOutText(way, advice);
    paragraphs << remark.join(u'\n');
    paragraphs << turnShapeText(advice.job) + u'\n' + datesText(knowledge) +
                      (advice.question == Question::Run ? QString()
                                                        : u' ' + rateText(advice.inputs, *knowledge.market));
    paragraphs.removeAll(QString());
    return paragraphs.join(u"\n\n") + u'\n';
}

} // namespace tokenline
