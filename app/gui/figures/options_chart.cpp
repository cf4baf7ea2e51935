#include "app/gui/figures/options_chart.h"

#include "app/common/advice_words.h"
#include "app/common/errors.h"
#include "app/common/format.h"
#include "app/common/labels.h"

namespace tokenline {
namespace {

/// What a user reads the pace as.
double paceFigure(const Option& option, const Advice& advice)
{
    return advice.job.users > 1 ? 1 / option.pace : option.pace;
}

/// The row of its tier, and within that its grade.
double heightOf(const Option& option)
{
    const auto& ability = option.candidate.ability;
    if (!ability.tier)
        return 0.5;
    const int lowestGrade = -static_cast<int>(*ability.tier) * gradesPerTier;
    const int step = std::clamp(ability.grade - lowestGrade, 0, gradesPerTier - 1);
    return numberOf(Tier::Weak) - numberOf(*ability.tier) + (step + 1.0) / (gradesPerTier + 1);
}

QPointF placeOf(const Option& option, const Advice& advice)
{
    const double pace = paceFigure(option, advice);
    return advice.question == Question::Run ? QPointF(pace, heightOf(option)) : QPointF(option.cost, pace);
}

Frame frameOf(const Advice& advice, const Options& plotted)
{
    QPolygonF places;
    for (const auto& option : plotted)
        places << placeOf(*option, advice);
    const QRectF bounds = places.boundingRect();
    const bool isShared = advice.job.users > 1;
    const QString paceTitle = isShared ? Tr::tr("Tokens/s in all") : Tr::tr("Seconds for a turn");
    if (advice.question == Question::Run) {
        QStringList tiers;
        for (const Tier tier : allOf<Tier>())
            tiers << label(Field::EnoughTier, nameOf(tier));
        return {roundAxis(paceTitle, bounds.left() / 1.1, bounds.right() * 1.1, true), namedAxis(tiers, Qt::Vertical)};
    }
    const QString priceTitle = (advice.question == Question::Buy ? Tr::tr("Price of the whole machine (%1)")
                                                                 : Tr::tr("Price of the upgrade (%1)"))
                                   .arg(qs(currencyOf(advice.inputs)));
    const double dearest = std::max(bounds.right(), 1.0) * 1.05;
    Frame frame{roundAxis(priceTitle, bounds.left() / 1.1, dearest, advice.question == Question::Buy),
                roundAxis(paceTitle, bounds.top() / 1.15, bounds.bottom() * 1.1, true)};
    if (frame.x.isLog)
        frame.x.high = std::min(frame.x.high, dearest * 1.1);
    // Better is up.
    if (!isShared)
        std::swap(frame.y.low, frame.y.high);
    return frame;
}

QString detailsOf(const Option& option, bool isBought, const Inputs& inputs, const Catalogue& catalogue)
{
    QStringList lines{modelText(option) + u" · "_s + tierText(option.candidate.ability), settingsText(option),
                      speedText(option.expected().tps()) + u" · "_s + turnText(option.expected().turn())};
    if (isBought)
        lines = QStringList{optionName(option, catalogue), computerText(option, catalogue),
                            totalText(option.bill, inputs)} +
                lines;
    lines.removeAll(QString());
    return lines.join(u'\n');
}

void addLines(ChartSpec& chart, const Advice& advice)
{
    const double end = chart.frame.x.high;
    if (advice.today) {
        const double pace = paceFigure(*advice.today, advice);
        chart.lines.append({Tr::tr("Today"), {{0, pace}, {end, pace}}, Ink::Muted, Dash::Dashed, 0.6});
    }
    if (advice.frontier.empty())
        return;
    LineSeries steps{Tr::tr("The quickest that is able enough"), {}, Ink::Accent, Dash::Solid, 0.6};
    for (const auto& option : advice.frontier) {
        if (!steps.points.isEmpty())
            steps.points << QPointF(option->cost, steps.points.back().y());
        steps.points << placeOf(*option, advice);
    }
    steps.points << QPointF(end, steps.points.back().y());
    chart.lines << steps;
}

} // namespace

const Result<Advice>& adviceOf(const Session& session)
{
    return session.adviser().advise(session.inputsWithin(adviceScope(session.inputs())));
}

ChartSpec optionsChart(const Session& session)
{
    const auto& advice = adviceOf(session);
    const bool isBought = adviceScope(session.inputs()) != Scope::Run;
    ChartSpec chart{.title = isBought ? Tr::tr("Every option within the budget")
                                      : Tr::tr("Every model that is fast enough")};
    if (!advice || advice->options.empty()) {
        chart.message = advice ? Tr::tr("Nothing qualifies.") : describe(advice.error());
        return chart;
    }
    const auto& knowledge = session.workspace().knowledge();
    chart.assumptions =
        turnShapeText(advice->job) + u' ' +
        Tr::tr("Users: %1, at %2 tokens/s or more").arg(wholeText(advice->job.users), shortText(advice->job.wantedTps));
    chart.credits = datesText(knowledge) + (isBought ? u' ' + rateText(advice->inputs, *knowledge.market) : QString());
    auto plotted = advice->options;
    if (advice->today)
        plotted.push_back(advice->today);
    chart.frame = frameOf(*advice, plotted);

    const auto add = [&](PointSeries series, auto belongs) {
        Options members;
        std::ranges::copy_if(advice->options, std::back_inserter(members), belongs);
        for (const auto& option : members)
            series.points << placeOf(*option, *advice);
        series.details = [members, isBought, inputs = advice->inputs,
                          workspace = session.sharedWorkspace()](qsizetype index) {
            return detailsOf(*members[static_cast<std::size_t>(index)], isBought, inputs, workspace->catalogue());
        };
        if (!members.empty())
            chart.points << series;
    };
    const auto isPick = [&](const OptionPtr& option) {
        return std::ranges::find(advice->picks, option, &Pick::option) != advice->picks.end();
    };
    const auto isAbler = [&](const OptionPtr& option) {
        if (advice->question == Question::Upgrade)
            return advice->today && option->merit() > advice->today->merit();
        return isBought && !advice->inputs.isOn(Field::FixedModel) &&
               option->merit().grade == advice->picks[0].option->merit().grade;
    };
    add({.ink = Ink::Faint, .size = 0.8}, [&](const OptionPtr& option) { return !isPick(option) && !isAbler(option); });
    add({.name = advice->today ? Tr::tr("An abler model than today's") : Tr::tr("As able as the best"),
         .ink = Ink::Teal,
         .marker = Marker::Diamond},
        [&](const OptionPtr& option) { return !isPick(option) && isAbler(option); });
    add({.ink = Ink::Accent, .size = 1.6}, isPick);
    for (const auto& pick : advice->picks)
        chart.notes.append(
            {placeOf(*pick.option, *advice), isBought ? rolesText(pick) : modelText(*pick.option), Ink::Accent});
    addLines(chart, *advice);
    return chart;
}

} // namespace tokenline
