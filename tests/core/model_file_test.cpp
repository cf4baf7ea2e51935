#include "tests/core/support.h"

#include "core/model_files/tensors.h"
#include "core/resolve/own_presets.h"
#include "core/sizes/matrices.h"
#include "core/sizes/weights.h"

#include <sstream>

namespace tokenline::test {
namespace {

Result<OpenedModel> openSample(const std::string& name)
{
    return openModel(SOURCE_DIR "/tests/fixtures/samples/" + name,
                     [](const std::filesystem::path& path) -> Result<std::string> {
                         return fileText(path.lexically_relative(SOURCE_DIR).generic_string());
                     });
}

Result<OpenedModel> fromBytes(const std::string& bytes)
{
    std::istringstream file(bytes);
    return modelFromGguf(file);
}

/// With 2,048 hidden values, and the same 16-bit tensors in every layer.
GgufHeader headerOf(const std::string& architecture, Json keys, const std::map<std::string, double>& weights)
{
    GgufHeader header{{{"general.architecture", architecture}}, {{"token_embd.weight", "F16", 204800, 409600, 100}}};
    keys["embedding_length"] = 2048;
    for (const auto& item : keys.items())
        header.keys[architecture + '.' + item.key()] = item.value();
    for (int layer = 0; layer < keys["block_count"]; ++layer)
        for (const auto& [name, count] : weights)
            header.tensors.push_back(
                {"blk." + std::to_string(layer) + '.' + name + ".weight", "F16", count, 2 * count});
    return header;
}

double cachePerToken(const Model& model)
{
    return cacheAllocated(profileOf(model, {.name = model.fileQuant}), 1, CacheType::F16).value;
}

} // namespace

TEST(ModelFile, EverySampleGivesItsExactBytes)
{
    const auto expected = Json::parse(fileText("tests/fixtures/samples/expected.json"))["models"];
    for (const auto& item : expected.items()) {
        if (!item.value().contains("tensor_bytes"))
            continue;
        const auto model = openSample(item.key()).value().model;
        const auto profile = profileOf(model, {.name = model.fileQuant});
        EXPECT_EQ(profile.storedBytes().value, item.value()["tensor_bytes"]) << item.key();
        EXPECT_EQ(profile.readBytes().value, item.value()["bytes_read_per_token"]) << item.key();
        EXPECT_EQ(cacheAllocated(profile, 1, CacheType::F16).value, item.value()["kv_f16_bytes_per_token"])
            << item.key();
        EXPECT_EQ(model.shape.params, item.value().value("parameters", model.shape.params)) << item.key();
    }
    EXPECT_EQ(openSample("tiny-split-00002-of-00002.gguf")->model.fileBytes.total(), 123136);
}

TEST(ModelFile, ConfigsAgreeWithTheCatalogue)
{
    const std::map<std::string, std::string> ids{
        {"dense", "llama-3.1-8b"},          {"sliding", "gemma-3-4b"},       {"latent", "glm-4.7-flash"},
        {"deltanet", "qwen3-next-80b-a3b"}, {"mamba", "nemotron-3-nano-4b"}, {"compressed", "deepseek-v4-flash"},
        {"narrow-values", "mimo-v2-flash"}, {"kimi-delta", "kimi-k3"}};
    for (const auto& [name, id] : ids) {
        const auto listed = scenarioOf("bandwidth_gbps=1 model=" + id).setUp;
        const auto read = profileOf(modelFromConfig(fileText("tests/fixtures/configs/" + name + ".json")).value().model,
                                    *listed.quantisation);
        EXPECT_NEAR(read.storedBytes() / listed.model.storedBytes(), 1, 0.002) << id;
        EXPECT_NEAR(read.readBytes() / listed.model.readBytes(), 1, 0.002) << id;
        EXPECT_EQ(cacheAllocated(read, 32768, CacheType::F16), cacheAllocated(listed.model, 32768, CacheType::F16))
            << id;
    }
}

TEST(ModelFile, AnOldDeepSeekGgufHasNoLatentCache)
{
    auto header = headerOf("deepseek2",
                           {{"block_count", 27},
                            {"attention.head_count", 16},
                            {"attention.key_length", 192},
                            {"attention.value_length", 128},
                            {"attention.kv_lora_rank", 512},
                            {"rope.dimension_count", 64}},
                           {{"attn_output", 2048 * 2048}, {"attn_q", 2e7}});
    EXPECT_EQ(cachePerToken(modelFrom(header).model), 276480);
    header.keys.update({{"deepseek2.attention.head_count_kv", 1},
                        {"deepseek2.attention.key_length", 576},
                        {"deepseek2.attention.value_length", 512},
                        {"deepseek2.attention.key_length_mla", 192},
                        {"deepseek2.attention.value_length_mla", 128}});
    EXPECT_EQ(cachePerToken(modelFrom(header).model), 31104);
}

TEST(ModelFile, AGgufsTensorsDecideItsShape)
{
    const Json keys{{"block_count", 2},
                    {"attention.head_count", 16},
                    {"attention.key_length", 192},
                    {"attention.value_length", 64}};
    const auto ungated = modelFrom(headerOf("starcoder2", keys,
                                            {{"attn_qkv", 2048 * 16 * (192 + 192 + 64)},
                                             {"attn_output", 2048 * 16 * 64},
                                             {"ffn_up", 2048 * 8192},
                                             {"ffn_down", 2048 * 8192}}))
                             .model;
    EXPECT_NEAR(countedParams(ungated.shape) / ungated.shape.params, 1, 0.001);
    EXPECT_EQ(cachePerToken(ungated), 2 * 16 * (192 + 64) * 2);

    const auto slighter = modelFrom(headerOf("novel", keys, {{"attn_output", 1e6}})).model;
    EXPECT_NEAR(weightCounts(slighter.shape).total(), slighter.shape.params, 1);
}

TEST(ModelFile, WeightsAreCountedWhereTheirConfigIsRefused)
{
    Json config{{"model_type", "novel"},  {"hidden_size", 64},        {"vocab_size", 100},
                {"num_hidden_layers", 2}, {"num_attention_heads", 4}, {"intermediate_size", 512}};
    const std::vector<Tensor> tensors{{"model.embed_tokens.weight", "BF16", 6400, 12800, 100},
                                      {"model.layers.0.odd.weight", "BF16", 9000, 18000},
                                      {"model.layers.1.odd.weight", "F8_E4M3", 9000, 9000},
                                      {"model.layers.1.odd.weight_scale", "F32", 10, 40},
                                      {"vision_tower.patch.weight", "BF16", 500, 1000}};
    for (const Gap gap : {Gap::Architecture, Gap::Cache}) {
        const auto opened = modelFromSafetensors(config, tensors);
        const auto profile = profileOf(opened.model, {.name = "FP8"});
        EXPECT_THAT(opened.gaps, testing::ElementsAre(gap));
        EXPECT_EQ(opened.model.fileQuant, "FP8");
        EXPECT_NEAR(profile.params(), 24400, 1);
        EXPECT_EQ(profile.layers, 2);
        EXPECT_EQ(profile.storedBytes().value, 40840);
        EXPECT_EQ(profile.projector.value, 0);
        config.erase("num_hidden_layers");
    }
}

TEST(ModelFile, SafetensorsAreNamedTruly)
{
    const auto quantOf = [](const char* settings, const std::string& type, const std::string& scale) {
        auto config = Json::parse(fileText("tests/fixtures/configs/dense.json"));
        config["quantization_config"] = Json::parse(settings);
        return modelFromSafetensors(config, {{"model.layers.0.mlp.up_proj.weight", type, 100, 100},
                                             {"model.layers.0.mlp.up_proj." + scale, "F8_E4M3", 10, 10},
                                             {"lm_head.weight", "BF16", 500, 1000}})
            .model.fileQuant;
    };
    EXPECT_EQ(quantOf(R"({"quant_method": "modelopt", "quant_algo": "NVFP4"})", "U8", "weight_scale"), "NVFP4");
    EXPECT_EQ(quantOf("null", "U8", "weight_scale_2"), "NVFP4");
    EXPECT_EQ(quantOf("null", "F8_E4M3", "weight_scale"), "FP8");
    EXPECT_EQ(quantOf(R"({"quant_method": "gptq", "bits": 8})", "I32", "scales"), "GPTQ-8BIT");
    EXPECT_EQ(quantOf(R"({"quant_method": "hqq"})", "U8", "scale"), "CUSTOM");
}

TEST(ModelFile, ATruncatedOrLyingHeaderIsAnError)
{
    const auto whole = fileText("tests/fixtures/samples/tiny.gguf");
    forAll(
        [&] {
            RC_ASSERT(faultOf(fromBytes(whole.substr(0, static_cast<std::size_t>(anyBetween(0, 130'000))))) ==
                      Fault::Truncated);
        },
        100);
    const std::string huge(8, '\x7f');
    EXPECT_EQ(faultOf(fromBytes(std::string(whole).replace(8, 8, huge))), Fault::TooLarge);
    EXPECT_EQ(faultOf(fromBytes(std::string(whole).replace(24, 8, huge))), Fault::Truncated);
    EXPECT_EQ(faultOf(fromBytes("not a model at all")), Fault::NotAModel);
}

} // namespace tokenline::test
