#include "tests/core/support.h"

#include "core/advice/adviser.h"
#include "core/base/text.h"
#include "core/resolve/ability.h"
#include "core/resolve/machines.h"

#include <set>

namespace tokenline::test {
namespace {

std::shared_ptr<const Workspace> workspaceWith(const Prices& prices = {}, Knowledge known = knowledge())
{
    return std::make_shared<const Workspace>(std::move(known), std::vector<SetPtr>(), Library{.prices = prices});
}

Advice adviceFor(const Inputs& inputs)
{
    static Adviser adviser(workspaceWith());
    return adviser.advise(inputs).value();
}

Advice adviceFor(std::string_view settings)
{
    return adviceFor(inputsOf(settings));
}

OptionPtr pickFor(const Advice& advice, PickRole role)
{
    const auto pick =
        std::ranges::find_if(advice.picks, [role](const Pick& each) { return contains(each.roles, role); });
    return pick == advice.picks.end() ? nullptr : pick->option;
}

Inputs anyJob()
{
    Inputs inputs;
    inputs.set(Field::Job, anyOf(allOf<JobKind>())).set(Field::MinTps, anyOf(std::array{3, 10, 25, 70}));
    for (const Field field : {Field::Used, Field::Laptops, Field::NeedsVision, Field::OpenLicence})
        inputs.set(field, anyOf(allOf<Switch>()));
    if (anyBetween(0, 2) == 0)
        inputs.set(Field::FixedModel, Switch::On).set(Field::Model, anyOf(knowledge().catalogue.models())->id);
    return inputs;
}

Inputs anyQuestion()
{
    auto inputs = anyJob().set(Field::Question, anyOf(allOf<Question>())).set(Field::Budget, anyBetween(300, 5000));
    if (inputs.choice<Question>(Field::Question) == Question::Buy)
        return inputs;
    return inputs.overlay(
        inputsOf(anyOf(nameList("device=rtx-3060-12gb host_ram=DDR4-3200", "device=rtx-4070-laptop",
                                "machine=macbook-air-13-m5-16gb", "device=rtx-3090 host=am5-2ccd",
                                "device=ryzen-ai-max-395 system=windows", "device=ddr4-3200-x2 memory_gib=32"))));
}

void checkLimits(const Option& option, const Advice& advice)
{
    const auto& inputs = advice.inputs;
    const auto& model = *option.scenario.setUp.modelPreset;
    RC_ASSERT(option.cost <= *inputs.number(Field::Budget) && option.cost == totalOf(option.bill));
    RC_ASSERT(option.estimate.placement.runs() && !option.estimate.cautions[Caution::PastModelLimit]);
    RC_ASSERT(option.expected().tps() >= *inputs.number(Field::MinTps));
    if (inputs.isOn(Field::FixedModel)) {
        RC_ASSERT(model.id == inputs.text(Field::Model));
    } else {
        RC_ASSERT(!inputs.isOn(Field::NeedsVision) || option.scenario.setUp.settings.vision);
        RC_ASSERT(!inputs.isOn(Field::OpenLicence) || option.candidate.ability.rating->hasOpenLicence());
        RC_ASSERT(!isForCode(inputs) || option.candidate.ability.rating->callsTools);
    }
    for (const auto& price : option.bill)
        RC_ASSERT(inputs.isOn(Field::Used) || price.street.condition == Condition::New);
    if (option.change != Change::NewMachine)
        return;
    const auto& rig = *option.scenario.setUp.rig;
    RC_ASSERT(countOf(rig.banks) <= 2 && rig.banks[0].device->kind != DeviceKind::DatacenterGpu);
    RC_ASSERT(!rig.machine.isLaunchPrice && (!rig.machine.isLaptop || inputs.isOn(Field::Laptops)));
    if (rig.hasCards()) {
        const auto& catalogue = knowledge().catalogue;
        RC_ASSERT(holds(**catalogue.platform(rig.machine.host.platform), rig.machine.cards, catalogue));
        RC_ASSERT(option.bill.size() == 3U && option.bill[2].pieces == rig.machine.host.memoryGib);
    }
}

/// A few cards, computers and models of each kind, so that everything can be tried.
Knowledge smallWorld()
{
    auto known = knowledge();
    auto presets = known.catalogue.all();
    std::erase_if(presets.models, [](const ModelPtr& model) {
        return !contains(nameList("qwen3-8b", "qwen3.8-27b", "qwen3.6-35b-a3b", "gpt-oss-120b", "llama-3.3-70b"),
                         model->id);
    });
    std::erase_if(presets.machines, [](const MachinePtr& machine) {
        return !contains(nameList("mac-mini-m6-24gb", "framework-desktop-395-128gb"), machine->id);
    });
    known.catalogue = {};
    known.catalogue.add(presets);
    auto market = *known.market;
    std::erase_if(market.prices, [](const StreetPrice& price) {
        return !price.item.starts_with(ramPrefix) &&
               !contains(nameList("rtx-3060-12gb", "rtx-3090", "rx-7900-xtx", "host:office-ddr4", "host:am4",
                                  "host:am5-2ccd", "host:epyc-rome"),
                         price.item);
    });
    known.market = std::make_shared<const Market>(market);
    return known;
}

struct Tried {
    double cost;
    double pace;
    Candidate candidate;

