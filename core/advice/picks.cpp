#include "core/advice/picks.h"

#include "core/base/text.h"

#include <cmath>

namespace tokenline {
namespace {

void addPick(Advice& advice, PickRole role, const OptionPtr& option)
{
    const auto same = std::ranges::find_if(
        advice.picks, [&](const Pick& pick) { return pick.option == option || pick.option->inputs == option->inputs; });
    if (same != advice.picks.end()) {
        same->roles.push_back(role);
    } else if (advice.picks.size() < mostPicks) {
        advice.picks.push_back({{role}, option});
        const auto row = std::ranges::find(advice.options, option->inputs, &Option::inputs);
        if (row == advice.options.end())
            advice.options.push_back(option);
        else
            *row = option;
    }
}

void sortAblestFirst(Options& options)
{
    std::ranges::stable_sort(options,
                             [](const OptionPtr& a, const OptionPtr& b) { return beats(*a, *b, Aim::Ablest); });
}

} // namespace

const Option* Advice::baselineOf(const Option& option) const
{
    return option.change == Change::Settings ? untuned.get() : today.get();
}

double Advice::gainOf(const Option& option) const
{
    constexpr double leastForAbler = 0.25;
    const auto* baseline = baselineOf(option);
    if (!baseline)
        return option.change == Change::Settings ? 0 : 1;
    const double speedUp = baseline->pace / option.pace;
    if (option.merit() > baseline->merit()) {
        const double grades = std::max<double>(leastForAbler, option.merit().grade - baseline->merit().grade);
        return std::max(leastForAbler, grades + std::log2(speedUp));
    }
    const double tpsRatio = option.expected().tps() / baseline->expected().tps();
    if (baseline->expected().tps() < job.wantedTps && option.expected().tps() >= job.wantedTps)
        return std::log2(std::max(speedUp, tpsRatio));
    return speedUp >= noticeableGain ? std::log2(speedUp) : 0;
}

void pickToBuy(Advice& advice, Search& search, double budget)
{
    const auto ablest = search.ladder(Aim::Ablest, budget);
    if (ablest.empty())
        return;
    advice.options = search.within(budget);
    advice.frontier = search.ladder(Aim::Quickest, budget);
    addPick(advice, PickRole::Best, search.finest(ablest.back()));
    if (advice.frontier.empty()) {
        advice.enoughFrom = search.leastCost(Aim::Quickest);
    } else {
        addPick(advice, PickRole::Fastest, search.ablestAsQuick(advice.frontier.back()));
        addPick(advice, PickRole::Cheapest, search.ablestAsQuick(advice.frontier.front()));
    }
    sortAblestFirst(advice.options);
}

void pickToRun(Advice& advice, Search& search)
{
    const bool isFixed = advice.inputs.isOn(Field::FixedModel);
    auto quickest = search.eachModel(isFixed);
    if (quickest.empty())
        return;
    sortAblestFirst(quickest);
    OptionPtr fastest;
    for (const auto& option : quickest) {
        const auto finest = search.finest(option);
        advice.options.push_back(finest);
        if (isFixed && finest != option)
            advice.options.push_back(option);
        // What could be a runner-up counts too, or it might be shown as quicker than the fastest.
        const bool isAmongAblest =
            !isFixed && !advice.inputs.has(Field::EnoughTier) && advice.options.size() <= mostPicks;
        if ((option->candidate.isEnough || isAmongAblest) && (!fastest || option->pace < fastest->pace))
            fastest = option;
    }
    const auto ranked = advice.options;
    addPick(advice, PickRole::Best, ranked.front());
    if (fastest == ranked.front() || (fastest && beats(*fastest, *ranked.front(), Aim::Quickest, noticeableGain)))
        addPick(advice, PickRole::Fastest, fastest);
    for (const auto& option : ranked)
        if (std::ranges::none_of(advice.picks, [&](const Pick& pick) {
                return pick.option->scenario.setUp.modelPreset == option->scenario.setUp.modelPreset;
            }))
            addPick(advice, PickRole::RunnerUp, option);
    std::ranges::stable_sort(advice.options, std::greater(), &Option::merit);
}

void pickToUpgrade(Advice& advice, Search& search, const Builds& builds, double budget)
{
    advice.options = search.within(budget);
    const auto gains = [&](const OptionPtr& option) { return advice.gainOf(*option) > 0; };
    // A part that costs next to nothing must not divide by zero.
    const auto value = [&](const OptionPtr& option) { return advice.gainOf(*option) / std::max(1.0, option->cost); };
    std::ranges::stable_sort(advice.options, std::greater(), value);
    for (const Change change : allOf<Change>()) {
        const bool isOnOffer = std::ranges::any_of(
            builds, [&](const Build& build) { return build.change == change && build.leastCost() <= budget; });
        if (isOnOffer && std::ranges::none_of(advice.options, [&](const OptionPtr& option) {
                return option->change == change && gains(option);
            }))
            advice.useless.push_back(change);
    }

    const auto bestValue = !advice.options.empty() && gains(advice.options[0]) ? advice.options[0] : nullptr;
    if (advice.untuned && advice.today->expected().tps() >= advice.job.wantedTps) {
        advice.options.insert(advice.options.begin(), advice.today);
        if (!bestValue || advice.gainOf(*advice.today) > advice.gainOf(*bestValue))
            addPick(advice, PickRole::Free, advice.today);
    }
    if (!bestValue) {
        if (advice.today && advice.today->expected().tps() >= advice.job.wantedTps)
            advice.enoughFrom = search.leastCostToBeat(*advice.today);
        return;
    }
    addPick(advice, PickRole::Value, bestValue);
    const auto ablest = search.ladder(Aim::Ablest, budget).back();
    if (!advice.today || ablest->merit() > advice.today->merit())
        addPick(advice, PickRole::Best, ablest);
    if (const auto quickest = search.ladder(Aim::Quickest, budget);
        !quickest.empty() && (!advice.today || beats(*quickest.back(), *advice.today, Aim::Quickest, noticeableGain)))
        addPick(advice, PickRole::Fastest, quickest.back());
}

} // namespace tokenline
