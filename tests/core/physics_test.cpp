#include "tests/core/support.h"

#include "core/base/text.h"
#include "core/learning/evidence.h"
#include "core/learning/run_table.h"

#include <cmath>

// What any expert would expect of the calibrated speeds.

namespace tokenline::test {
namespace {

Expected expectedOf(const Inputs& inputs)
{
    return estimate(resolve(withAmpleMemory(inputs), knowledge()).value()).expected.value();
}

Expected expectedOf(std::string_view settings)
{
    return expectedOf(inputsOf(settings));
}

Expected on(const Device& device, std::string_view settings)
{
    return expectedOf(inputsOf(settings).set(Field::Device, device.id));
}

constexpr double rounding = 1 + 1e-9;

} // namespace

TEST(PublishedRuns, AreMetWithinTheirBounds)
{
    std::vector<double> errors;
    const auto read = readRunTable(fileText("tests/fixtures/published-runs.csv"), [&](TableRun& run) {
        const auto expected = expectedOf(run.inputs);
        const double tps =
            run.isPrompt ? expected.prefillTps : expected.tps() * run.inputs.number(Field::Sequences).value_or(1);
        errors.push_back(std::abs(tps / run.tps - 1));
        EXPECT_LT(errors.back(), std::stod(run.others["bound"]))
            << tps << " against " << run.tps << ' ' << run.others["url"];
        return Result<void>();
    });
    ASSERT_TRUE(read);
    ASSERT_GE(errors.size(), 60);
    std::ranges::sort(errors);
    EXPECT_LT(errors[errors.size() / 2], 0.08);
}

TEST(PublishedRuns, TheNearestAreOfTheSameDeviceAndKind)
{
    const auto published = readSets(fileText("resources/published.json")).value();
    const auto nearest = [&](std::string_view settings) {
        const auto runs = nearestRuns(scenarioOf(settings), published, knowledge());
        EXPECT_EQ(runs.size(), 8);
        EXPECT_THAT(runs[0].run->setup, testing::StartsWith("https://"));
        return runs[0].scenario.setUp;
    };
    const auto mixture = nearest("device=dgx-spark model=gpt-oss-120b context=512");
    EXPECT_EQ(mixture.rig->banks[0].device->id, "dgx-spark");
    EXPECT_TRUE(mixture.model.hasExperts());
    EXPECT_TRUE(nearest("device=rtx-5090 model=qwen3.6-27b drafter=mtp").settings.draft);
    EXPECT_EQ(nearest("device=apple-m2-max-38c model=qwen3-8b runtime=mlx").rig->runtime, Runtime::Mlx);
    EXPECT_EQ(nearest("device=rtx-4060-laptop model=qwen3-8b").rig->banks[0].device->architecture, "Ada Lovelace");
    for (const auto& set : published)
        for (const auto& run : set->points)
            EXPECT_TRUE(resolve(withAmpleMemory(tokenline::inputsOf(run)), knowledge())) << set->id;
}

TEST(Physics, NoDeviceBeatsABetterSibling)
{
    const auto& devices = knowledge().catalogue.devices();
    // The calibration holds the first three to 1%; the last shows that this carries over.
    for (const auto& [work, slack] : {std::pair("model=llama-3.1-8b context=512", 1.03),
                                      {"model=qwen3-32b context=512", 1.03},
                                      {"model=qwen3-30b-a3b context=512", 1.03},
                                      {"model=gemma-3-12b quant=Q6_K context=2048", 1.06}}) {
        std::vector<Expected> speeds;
        speeds.reserve(devices.size());
        for (const auto& device : devices)
            speeds.push_back(on(*device, work));
        for (std::size_t a = 0; a < devices.size(); ++a)
            for (std::size_t b = 0; b < devices.size(); ++b) {
                const bool isFaster = speeds[a].tps() > speeds[b].tps() * slack ||
                                      speeds[a].prefillTps > speeds[b].prefillTps * slack * slack;
                EXPECT_FALSE(isFaster && devices[a]->isLesserSiblingOf(*devices[b]))
                    << devices[a]->id << " beats " << devices[b]->id << ": " << work;
            }
    }
}

TEST(Physics, EveryDeviceGainsFromFewerBitsAndMostGainMuch)
{
    std::map<std::string, double> gains;
    for (const auto& device : knowledge().catalogue.devices()) {
        const auto tpsAt = [&](const std::string& mix) {
            return on(*device, "model=qwen3-32b context=0 quant=" + mix).tps();
        };
        // Some old cards are limited by their arithmetic, and gain little.
        EXPECT_GT(tpsAt("IQ1_S"), tpsAt("Q8_0") * 1.02) << device->id;
        gains[device->id] = tpsAt("Q4_K_M") / tpsAt("Q8_0");
        EXPECT_GT(gains[device->id], 1.02) << device->id;
    }
    EXPECT_GT(gains.at("apple-m1-max-24c"), 1.15);
    EXPECT_GT(std::ranges::count_if(gains, [](const auto& gain) { return gain.second > 1.3; }), gains.size() * 2 / 3);
}

TEST(Physics, EveryDeviceReadsAPromptFasterThanItWrites)
{
    for (const auto& device : knowledge().catalogue.devices())
        for (const std::string model :
             {"gemma-3-270m", "llama-3.1-8b", "gpt-oss-20b", "qwen3.6-35b-a3b", "llama-3.3-70b"})
            for (const std::string placement : {"", " backend=cpu"}) {
                const auto expected = on(*device, std::string("context=0 model=").append(model).append(placement));
                EXPECT_GT(expected.prefillTps, expected.tps()) << device->id << ' ' << model << placement;
            }
}

TEST(Physics, MoreCardsOnAFabricAreFaster)
{
    for (const auto& device : knowledge().catalogue.devices()) {
        if (!device->isModule || !contains(runtimesFor({device}), Runtime::Vllm))
            continue;
        const auto with = [&](int cards) {
            return on(*device, "model=llama-3.3-70b runtime=vllm quant=FP8 device_count=" + std::to_string(cards));
        };
        for (int cards = 2; cards <= std::min(8.0, device->fabricCards); cards *= 2) {
            EXPECT_GT(with(cards).tps(), with(cards / 2).tps() * 1.05) << device->id << ' ' << cards;
            EXPECT_GT(with(cards).prefillTps, with(cards / 2).prefillTps * 1.1) << device->id << ' ' << cards;
        }
    }
}

TEST(Physics, ASecondCardOverPcieHelpsADenseModelMoreThanAMixture)
{
    const auto gainOf = [](const std::string& model) {
        const auto one = "device=rtx-5060-ti-16gb context=512 model=" + model;
        return expectedOf(one + " device_count=2 split=tensor").tps() / expectedOf(one).tps();
    };
    EXPECT_THAT(gainOf("qwen3.6-27b"), testing::DoubleNear(1.55, 0.25));
    EXPECT_LT(gainOf("qwen3.6-35b-a3b"), 1.2);
}

TEST(Physics, ABetterLinkMoreCoresAndLargerMicroBatchesHelp)
{
    forAll([] {
        auto inputs = anySetUp().set(Field::PromptTokens, 4096);
        const auto compare = [&](Field field, auto less, auto more) {
            const auto slow = expectedOf(Inputs(inputs).set(field, less));
            const auto fast = expectedOf(Inputs(inputs).set(field, more));
            RC_ASSERT(slow.tps() <= fast.tps() * rounding);
            RC_ASSERT(slow.prefillTps <= fast.prefillTps * rounding);
        };
        compare(Field::Link, "pcie3x4", "pcie5x16");
        compare(Field::HostCores, 4, anyBetween(5, 64));
    });
    const std::string laptop =
        "device=rtx-4070-laptop model=qwen3.6-35b-a3b cpu_moe_layers=40 prompt_tokens=4096 micro_batch=";
    EXPECT_GT(expectedOf(laptop + "4096").prefillTps, expectedOf(laptop + "512").prefillTps * 2);
    EXPECT_EQ(expectedOf(laptop + "4096").tpot, expectedOf(laptop + "512").tpot);
}

TEST(Physics, ACpusPromptsFollowItsCoresAndItsSpeedItsPlatform)
{
    const std::string desktop = "device=ddr5-6000-x2 model=llama-3.1-8b context=0 host_cores=";
    EXPECT_GT(expectedOf(desktop + "16").prefillTps, 90);
    EXPECT_GT(expectedOf(desktop + "16").prefillTps, expectedOf(desktop + "8").prefillTps * 1.7);
    const auto reached = [](const std::string& device) {
        const auto result = estimateOf("model=qwen3-32b context=0 memory_gib=256 device=" + device);
        return result.expected->tps() / result.ceilingTps();
    };
    EXPECT_THAT(reached("ddr5-6000-x2"), testing::DoubleNear(0.76, 0.12));
    EXPECT_THAT(reached("epyc-ddr5-4800-x12"), testing::DoubleNear(0.52, 0.12));
    const std::string spilled = "device=rtx-3060-12gb model=qwen3-32b gpu_layers=10 host_cores=16 host=";
    EXPECT_GT(expectedOf(spilled + "am5-2ccd").tps(), expectedOf(spilled + "am5-1ccd").tps() * 1.1);
}

TEST(Physics, TheFirstTokenWaitsForOtherUsersPrompts)
{
    const std::string server = "device=h100-sxm model=qwen3-32b runtime=vllm depth=0 prompt_tokens=2048 sequences=";
    const auto one = expectedOf(server + "1");
    const auto many = expectedOf(server + "32");
    EXPECT_THAT(many.firstToken / one.firstToken, testing::DoubleNear(16, 1.5));
    EXPECT_GT(many.turn(), one.firstToken * 30 + many.tpot * 511);
}

TEST(Physics, AQuantisedCacheCostsLittleUnlessTheHeadsAreWide)
{
    const auto kept = [](const std::string& model) {
        const auto work = "device=rtx-4090 context=64k model=" + model;
        return expectedOf(work + " kv_type=q8_0").tps() / expectedOf(work).tps();
    };
    EXPECT_GT(kept("llama-3.1-8b"), 0.9);
    EXPECT_LT(kept("gemma-4-e4b"), 0.8);
}

} // namespace tokenline::test
