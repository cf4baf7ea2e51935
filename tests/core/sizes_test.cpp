#include "tests/core/support.h"

namespace tokenline::test {
namespace {

ModelProfile presetOf(const std::string& id, const std::string& quant, FileFormat format = FileFormat::Gguf)
{
    const auto& catalogue = knowledge().catalogue;
    return profileOf(*catalogue.model(id).value(), *catalogue.quantisation(quant).value(), format);
}

double growthPerToken(const ModelProfile& model)
{
    constexpr double tokens = 8192;
    return (cacheAllocated(model, 2 * tokens, CacheType::F16) - cacheAllocated(model, tokens, CacheType::F16)).value /
           tokens;
}

} // namespace

TEST(Sizes, BitsPerWeightMatchLlamaCppsTable)
{
    const std::map<std::string, double> bits{{"IQ1_S", 2.0042},  {"IQ2_M", 2.9294},  {"Q2_K", 3.1593},
                                             {"IQ3_XS", 3.4977}, {"Q3_K_M", 3.9960}, {"IQ4_XS", 4.4597},
                                             {"Q4_K_M", 4.8944}, {"Q5_K_M", 5.7036}, {"Q6_K", 6.5633},
                                             {"Q8_0", 8.5008},   {"F16", 16.0005}};
    for (const auto& [name, expected] : bits)
        EXPECT_NEAR(scenarioOf("bandwidth_gbps=1 model=llama-3.1-8b quant=" + name).setUp.model.bits() / expected, 1,
                    0.01)
            << name;
}

TEST(Sizes, NarrowRowsFallBackAndFixedExpertsStay)
{
    EXPECT_NEAR(scenarioOf("bandwidth_gbps=1 model=nemotron-3-nano-30b-a3b").setUp.model.bits(), 6.21, 0.05);
    EXPECT_NEAR(scenarioOf("bandwidth_gbps=1 model=smollm2-135m").setUp.model.bits(), 6.17, 0.05);
    EXPECT_NEAR(scenarioOf("bandwidth_gbps=1 model=gpt-oss-20b quant=F16").setUp.model.bits(), 5.27, 0.03);
}

TEST(Sizes, CachesOfEveryKind)
{
    const std::map<std::string, double> mebibytes{{"model=llama-3.1-8b context=16k", 2048},
                                                  {"model=llama-3.1-8b context=16k kv_type=q8_0", 1088},
                                                  {"model=llama-3.1-8b context=16k kv_type=q4_0 sequences=2", 1152},
                                                  {"model=gpt-oss-20b context=32k", 768 + 18},
                                                  {"model=deepseek-r1 context=16k", 1098},
                                                  {"model=qwen3.6-35b-a3b context=4k", 80 + 62.8125}};
    for (const auto& [settings, expected] : mebibytes)
        EXPECT_DOUBLE_EQ(estimateOf("bandwidth_gbps=1 " + settings).cacheAllocated / mebibyte, expected) << settings;
    EXPECT_DOUBLE_EQ(estimateOf("bandwidth_gbps=1 model=gpt-oss-20b context=32k").cacheRead / mebibyte, 768 + 3);
}

TEST(Sizes, IdleExpertsAndAnUntiedEmbeddingAreNotRead)
{
    const auto dense = scenarioOf("bandwidth_gbps=1 model=llama-3.1-8b quant=F16").setUp.model;
    EXPECT_DOUBLE_EQ((dense.storedBytes() - dense.readBytes()).value, 128256.0 * 4096 * 2);
    const auto tied = scenarioOf("bandwidth_gbps=1 model=llama-3.2-1b").setUp.model;
    EXPECT_EQ(tied.storedBytes(), tied.readBytes());
    EXPECT_NEAR(scenarioOf("bandwidth_gbps=1 model=qwen3-30b-a3b").setUp.model.activeParams() / billion, 3.3, 0.06);
}

TEST(Sizes, PresetsMatchPublishedCheckpoints)
{
    const std::vector<std::tuple<std::string, std::string, double>> gigabytes{
        {"qwen3.8-27b", "NVFP4", 21.2},
        {"qwen3.8-27b", "AWQ-4BIT", 25.1},
        {"muse-glimmer-30b", "NVFP4", 25.4},
        {"qwen3-8b", "AWQ-4BIT", 6.10},
        {"qwen3-coder-30b-a3b", "GPTQ-4BIT", 16.76},
        {"qwen3-32b", "FP8", 34.3},
        {"llama-3.3-70b", "FP8", 72.7},
        {"gpt-oss-20b", "MXFP4", 13.78},
        {"gpt-oss-120b", "MXFP4", 65.36}};
    for (const auto& [id, quant, expected] : gigabytes)
        EXPECT_NEAR(presetOf(id, quant, FileFormat::Vllm).storedBytes() / gigabyte / expected, 1, 0.03) << id << quant;
}

TEST(Sizes, Mxfp4MeansAnotherRecipeInEachRuntime)
{
    EXPECT_NEAR(scenarioOf("bandwidth_gbps=1 model=gemma-4-31b quant=MXFP4 runtime=mlx").setUp.model.bits(), 4.25,
                0.01);
    EXPECT_NEAR(presetOf("gemma-4-31b", "MLX-MXFP4").bits(), 4.25, 0.01);
    EXPECT_NEAR(presetOf("gemma-4-31b", "MXFP4").bits(), 8.5, 0.01);
    EXPECT_NEAR(presetOf("gpt-oss-20b", "MXFP4").bits(), 4.63, 0.02);
}

TEST(Sizes, AVisionTowerIsCountedOnce)
{
    EXPECT_EQ(presetOf("gemma-3-12b", "Q4_K_M").projector.value, 854e6);
    const auto checkpoint = presetOf("gemma-3-12b", "FP8");
    EXPECT_EQ(checkpoint.projector.value, 0);
    EXPECT_EQ((checkpoint.storedBytes() - checkpoint.readBytes()).value, 854e6);
}

TEST(Sizes, ExpertsAreNeverWiderThanTheyWereReleased)
{
    const auto bitsOfExperts = [](const std::string& quant) {
        const auto model = presetOf("deepseek-v4-flash", quant);
        return model.bytes.experts * bitsPerByte / model.weights.experts;
    };
    EXPECT_DOUBLE_EQ(bitsOfExperts("Q8_0"), 4.25);
    EXPECT_LT(bitsOfExperts("Q2_K"), 3);
}

TEST(Sizes, ALookUpTableIsNotActive)
{
    EXPECT_NEAR(presetOf("qwen3.8-flash-next", "Q4_K_M").activeParams() / billion, 6.6, 0.1);
    EXPECT_NEAR(presetOf("gemma-4-e2b", "Q4_K_M").activeParams() / billion, 2.3, 0.05);
    const auto typed = scenarioOf("bandwidth_gbps=1 model=qwen3.8-flash-next active_params_b=8").setUp.model;
    EXPECT_NEAR(typed.activeParams() / billion, 8, 1e-9);
    EXPECT_FALSE(typed.assumedShape);
}

TEST(Sizes, NarrowLinearAndCompressedCachesGrowAsTheyShould)
{
    EXPECT_EQ(growthPerToken(presetOf("mimo-v2-flash", "FP8")), 23040);
    EXPECT_EQ(growthPerToken(presetOf("kimi-k3", "MXFP4")), 27648);
    EXPECT_EQ(growthPerToken(presetOf("deepseek-v4-flash", "FP8")), 2 * (21 * (512 + 128) / 4 + 20 * 512 / 128));
    EXPECT_EQ(growthPerToken(presetOf("glm-5.2", "FP8")), 89856 + 2 * 21 * 128);
}

TEST(Sizes, SparseAttentionReadsItsIndexAndWhatThatSelects)
{
    const auto model = presetOf("glm-5.2", "FP8");
    EXPECT_EQ(cacheRead(model, 1000, CacheType::F16), cacheAllocated(model, 1000, CacheType::F16));
    EXPECT_EQ(cacheRead(model, 100'000, CacheType::F16).value, 89856.0 * 2048 + 2.0 * 21 * 128 * 100'000);
}

TEST(Sizes, MlxKeepsNoLatentCacheForDeepSeekV2)
{
    EXPECT_EQ(growthPerToken(presetOf("deepseek-v2-lite", "Q4_K_M")), 31104);
    EXPECT_EQ(growthPerToken(scenarioOf("bandwidth_gbps=1 model=deepseek-v2-lite runtime=mlx quant=F16").setUp.model),
              276480);
    EXPECT_EQ(growthPerToken(presetOf("deepseek-r1", "MLX-4BIT")), 70272);
}

TEST(Sizes, NoPresetReadsMoreThanItHolds)
{
    forAll([] {
        const auto& catalogue = knowledge().catalogue;
        const auto model =
            profileOf(*anyOf(catalogue.models()), *anyOf(catalogue.quantisations()), anyOf(allOf<FileFormat>()));
        const double context = anyBetween(0, 1'000'000);
        RC_ASSERT(model.readBytes() <= model.storedBytes());
        RC_ASSERT(model.activeParams() <= model.params() + 1);
        RC_ASSERT(cacheRead(model, context, CacheType::F16) <= cacheAllocated(model, context, CacheType::F16));
        RC_ASSERT(cacheRead(model, context, CacheType::F16) <= cacheRead(model, context + 1, CacheType::F16));
    });
}

} // namespace tokenline::test
