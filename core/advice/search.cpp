#include "core/advice/search.h"

#include "core/sizes/usable_memory.h"

#include <limits>

namespace tokenline {
namespace {

constexpr double anyBudget = std::numeric_limits<double>::infinity();

double mostRam(const Build& build)
{
    return build.ramSizes.empty() ? 0 : build.ramSizes.back();
}

/// The least of the build's sizes that holds this much beside the system.
double ramFor(const Build& build, Bytes needed, System system)
{
    const auto size = std::ranges::find_if(
        build.ramSizes, [&](double gib) { return usableMemory(MemoryRule::System, gibibyte * gib, system) >= needed; });
    return size == build.ramSizes.end() ? mostRam(build) : *size;
}

} // namespace

const Search::Find* Search::Frontier::bestFor(double cost) const
{
    const auto dearer = std::ranges::upper_bound(finds, cost, {}, &Find::cost);
    return dearer == finds.begin() ? nullptr : std::prev(dearer)->get();
}

void Search::Frontier::offer(const FindPtr& find)
{
    const auto* rival = bestFor(find->cost);
    if ((aim == Aim::Quickest && !find->trial.candidate->isEnough) || (rival && !beats(*find, *rival, aim)))
        return;
    std::erase_if(finds, [&](const FindPtr& other) { return other->cost >= find->cost && !beats(*other, *find, aim); });
    finds.insert(std::ranges::upper_bound(finds, find->cost, {}, &Find::cost), find);
}

std::vector<Search::FindPtr> Search::Frontier::steps(double budget) const
{
    std::vector<FindPtr> taken;
    for (const auto& find : finds)
        if (find->cost <= budget && (taken.empty() || beats(*find, *taken.back(), aim, noticeableGain)))
            taken.push_back(find);
    return taken;
}

Search::Search(const Brief& brief, const Builds& builds, Inputs present, double wantedTps)
    : m_brief(brief), m_builds(builds), m_present(std::move(present)), m_wantedTps(wantedTps)
{
}

Search::Frontiers Search::emptyFrontiers()
{
    return paired<Aim, Frontier>({{Aim::Ablest, {Aim::Ablest}}, {Aim::Quickest, {Aim::Quickest}}});
}

Bench Search::benchFor(const Build& build, double ramGib) const
{
    return {m_brief, build.inputsWith(ramGib, m_present)};
}

bool Search::couldImprove(const Frontiers& frontiers, const Candidate& candidate, double cost, double mostTps) const
{
    const auto& job = m_brief.job();
    const double replyTokens = job.replyTokens * (candidate.thinks ? thinkingFactor : 1);
    const double leastPace = (job.users > 1 ? 1 / job.users : replyTokens - 1) / mostTps;
    const Find hoped{.trial = {&candidate}, .pace = leastPace};
    return std::ranges::any_of(frontiers, [&](const Frontier& frontier) {
        if (frontier.aim == Aim::Quickest && !candidate.isEnough)
            return false;
        const auto* rival = frontier.bestFor(cost);
        return !rival || beats(hoped, *rival, frontier.aim);
    });
}

void Search::visit(const Build& build)
{
    // The size of the RAM changes no speed, so each trial is made with the most, and charged for what it needs.
    auto bench = benchFor(build, mostRam(build));
    if (!bench.rig())
        return;
    const System system = bench.rig()->system();
    const double leastCost = build.leastCost();
    auto own = emptyFrontiers();
    auto& frontiers = build.isListed ? own : m_frontiers;
    // What stayed on these cards in a cheaper computer is no faster in this one, unless a wider link joins them.
    const Bandwidth link = countOf(bench.rig()->banks) > 1 ? bench.rig()->linkBandwidth : gigabytePerSecond;
    auto& settled = m_settled[build.cardSet];
    settled.resize(m_brief.candidates().size());
    const auto* ablest = frontiers[Aim::Ablest].bestFor(leastCost);
    std::optional<Merit> leastMerit = ablest ? std::optional(ablest->merit()) : std::nullopt;
    for (std::size_t place = 0; place < settled.size(); ++place) {
        const auto& candidate = m_brief.candidates()[place];
        const bool isSettled = !build.isListed && build.cardSet > 0 && settled[place] >= link;
        if (isSettled || (!candidate.isEnough && candidate.merit() < leastMerit))
            continue;
        const auto bound = bench.boundOf(candidate);
        if (!bound || bound->mostTps < m_wantedTps ||
            !couldImprove(frontiers, candidate, build.costWith(ramFor(build, bound->inRam, system)), bound->mostTps))
            continue;
        bool needsComputer = false;
        for (const auto& trial : bench.trials(candidate)) {
            const double ram = ramFor(build, trial.inRam, system);
            Find find{&build, trial, ram, build.costWith(ram), trial.pace};
            needsComputer |= find.cost > leastCost;
            if (trial.tps < m_wantedTps)
                continue;
            if (find.cost == leastCost)
                leastMerit = std::max(leastMerit, std::optional(candidate.merit()));
            const auto shared = std::make_shared<Find>(std::move(find));
            for (auto& frontier : frontiers)
                frontier.offer(shared);
        }
        if (!needsComputer && !bench.dependsOnRam())
            settled[place] = std::max(settled[place], link);
    }
    for (const auto& frontier : own) {
        for (const auto& find : frontier.finds)
            m_frontiers[frontier.aim].offer(find);
        std::ranges::copy(frontier.steps(anyBudget), std::back_inserter(m_listed));
    }
}

void Search::reach(double budget)
{
    for (; m_visited < m_builds.size() && m_builds[m_visited].leastCost() <= budget; ++m_visited)
        visit(m_builds[m_visited]);
}

Options Search::ladder(Aim aim, double budget)
{
    reach(budget);
    return optionsOf(m_frontiers[aim].steps(budget));
}

Options Search::within(double budget)
{
    reach(budget);
    std::vector<FindPtr> finds;
    const auto add = [&](const FindPtr& find) {
        if (find->cost <= budget && std::ranges::find(finds, find) == finds.end())
            finds.push_back(find);
    };
    for (const auto& frontier : m_frontiers)
        std::ranges::for_each(frontier.steps(budget), add);
    std::ranges::for_each(m_listed, add);
    std::ranges::stable_sort(finds, {}, &Find::cost);
    return optionsOf(finds);
}

std::optional<double> Search::leastCostWhere(const std::function<bool(const Find&, Aim)>& is, double budget)
{
    for (double least = anyBudget;; visit(m_builds[m_visited++])) {
        for (const auto& frontier : m_frontiers)
            for (const auto& find : frontier.finds)
                if (find->cost < least && is(*find, frontier.aim))
                    least = find->cost;
        if (m_visited == m_builds.size() || m_builds[m_visited].leastCost() > std::min(least, budget))
            return least < anyBudget && least <= budget ? std::optional(least) : std::nullopt;
    }
}

std::optional<double> Search::leastCost(Aim aim)
{
    return leastCostWhere([aim](const Find& /*find*/, Aim foundFor) { return foundFor == aim; }, anyBudget);
}

std::optional<double> Search::leastCostToBeat(const Option& option)
{
    const Find rival{.trial = {&option.candidate}, .pace = option.pace};
    return leastCostWhere([&](const Find& find, Aim aim) { return beats(find, rival, aim, noticeableGain); },
                          anyBudget);
}

bool Search::findsAny(double budget)
{
    return leastCostWhere([](const Find& /*find*/, Aim /*aim*/) { return true; }, budget).has_value();
}

double Search::mostTps(double budget)
{
    const auto fastestFor = [this](double cost) {
        double fastest = 0;
        for (const auto& [price, tps] : m_speeds)
            fastest = std::max(fastest, price <= cost ? tps : 0);
        return fastest;
    };
    for (; m_visitedForSpeed < m_builds.size() && m_builds[m_visitedForSpeed].leastCost() <= budget;
         ++m_visitedForSpeed) {
        const auto& build = m_builds[m_visitedForSpeed];
        auto bench = benchFor(build, mostRam(build));
        const double toBeat = fastestFor(build.leastCost());
        for (const auto& candidate : m_brief.candidates()) {
            const auto bound = bench.rig() ? bench.boundOf(candidate) : std::nullopt;
            if (!bound || bound->mostTps <= toBeat)
                continue;
            for (const auto& trial : bench.trials(candidate))
                if (const double cost = build.costWith(ramFor(build, trial.inRam, bench.rig()->system()));
                    trial.tps > toBeat && trial.tps > fastestFor(cost))
                    m_speeds.emplace_back(cost, trial.tps);
        }
    }
    return fastestFor(budget);
}

Options Search::eachModel(bool byQuantisation)
{
    const auto& build = m_builds.front();
    auto bench = benchFor(build, 0);
    std::vector<Find> best;
    for (const auto& candidate : m_brief.candidates()) {
        const auto isAlike = [&](const Find& other) {
            const auto& rival = *other.trial.candidate;
            return rival.thinks == candidate.thinks &&
                   (byQuantisation ? rival.choice == candidate.choice
                                   : rival.choice->preset == candidate.choice->preset);
        };
        const auto place = static_cast<std::size_t>(std::ranges::find_if(best, isAlike) - best.begin());
        const auto bound = bench.rig() ? bench.boundOf(candidate) : std::nullopt;
        if (!bound || bound->mostTps < m_wantedTps || (place < best.size() && best[place].merit() > candidate.merit()))
            continue;
        for (const auto& trial : bench.trials(candidate)) {
            const Find find{.build = &build, .trial = trial, .pace = trial.pace};
            if (trial.tps >= m_wantedTps && place == best.size())
                best.push_back(find);
            else if (trial.tps >= m_wantedTps && beats(find, best[place], Aim::Ablest))
                best[place] = find;
        }
    }
    Options options;
    options.reserve(best.size());
    for (const auto& find : best)
        options.push_back(optionOf(find, bench));
    return options;
}

OptionPtr Search::replaced(const OptionPtr& option, std::span<const Candidate> candidates,
                           const std::function<bool(const Trial&)>& suits) const
{
    Bench bench(m_brief, onlyGroups(option->inputs, {FieldGroup::Machine}));
    const Build asItIs{.change = option->change, .bill = option->bill};
    for (const auto& candidate : candidates) {
        if (const auto bound = bench.boundOf(candidate); !bound || bound->mostTps < m_wantedTps)
            continue;
        std::optional<Trial> best;
        for (const auto& trial : bench.trials(candidate))
            if (trial.tps >= m_wantedTps && suits(trial) && (!best || trial.pace < best->pace))
                best = trial;
        if (best)
            return optionOf({&asItIs, *best, 0, option->cost, best->pace}, bench);
    }
    return option;
}

OptionPtr Search::finest(const OptionPtr& option)
{
    auto& finest = m_finest[option];
    if (finest)
        return finest;
    // More bits in the weights are not worth fewer in the cache, or a raised limit.
    const unsigned barred = option->inputs.has(Field::KvType) ? 0 : bitOf(Tweak::SmallCache);
    finest = replaced(option, m_brief.finerThan(option->candidate), [barred](const Trial& trial) {
        return !trial.spills && !trial.raisesLimit && (trial.tweaks & barred) == 0;
    });
    if (finest->scenario.setUp.quantisation == option->scenario.setUp.quantisation)
        finest = option;
    return finest;
}

OptionPtr Search::ablestAsQuick(const OptionPtr& option)
{
    auto& ablest = m_ablestAsQuick[option];
    if (ablest)
        return ablest;
    const auto& all = m_brief.candidates();
    const auto noAbler = std::ranges::lower_bound(all, option->merit(), std::greater(), &Candidate::merit);
    ablest = replaced(option, {all.begin(), noAbler}, [&](const Trial& trial) {
        return trial.candidate->isEnough && trial.pace <= option->pace * noticeableGain;
    });
    return ablest;
}

Options Search::optionsOf(const std::vector<FindPtr>& finds) const
{
    Options options;
    options.reserve(finds.size());
    for (const auto& find : finds) {
        if (!find->option) {
            auto bench = benchFor(*find->build, find->ramGib);
            find->option = optionOf(*find, bench);
        }
        options.push_back(find->option);
    }
    return options;
}

OptionPtr Search::optionOf(const Find& find, Bench& bench) const
{
    Option option{.inputs = bench.inputsOf(find.trial),
                  .scenario = bench.scenarioOf(find.trial),
                  .candidate = *find.trial.candidate,
                  .pace = find.pace,
                  .change = find.build->change,
                  .bill = find.build->billWith(find.ramGib),
                  .cost = find.cost};
    option.estimate = estimate(option.scenario);
    return std::make_shared<const Option>(std::move(option));
}

} // namespace tokenline
