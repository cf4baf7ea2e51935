#include "core/advice/adviser.h"

#include "core/advice/picks.h"
#include "core/base/bisect.h"
#include "core/resolve/machines.h"

#include <cmath>
#include <limits>

namespace tokenline {
namespace {

Question questionOf(const Inputs& inputs)
{
    return inputs.choice(Field::Question, Question::Buy);
}

double budgetOf(const Inputs& inputs)
{
    return inputs.number(Field::Budget).value_or(std::numeric_limits<double>::infinity());
}

/// All that a plan depends on.
Inputs planKey(const Inputs& inputs)
{
    using enum FieldGroup;
    return onlyGroups(inputs, {Machine, Model, Runtime, Job, Purchase, Advice}).clear({Field::Budget});
}

/// The settings that come with a fixed model say how it runs today. They do not limit what it is upgraded to.
Inputs briefOf(Inputs inputs)
{
    if (questionOf(inputs) != Question::Upgrade || !inputs.isOn(Field::FixedModel))
        return inputs;
    const auto kept = inputs.only({Field::Thinking, Field::Vision, Field::Text, Field::Learn});
    if (!inputs.has(Field::WeightsBytes) && !inputs.has(Field::Bits))
        inputs.clear({Field::Quant});
    return inputs.clear(FieldGroup::Runtime).overlay(kept);
}

/// What no machine and no model would accept is an error.
Result<Job> jobOf(const Inputs& inputs, const Knowledge& knowledge)
{
    auto anywhere = within(Scope::AnyMachine, Inputs(inputs).clear(FieldGroup::Machine).clear({Field::Thinking}));
    if (!inputs.isOn(Field::FixedModel))
        anywhere = within(Scope::AnyModel, anywhere);
    return resolve(anywhere, knowledge).map([](const Scenario& scenario) { return scenario.job; });
}

OptionPtr optionAsSet(const Inputs& inputs, const Knowledge& knowledge)
{
    const auto scenario = resolve(inputs, knowledge);
    if (!scenario)
        return nullptr;
    Option option{.inputs = inputs, .scenario = *scenario, .estimate = estimate(*scenario)};
    if (!option.estimate.expected)
        return nullptr;
    option.candidate.ability = abilityOf(resolveModel(inputs, knowledge.catalogue).value(), inputs, *knowledge.ratings);
    option.pace = paceOf(*scenario, option.estimate);
    return std::make_shared<const Option>(std::move(option));
}

double roundedDown(double value, int digits)
{
    const double unit = std::pow(10, std::floor(std::log10(value)) + 1 - digits);
    return roundedToDigits(std::floor(value / unit) * unit, digits);
}

bool isPastEveryLimit(const Brief& brief)
{
    return std::ranges::all_of(brief.candidates(), [&](const Candidate& candidate) {
        const double limit = candidate.choice->model.maxContext;
        return limit > 0 && limit < brief.job().context;
    });
}

} // namespace

struct Adviser::Plan {
    Inputs key;
    Brief brief;
    std::shared_ptr<const Builds> builds;
    std::optional<Search> search;
    OptionPtr today;
    OptionPtr untuned;
};

Adviser::Adviser(std::shared_ptr<const Workspace> workspace)
    : m_workspace(std::move(workspace)), m_shelf(m_workspace->catalogue())
{
}

Adviser::~Adviser() = default;

std::shared_ptr<const Builds> Adviser::buildsFor(const Inputs& inputs, const Machine& machine)
{
    constexpr std::size_t mostKept = 6;
    const auto key = onlyGroups(inputs, {FieldGroup::Machine, FieldGroup::Purchase})
                         .clear({Field::Budget})
                         .overlay(inputs.only({Field::Question, Field::Laptops, Field::Servers}));
    for (const auto& [known, builds] : m_builds)
        if (known == key)
            return builds;
    Builds builds{{.change = Change::Settings}};
    if (questionOf(inputs) == Question::Buy)
        builds = buildsToBuy(inputs, m_workspace->catalogue(), m_workspace->prices(inputs));
    else if (questionOf(inputs) == Question::Upgrade)
        builds = upgradesOf(machine, inputs, m_workspace->catalogue(), m_workspace->prices(inputs));
    if (m_builds.size() == mostKept)
        m_builds.erase(m_builds.begin());
    return m_builds.emplace_back(key, std::make_shared<const Builds>(std::move(builds))).second;
}

void Adviser::prepareUpgrade(Plan& plan, const Inputs& inputs)
{
    const bool isFixed = inputs.isOn(Field::FixedModel);
    const Builds asItIs{{.change = Change::Settings}};
    const auto bestAt = [&](double tps) {
        const auto ladder =
            Search(plan.brief, asItIs, onlyGroups(inputs, {FieldGroup::Machine}), tps).ladder(Aim::Ablest, 0);
        return ladder.empty() ? nullptr : ladder.back();
    };
    plan.today = bestAt(plan.brief.job().wantedTps);
    // Whoever has fixed a model wants it faster, and not in fewer bits.
    if (isFixed && (!plan.today || !plan.today->candidate.isEnough))
        plan.today = bestAt(0);
    if (!plan.today)
        return;
    plan.brief.keepFrom(plan.today->merit());

    using enum FieldGroup;
    auto asSet = onlyGroups(inputs, {Machine, Model, Runtime, Job}).copy(Field::Thinking, plan.today->inputs);
    if (!isFixed) {
        asSet = plan.today->inputs;
        for (const Tweak tweak : allOf<Tweak>())
            asSet.copy(fieldOf(tweak), inputs);
    }
    const auto untuned = optionAsSet(asSet, m_workspace->knowledge());
    if (untuned && beats(*plan.today, *untuned, Aim::Quickest, noticeableGain))
        plan.untuned = untuned;
}

Result<Adviser::Plan*> Adviser::planFor(const Inputs& inputs)
{
    const auto key = planKey(inputs);
    if (const auto known = std::ranges::find(m_plans, key, &Plan::key); known != m_plans.end())
        return known->get();
    const auto& knowledge = m_workspace->knowledge();
    const Question question = questionOf(inputs);
    if (question != Question::Run && !rateOf(inputs, *knowledge.market))
        return fail(errorIn(Field::ExchangeRate, Fault::Missing));
    const auto present = onlyGroups(inputs, {FieldGroup::Machine});
    const auto rig = question == Question::Buy ? RigPtr() : resolveRig(present, knowledge, FileFormat::Gguf);
    if (!rig)
        return fail(rig.error());
    if (*rig && !(*rig)->knowsMemory())
        return fail(errorIn(Field::MemoryGib, Fault::Missing));
    const auto job = jobOf(inputs, knowledge);
    if (!job)
        return fail(job.error());

    auto& plan = *m_plans.emplace_back(std::make_unique<Plan>(Plan{
        key, Brief(briefOf(key), *job, knowledge, m_shelf), buildsFor(inputs, *rig ? (*rig)->machine : Machine())}));
    if (question == Question::Upgrade)
        prepareUpgrade(plan, inputs);
    plan.search.emplace(plan.brief, *plan.builds, present, job->wantedTps);
    return &plan;
}

bool Adviser::qualifies(const Inputs& inputs)
{
    const auto plan = planFor(inputs);
    return plan && (*plan)->search->findsAny(budgetOf(inputs));
}

void Adviser::findWaysOut(Advice& advice, Plan& plan)
{
    const auto& inputs = advice.inputs;
    const double budget = budgetOf(inputs);
    const double mostTps = plan.search->mostTps(budget);
    advice.obstacle = mostTps > 0 ? Obstacle::Speed : Obstacle::Memory;
    if (plan.brief.candidates().empty())
        advice.obstacle = Obstacle::Filters;
    else if (isPastEveryLimit(plan.brief) && mostTps == 0)
        advice.obstacle = Obstacle::ModelLimit;
    else if (plan.builds->empty() || plan.builds->front().leastCost() > budget)
        advice.obstacle = Obstacle::Budget;

    const auto add = [&](Field field, auto value) { advice.waysOut.push_back({field, Inputs().set(field, value)}); };
    const auto tryWith = [&](Field field, auto value) {
        const bool works = qualifies(Inputs(inputs).set(field, value));
        if (works)
            add(field, value);
        return works;
    };
    if (const auto cost = plan.search->leastCost(Aim::Ablest))
        add(Field::Budget, *cost);
    if (mostTps >= specOf(Field::MinTps).low)
        add(Field::MinTps, roundedDown(mostTps, 2));
    const auto suits = [&](double users) { return qualifies(Inputs(inputs).set(Field::Sequences, users)); };
    if (advice.job.users > 1 && suits(1))
        add(Field::Sequences, lastWholeWhere(1, advice.job.users, suits));
    constexpr int shortestContextPower = 11;
    for (int power = static_cast<int>(std::ceil(std::log2(std::max(1.0, advice.job.context)))) - 1;
         power >= shortestContextPower; --power)
        if (tryWith(Field::Context, std::ldexp(1, power)))
            break;
    for (const Field field : {Field::NeedsVision, Field::NeedsTools, Field::OpenLicence})
        if (inputs.isOn(field))
            tryWith(field, Switch::Off);
    if (advice.question == Question::Run)
        return;
    for (const Field field : {Field::Used, Field::Laptops, Field::Servers})
        if (inputs.choice(field, field == Field::Used ? Switch::On : Switch::Off) == Switch::Off)
            tryWith(field, Switch::On);
    if (inputs.has(Field::Vendor))
        tryWith(Field::Vendor, "any");
}

const Result<Advice>& Adviser::advise(const Inputs& inputs)
{
    const auto asked = withUsualJob(planKey(inputs)).copy(Field::Budget, inputs);
    if (m_adviceFor == asked)
        return m_advice;
    if (!m_plans.empty() && m_plans.front()->key != planKey(asked))
        m_plans.clear();
    m_adviceFor = asked;
    m_advice = planFor(asked).map([&](Plan* plan) {
        Advice advice{.question = questionOf(asked),
                      .inputs = asked,
                      .job = plan->brief.job(),
                      .today = plan->today,
                      .untuned = plan->untuned};
        if (advice.question == Question::Buy)
            pickToBuy(advice, *plan->search, budgetOf(asked));
        else if (advice.question == Question::Run)
            pickToRun(advice, *plan->search);
        else
            pickToUpgrade(advice, *plan->search, *plan->builds, budgetOf(asked));
        const bool doesJobToday = advice.today && advice.today->expected().tps() >= advice.job.wantedTps;
        if (advice.picks.empty() && !doesJobToday)
            findWaysOut(advice, *plan);

        return advice;
    });
    return m_advice;
}

} // namespace tokenline
