#include "tests/core/support.h"

#include "core/resolve/edits.h"
#include "core/resolve/remedies.h"
#include "core/runtimes/runtimes.h"

namespace tokenline::test {
namespace {

std::map<Field, std::string> waysOut(const std::string& settings)
{
    std::map<Field, std::string> ways;
    for (const auto& remedy : remedies(inputsOf(settings), scenarioOf(settings), knowledge())) {
        EXPECT_TRUE(estimate(resolve(remedy.inputs, knowledge()).value()).placement.staysOnDevice());
        ways[remedy.field] = spelled(remedy.inputs.value(remedy.field));
    }
    return ways;
}

} // namespace

TEST(Ceiling, IsBandwidthOverBytesRead)
{
    EXPECT_DOUBLE_EQ(estimateOf("bandwidth_gbps=1008 params_b=8 bits=4").ceilingTps(), 252);
    EXPECT_DOUBLE_EQ(estimateOf("bandwidth_gbps=100 weights_bytes=4GB kv_bytes=1GB").ceilingTps(), 20);
    EXPECT_DOUBLE_EQ(estimateOf("bandwidth_gbps=300 params_b=30 active_params_b=3 bits=8").ceilingTps(), 100);
}

TEST(Ceiling, LayersAddCapacityAndTensorsAddBandwidth)
{
    const std::string job = " model=llama-3.1-8b";
    const double one = estimateOf("device=rtx-3090" + job).ceilingTps();
    EXPECT_DOUBLE_EQ(estimateOf("device=rtx-3090 device_count=2" + job).ceilingTps(), one);
    EXPECT_DOUBLE_EQ(estimateOf("device=rtx-3090 device_count=2 split=tensor" + job).ceilingTps(), 2 * one);
    EXPECT_NEAR(estimateOf("device=rtx-5080+rtx-5060-ti-16gb" + job).bandwidth / gigabytePerSecond,
                2 / (1 / 960.0 + 1 / 448.0), 1e-6);
}

TEST(Ceiling, TimesInEachMemoryAdd)
{
    const auto half = estimateOf("bandwidth_gbps=1000 host_bandwidth_gbps=50 params_b=8 bits=8 gpu_layers=17");
    EXPECT_NEAR(half.ceilingTpot / millisecond, 4 + 80, 1e-9);
}

TEST(Fit, AnMoeSpillsItsExpertsFirst)
{
    const auto moe = estimateOf("device=rtx-4070-laptop model=qwen3-30b-a3b").placement;
    EXPECT_EQ(moe.verdict, Verdict::Spills);
    EXPECT_GT(moe.host.experts, 0.5);
    EXPECT_EQ(moe.host.layers, 0);
    EXPECT_GT(estimateOf("device=rtx-4070-laptop model=qwen3-14b").placement.host.layers, 0);
}

TEST(Fit, Verdicts)
{
    EXPECT_EQ(estimateOf("device=rtx-4090 model=llama-3.3-70b").placement.verdict, Verdict::Spills);
    EXPECT_EQ(estimateOf("device=rtx-4090 model=llama-3.3-70b host_memory_gib=8").placement.verdict, Verdict::TooLarge);
    EXPECT_EQ(estimateOf("device=rtx-4090 model=llama-3.3-70b usable_gib=100").placement.verdict, Verdict::Fits);
    EXPECT_EQ(estimateOf("device=rtx-4080 model=llama-3-8b quant=F16 context=8k system=linux-headless gpu_layers=all")
                  .placement.verdict,
              Verdict::Tight);
    EXPECT_EQ(estimateOf("bandwidth_gbps=100 params_b=8").placement.verdict, std::nullopt);
    const auto refused = estimateOf("device=rtx-4090 model=llama-3.3-70b gpu_layers=all");
    EXPECT_EQ(refused.placement.verdict, Verdict::TooLarge);
    EXPECT_FALSE(refused.expected);
    EXPECT_NEAR(refused.ceilingTps(), 23.3, 0.1);
}

TEST(Fit, WaysOutAreTheNearestThatWork)
{
    const auto card = waysOut("device=rtx-3090 model=qwen2.5-coder-32b context=32k");
    EXPECT_EQ(card.at(Field::DeviceCount), "2");
    EXPECT_EQ(card.at(Field::Context), "10240");
    EXPECT_EQ(card.at(Field::Quant), "Q2_K");
    const auto halo = waysOut("device=ryzen-ai-max-395 memory_gib=96 model=gpt-oss-120b");
    EXPECT_EQ(halo.at(Field::UsableGib), "90");
    EXPECT_EQ(halo.at(Field::MemoryGib), "128");
    EXPECT_TRUE(waysOut("device=rtx-3090 model=llama-3.1-8b").empty());
}

TEST(Resolve, ContradictionsNameTheField)
{
    const std::map<std::string, std::string> cases{
        {"bandwidth_gbps=1 params_b=3 active_params_b=8", "active_params_b"},
        {"bandwidth_gbps=1 params_b=8 bits=4 weights_bytes=9GB", "weights_bytes"},
        {"device=rtx-4090 model=qwen3-8b backend=metal", "backend"},
        {"device=rtx-4090 model=qwen3-8b runtime=mlx", "device"},
        {"device=rtx-4090 model=qwen3-8b cpu_moe_layers=4", "cpu_moe_layers"},
        {"device=apple-m4-10c+rtx-4090 model=qwen3-8b", "device"},
        {"device=rtx-4090", "model"},
        {"model=qwen3-8b", "device"}};
    for (const auto& [settings, field] : cases) {
        const auto scenario = resolve(inputsOf(settings), knowledge());
        ASSERT_FALSE(scenario) << settings;
        EXPECT_EQ(scenario.error().subject, field) << settings;
    }
}

TEST(Resolve, DefaultsSuitTheDevice)
{
    EXPECT_EQ(scenarioOf("device=apple-m4-10c model=qwen3-8b").setUp.rig->backend, Backend::Metal);
    EXPECT_EQ(scenarioOf("device=ddr5-5600-x2 model=qwen3-8b").setUp.rig->backend, Backend::Cpu);
    EXPECT_EQ(scenarioOf("device=apple-m4-10c model=qwen3-8b runtime=mlx").setUp.quantisation->name, "MLX-4BIT");
    EXPECT_EQ(runtimesFor({*knowledge().catalogue.device("p40")}), (std::vector{Runtime::LlamaCpp, Runtime::Ollama}));
}

TEST(Edits, WhatContradictsAChoiceGivesWay)
{
    const auto mac = inputsOf("device=apple-m4-10c memory_gib=32 runtime=mlx quant=MLX-8BIT model=qwen3-8b context=8k");
    EXPECT_EQ(edited(mac, Field::Device, inputsOf("device=rtx-4090"), knowledge()).inputs,
              inputsOf("device=rtx-4090 model=qwen3-8b context=8k"));
    EXPECT_EQ(edited(mac, Field::Device, {}, knowledge()).inputs.number(Field::BandwidthGbps), 120);
    EXPECT_EQ(
        edited(inputsOf("device=rtx-4090 model=qwen3-8b"), Field::Model, {}, knowledge()).inputs.number(Field::Context),
        4096);
}

TEST(Expected, RangeWidensAsEvidenceThins)
{
    const auto spread = [](const std::string& hardware, Evidence evidence) {
        const auto expected = *estimateOf(hardware + " model=llama-3.2-3b").expected;
        EXPECT_EQ(expected.evidence, evidence) << hardware;
        return expected.slowTpot / expected.tpot;
    };
    EXPECT_LT(spread("device=rtx-4090", Evidence::Device),
              spread("device=rtx-5000-ada-laptop", Evidence::Architecture));
    EXPECT_LT(spread("device=rtx-5000-ada-laptop", Evidence::Architecture),
              spread("device=snapdragon-x-elite", Evidence::None));
    EXPECT_LT(spread("device=snapdragon-x-elite", Evidence::None), spread("bandwidth_gbps=500", Evidence::None));
}

} // namespace tokenline::test
