#include "tests/core/support.h"

#include "core/resolve/edits.h"
#include "core/resolve/remedies.h"

namespace tokenline::test {

TEST(Runtimes, VerdictsFollowTheirDefaults)
{
    using enum Verdict;
    const std::vector<std::pair<std::string, Verdict>> cases{
        {"device=rtx-4090 model=qwen3-32b runtime=ollama", Spills},
        {"device=rtx-4090 model=qwen3-32b runtime=ollama context=4096", Fits},
        {"device=rtx-4060 model=gemma-2-9b", Spills},
        {"device=rtx-4060 model=gemma-2-9b system=linux-headless gpu_layers=all", Fits},
        {"device=rtx-3090 model=llama-3.1-8b quant=BF16 runtime=vllm context=56k", TooLarge},
        {"device=rtx-3090 model=llama-3.1-8b quant=BF16 runtime=sglang context=56k kv_type=fp8", Fits},
        {"device=rtx-4090+rtx-3060-12gb model=qwen3-14b quant=F16 runtime=vllm", TooLarge},
        {"device=rtx-4090+rtx-3060-12gb model=qwen3-14b quant=F16", Fits},
        {"device=apple-m4-10c model=gpt-oss-20b context=32k cpu_moe_layers=12", Spills},
        {"device=apple-m4-10c model=qwen3-32b", TooLarge},
        {"device=apple-m4-10c model=gpt-oss-20b runtime=mlx quant=MLX-8BIT context=32k", TooLarge},
        {"device=radeon-780m-ddr5-5600 memory_gib=32 model=qwen3-30b-a3b", Spills},
        {"device=rtx-3090 device_count=2 split=tensor model=llama-3.3-70b quant=Q8_0", TooLarge},
    };
    for (const auto& [settings, verdict] : cases)
        EXPECT_EQ(estimateOf(settings).placement.verdict, verdict) << settings;
}

TEST(Runtimes, WhatTheyRefuseNamesItsRule)
{
    using enum Rule;
    const std::vector<std::pair<std::string, Rule>> cases{
        {"device=rtx-3090 device_count=3 model=llama-3.3-70b runtime=vllm split=tensor", HeadsDivideByCards},
        {"device=rtx-3090 device_count=2 model=qwen3-8b runtime=ollama split=tensor", NoTensorSplit},
        {"device=rtx-3090 model=qwen3-8b runtime=sglang kv_type=q4_0", CacheTypesOfRuntime},
        {"device=rtx-3090 model=qwen3-8b kv_type=fp8", CacheTypesOfRuntime},
        {"device=rtx-3090 model=qwen3-8b kv_type=q8_0 flash_attention=off", QuantisedCacheNeedsFlashAttention},
        {"device=apple-m4-10c model=gemma-3-4b runtime=mlx kv_type=q8_0", SlidingCacheStaysWhole},
        {"device=v100-32gb-pcie model=qwen3-8b runtime=vllm", RecentGpu},
        {"device=rtx-3090 model=qwen3-8b runtime=vllm gpu_layers=10", NoOffload},
        {"device=rtx-3090 model=qwen3-30b-a3b runtime=ollama cpu_moe_layers=4", NoExpertSetting},
        {"device=rtx-4060 model=qwen3-4b runtime=vllm system=windows memory_share=0.95", ShareWithinFreeMemory},
        {"device=rtx-4090 device_count=2 model=qwen3-8b link=fabric", FabricOfCards},
        {"device=rtx-4090 model=qwen3-8b context=8192 depth=6000 prompt_tokens=4000", TurnWithinContext},
    };
    for (const auto& [settings, rule] : cases) {
        const auto scenario = resolve(inputsOf(settings), knowledge());
        ASSERT_FALSE(scenario) << settings;
        EXPECT_EQ(scenario.error().rule, nameOf(rule)) << settings;
        EXPECT_TRUE(resolve(reconciled(inputsOf(settings), knowledge()).inputs, knowledge())) << settings;
    }
    EXPECT_EQ(scenarioOf("device=arc-pro-b60 model=qwen3-8b runtime=vllm").setUp.rig->backend, Backend::Sycl);
}

TEST(Runtimes, OllamaChoosesItsContextByGraphicsMemory)
{
    const auto jobOn = [](const std::string& settings) {
        return scenarioOf("runtime=ollama model=llama-3.1-8b " + settings).job;
    };
    EXPECT_EQ(jobOn("device=rtx-4080").context, 4096);
    EXPECT_EQ(jobOn("device=rtx-4090").context, 32'768);
    EXPECT_EQ(jobOn("device=rtx-4090").generationDepth, 4096);
    EXPECT_EQ(jobOn("device=rtx-3090 device_count=2").context, 131'072);
    EXPECT_EQ(jobOn("device=ddr5-5600-x2 memory_gib=64").context, 4096);
}

TEST(Runtimes, OllamaKeepsToOneCardQueuesSomeModelsAndSkipsSmallGraphics)
{
    const std::string mixed = "runtime=ollama device=rtx-4090+p40 context=4k model=";
    EXPECT_EQ(estimateOf(mixed + "qwen3-8b").expected->tps(),
              estimateOf(mixed + "qwen3-8b device=rtx-4090").expected->tps());
    EXPECT_FALSE(estimateOf(mixed + "qwen3-32b").placement.isOnOneCard);

    const auto alone = estimateOf(mixed + "qwen3.5-9b");
    const auto queued = estimateOf(mixed + "qwen3.5-9b sequences=5");
    EXPECT_EQ(queued.cacheAllocated, alone.cacheAllocated);
    EXPECT_NEAR(queued.expected->turn() / alone.expected->turn(), 3, 1e-9);
    EXPECT_TRUE(queued.cautions[Caution::OneAtATime]);

    EXPECT_EQ(scenarioOf("runtime=ollama model=qwen3-8b device=radeon-780m-ddr5-5600").setUp.rig->backend,
              Backend::Cpu);
    EXPECT_EQ(scenarioOf("runtime=ollama model=qwen3-8b device=ryzen-ai-max-395").setUp.rig->backend, Backend::Rocm);
}

TEST(Runtimes, ProjectorsCountWhereTheyAreLoaded)
{
    const auto vision = [](const std::string& settings) {
        return estimateOf("device=rtx-4090 model=gemma-3-12b " + settings).placement.needed.vision.value;
    };
    EXPECT_EQ(vision("runtime=ollama"), 854e6);
    EXPECT_EQ(vision("runtime=llama.cpp"), 0);
    EXPECT_EQ(vision("vision=on"), 854e6);
    EXPECT_EQ(vision("runtime=vllm weights_bytes=9GB"), 0);
}

TEST(Runtimes, VllmSplitsTensorsWhereItCanAndHasTheRoomOfItsLogs)
{
    const std::string cards = "device=rtx-3090 runtime=vllm model=llama-3.3-70b device_count=";
    EXPECT_EQ(scenarioOf(cards + "4").setUp.settings.split, Split::Tensor);
    EXPECT_EQ(scenarioOf(cards + "3").setUp.settings.split, Split::Layer);
    const auto [setUp, job] = scenarioOf("device=rtx-3090 runtime=vllm model=llama-3.1-8b quant=BF16");
    EXPECT_NEAR(longestContext(setUp, job).value(), 51'000, 1500);

    const auto copies = [](const std::string& model) {
        const auto result = estimateOf("device=h200-sxm device_count=8 runtime=vllm model=" + model);
        return result.placement.needed.cache / result.cacheAllocated;
    };
    EXPECT_EQ(copies("llama-3.3-70b"), 1);
    EXPECT_EQ(copies("qwen3-235b-a22b"), 2);
    EXPECT_EQ(copies("deepseek-r1"), 8);
}

TEST(Runtimes, LongPromptsRaiseMlxsPeak)
{
    const std::string settings = "device=apple-m4-max-40c memory_gib=128 runtime=mlx model=qwen3.6-35b-a3b context=";
    EXPECT_NEAR(estimateOf(settings + "8k").placement.needed.total() / gigabyte, 21.7, 1.5);
    EXPECT_NEAR(estimateOf(settings + "192k").placement.needed.total() / gigabyte, 38.0, 2);
}

TEST(Runtimes, EveryRemedyWorksAndSuitsTheMachine)
{
    forAll([] {
        auto inputs = anySetUp();
        if (anyBetween(0, 3) == 0)
            inputs.set(Field::UsableGib, anyBetween(2, 30));
        const auto before = resolve(inputs, knowledge()).value();
        for (const auto& remedy : remedies(inputs, before, knowledge())) {
            const auto after = estimate(resolve(remedy.inputs, knowledge()).value()).placement;
            RC_ASSERT(after.runs() && (remedy.field == Field::HostMemoryGib || after.staysOnDevice()));
            RC_ASSERT(remedy.field != Field::UsableGib || !before.setUp.rig->hasCards());
            RC_ASSERT(remedy.field != Field::DeviceCount || before.setUp.rig->banks[0].device->isCard());
        }
    });
}

TEST(Jobs, AllocationAndDepthAreApart)
{
    const std::string setUp = "device=rtx-4090 model=llama-3.1-8b ";
    const auto shallow = estimateOf(setUp + "context=64k depth=1000");
    EXPECT_EQ(shallow.cacheAllocated, estimateOf(setUp + "context=64k").cacheAllocated);
    EXPECT_EQ(shallow.expected->tps(), estimateOf(setUp + "context=1768").expected->tps());
    EXPECT_EQ(scenarioOf(setUp + "depth=10000").job.context, 11'264);

    const auto enlarged = estimateOf(setUp + "context=4096 prompt_tokens=30000");
    EXPECT_TRUE(enlarged.cautions[Caution::ContextEnlarged]);
    EXPECT_GE(enlarged.cacheAllocated, estimateOf(setUp + "context=34608").cacheAllocated);
    EXPECT_TRUE(estimateOf("device=rtx-4090 model=llama-2-7b job=coding-agent").cautions[Caution::PastModelLimit]);
}

TEST(Jobs, PresetsHoldTheirTurnAndGiveWayToTypedFigures)
{
    const std::string setUp = "device=rtx-4090 model=llama-3.1-8b job=";
    for (const JobKind kind : allOf<JobKind>()) {
        const auto job = scenarioOf(setUp + std::string(nameOf(kind))).job;
        EXPECT_EQ(job.context, jobPresets[kind].context);
        EXPECT_LE(job.depth + job.promptTokens + job.replyTokens, job.context);
    }
    EXPECT_LT(estimateOf(setUp + "coding-agent").expected->firstToken * 4,
              estimateOf(setUp + "long-document").expected->firstToken);
    EXPECT_EQ(scenarioOf(setUp + "coding-agent context=16384").job.depth, 16'384 - 2048 - 1024);
    EXPECT_EQ(scenarioOf(setUp + "chat prompt_tokens=20000").job.context, 22'784);
}

} // namespace tokenline::test