    Merit merit() const { return candidate.merit(); }
};

/// Every candidate on every build with every size of RAM, with no bound and no frontier. The cheapest first.
std::vector<Tried> tryEverything(const Brief& brief, const Builds& builds)
{
    std::vector<Tried> all;
    for (const auto& build : builds)
        for (const double ram : build.ramSizes.empty() ? std::vector{0.0} : build.ramSizes) {
            Bench bench(brief, build.inputsWith(ram, {}));
            for (const auto& candidate : brief.candidates())
                for (const auto& trial : bench.trials(candidate))
                    if (trial.tps >= brief.job().wantedTps)
                        all.push_back({totalOf(build.billWith(ram)), trial.pace, candidate});
        }
    return all;
}

std::vector<Tried> ladderOf(std::vector<Tried> all, Aim aim)
{
    std::erase_if(all, [aim](const Tried& tried) { return aim == Aim::Quickest && !tried.candidate.isEnough; });
    std::ranges::sort(
        all, [aim](const Tried& a, const Tried& b) { return a.cost != b.cost ? a.cost < b.cost : beats(a, b, aim); });
    std::vector<Tried> steps;
    for (const auto& tried : all)
        if (steps.empty() || beats(tried, steps.back(), aim, noticeableGain))
            steps.push_back(tried);
    return steps;
}

} // namespace

TEST(Advice, KeepsToEveryLimitAndAgreesWithEstimate)
{
    std::size_t picks = 0;
    forAll(
        [&] {
            const auto advice = adviceFor(anyQuestion());
            RC_ASSERT(advice.picks.size() <= mostPicks && (advice.picks.empty() || !advice.obstacle));
            for (const auto& pick : advice.picks) {
                RC_ASSERT(contains(advice.options, pick.option));
                RC_ASSERT(std::ranges::count(advice.picks, pick.option->inputs,
                                             [](const Pick& other) { return other.option->inputs; }) == 1);
                ++picks;
            }
            for (const auto& option : advice.options) {
                checkLimits(*option, advice);
                const auto scenario = resolve(option->inputs, knowledge()).value();
                const auto again = estimate(scenario);
                RC_ASSERT(again.expected->tpot == option->expected().tpot && paceOf(scenario, again) == option->pace);
                RC_ASSERT(scenario.setUp.tier == option->candidate.ability.tier);
            }
        },
        30);
    EXPECT_GT(picks, 30);
}

TEST(Advice, NeverGetsWorseWithMoreMoneyAndForgetsWhatWasAskedBefore)
{
    forAll(
        [] {
            auto inputs = anyQuestion();
            Advice before;
            for (const int budget : {400, 700, 1200, 2000, 3500, 6000}) {
                const auto advice = adviceFor(inputs.set(Field::Budget, budget));
                RC_ASSERT(before.picks.empty() || !advice.picks.empty());
                for (const PickRole role : {PickRole::Best, PickRole::Fastest, PickRole::Cheapest}) {
                    const auto old = pickFor(before, role);
                    const auto fresh = pickFor(advice, role);
                    RC_ASSERT(!old || fresh || advice.question == Question::Upgrade);
                    if (!old || !fresh)
                        continue;
                    RC_ASSERT(role != PickRole::Best || fresh->merit() >= old->merit());
                    RC_ASSERT(role != PickRole::Fastest || fresh->pace <= old->pace);
                    RC_ASSERT(role != PickRole::Cheapest || fresh->cost == old->cost);
                }
                before = advice;
            }
            const auto afterMore = adviceFor(inputs.set(Field::Budget, 1200));
            Adviser fresh(workspaceWith());
            RC_ASSERT(std::ranges::equal(afterMore.options, fresh.advise(inputs)->options, {}, &Option::inputs,
                                         &Option::inputs));
        },
        10);
}

TEST(Advice, TheSearchFindsWhatBruteForceDoes)
{
    const auto workspace = workspaceWith({}, smallWorld());
    const auto& known = workspace->knowledge();
    ModelShelf shelf(known.catalogue);
    std::size_t steps = 0;
    forAll(
        [&] {
            const auto inputs =
                anyJob().clear({Field::FixedModel, Field::Model}).set(Field::Servers, anyOf(allOf<Switch>()));
            const auto job = resolve(within(Scope::AnyModel, within(Scope::AnyMachine, inputs)), knowledge())->job;
            const Brief brief(inputs, job, known, shelf);
            const auto builds = buildsToBuy(inputs, known.catalogue, workspace->prices(inputs));
            const auto all = tryEverything(brief, builds);
            Search search(brief, builds, {}, job.wantedTps);
            for (const Aim aim : allOf<Aim>()) {
                const auto expected = ladderOf(all, aim);
                const auto found = search.ladder(aim, 1e9);
                RC_ASSERT(found.size() == expected.size());
                for (std::size_t i = 0; i < found.size(); ++i, ++steps)
                    RC_ASSERT(found[i]->cost == expected[i].cost && found[i]->pace == expected[i].pace);
            }
        },
        10);
    EXPECT_GT(steps, 20);
}

TEST(Advice, TriesEveryCardCountAndRamSize)
{
    Adviser adviser(workspaceWith({{"USD rtx-3090", 500}}));
    const auto pair = adviser.advise(inputsOf("budget=2000 fixed_model=on model=llama-3.3-70b min_tps=14")).value();
    EXPECT_EQ(machineKey(pickFor(pair, PickRole::Fastest)->inputs, knowledge().catalogue), "rtx-3090*2");

    const auto spilt = pickFor(adviceFor("budget=2500 fixed_model=on model=gpt-oss-120b"), PickRole::Cheapest);
    EXPECT_GE(spilt->inputs.number(Field::HostMemoryGib), 64);
    EXPECT_TRUE(spilt->estimate.placement.host.any());
}

TEST(Advice, RunsAnAbleModelAndNoToy)
{
    const auto advice = adviceFor("question=run device=rtx-3060-12gb host_ram=DDR4-3200 min_tps=15");
    ASSERT_EQ(advice.picks.size(), mostPicks);
    EXPECT_LE(advice.picks[0].option->candidate.ability.tier, Tier::Strong);
    EXPECT_TRUE(std::ranges::is_sorted(advice.options, std::greater(), &Option::merit));
    const auto toy = std::ranges::find(advice.options, "gemma-3-270m",
                                       [](const OptionPtr& option) { return option->inputs.text(Field::Model); });
    ASSERT_NE(toy, advice.options.end());
    EXPECT_EQ((*toy)->inputs.text(Field::Quant), "Q8_0");
    EXPECT_TRUE((*toy)->candidate.ability.rating->scores.empty());
}

TEST(Advice, SaysWhatGainsNothingAndWhatIsFree)
{
    const auto fits = adviceFor("question=upgrade device=rtx-4090 budget=900 fixed_model=on model=qwen3-8b");
    EXPECT_THAT(fits.picks, testing::IsEmpty());
    EXPECT_THAT(fits.useless, testing::IsSupersetOf({Change::MoreRam, Change::FasterRam, Change::OtherCard}));
    EXPECT_GT(fits.enoughFrom, 900);

    const auto spills =
        adviceFor("question=upgrade device=rtx-4090 budget=500 fixed_model=on model=qwen3-32b quant=Q8_0");
    ASSERT_FALSE(spills.picks.empty());
    EXPECT_EQ(spills.picks[0].roles[0], PickRole::Free);
    EXPECT_EQ(spills.picks[0].option->cost, 0);
}

TEST(Advice, EveryWayOutWorksAndIsTheLeast)
{
    std::set<Obstacle> obstacles;
    for (const auto* settings :
         {"budget=100", "budget=2500 fixed_model=on model=gpt-oss-120b job=team-server",
          "budget=900 fixed_model=on model=kimi-k2",
          "question=run device=rtx-3060-12gb fixed_model=on model=llama-3.1-8b context=120k min_tps=25",
          "question=run device=rtx-4090 fixed_model=on model=llama-3-8b context=32k"}) {
        const auto advice = adviceFor(settings);
        obstacles.insert(advice.obstacle.value());
        EXPECT_FALSE(advice.waysOut.empty()) << settings;
        for (const auto& way : advice.waysOut) {
            auto inputs = Inputs(advice.inputs).overlay(way.change);
            EXPECT_FALSE(adviceFor(inputs).picks.empty()) << settings << ": " << nameOf(way.field);
            if (way.field == Field::Budget) {
                EXPECT_TRUE(adviceFor(inputs.set(Field::Budget, *inputs.number(Field::Budget) - 1)).picks.empty());
            }
        }
    }
    EXPECT_EQ(obstacles, (std::set{Obstacle::Budget, Obstacle::Speed, Obstacle::Memory, Obstacle::ModelLimit}));
}

TEST(Ability, FallsWithFewBitsAndCostsALongerReply)
{
    const auto tierOf = [](const std::string& settings) {
        return scenarioOf("device=rtx-4090 " + settings).setUp.tier;
    };
    EXPECT_EQ(tierOf("model=kimi-k2.6"), Tier::Top);
    EXPECT_EQ(tierOf("model=llama-2-7b"), Tier::Weak);
    EXPECT_LT(tierOf("model=gpt-oss-20b"), tierOf("model=qwen3-1.7b thinking=on"));
    EXPECT_LT(tierOf("model=qwen3.8-27b"), tierOf("model=qwen3.8-27b quant=IQ1_M"));
    EXPECT_EQ(tierOf("model=gpt-oss-120b"), tierOf("model=gpt-oss-120b quant=Q2_K"));
    EXPECT_FALSE(tierOf("params_b=8"));
    EXPECT_EQ(scenarioOf("device=rtx-4090 model=qwen3-8b reply_tokens=100 thinking=on").job.replyTokens, 300);
}

} // namespace tokenline::test
