#include "tests/core/support.h"

#include "core/model_files/refusal.h"
#include "core/model_files/tensors.h"

namespace tokenline::test {
namespace {

// The weights of `small`'s parts.
constexpr double attention = 2 * 256 * 256 + 2 * 256 * 128;
constexpr double matrix = 256 * 512;
constexpr double table = 256 * 1000;
constexpr double norms = 2 * 256;
constexpr double layers = 4;

/// A small model with these keys laid over it.
Json small(const std::string& keys = "{}")
{
    auto config = Json::parse(R"({"model_type": "llama", "num_hidden_layers": 4, "hidden_size": 256, "vocab_size": 1000,
        "intermediate_size": 512, "num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 64})");
    config.merge_patch(Json::parse(keys));
    return config;
}

Result<OpenedModel> read(const Json& config)
{
    return modelFromConfig(config.dump());
}

double paramsOf(const Json& config)
{
    return read(config).value().model.shape.params;
}

Json quantised(const std::string& settings, const std::string& keys = "{}")
{
    auto config = small(keys);
    config["quantization_config"] = Json::parse(settings);
    return config;
}

void expectRefused(const Json& config, Refusal why, const std::string& name)
{
    const auto opened = read(config);
    ASSERT_FALSE(opened) << config;
    EXPECT_EQ(opened.error().rule, nameOf(why)) << config;
    EXPECT_THAT(opened.error().related, testing::Contains(name)) << config;
}

/// The bits for each weight of attention, feed-forward matrices, the output matrix and the embedding.
double bytesAt(double inAttention, double inFfn, double inHead = 16, double inEmbedding = 16)
{
    return (layers * (attention * inAttention + 3 * matrix * inFfn + norms * 16) + table * (inHead + inEmbedding)) / 8;
}

} // namespace

TEST(Config, CountsWhatTransformersCounts)
{
    // Each count is that of Transformers 5.9, for a model on the meta device.
    for (const auto& sample : Json::parse(fileText("tests/fixtures/config-counts.json")))
        EXPECT_NEAR(paramsOf(small(sample["keys"].dump())) / sample["parameters"].get<double>(), 1, 0.01) << sample;
}

TEST(Config, NemotronsTwoWaysOfListingLayersAgree)
{
    auto config = Json::parse(fileText("tests/fixtures/configs/mamba.json"));
    const auto byPattern = read(config).value().model.shape;
    const std::map<char, std::string> names{{'M', "mamba"}, {'*', "attention"}, {'-', "mlp"}};
    for (const char letter : config["hybrid_override_pattern"].get<std::string>())
        config["layers_block_type"].push_back(names.at(letter));
    config.erase("hybrid_override_pattern");
    config.erase("num_hidden_layers");
    EXPECT_EQ(read(config).value().model.shape, byPattern);
}

TEST(Config, PythonsInfinityIsNotDamage)
{
    EXPECT_EQ(parseJson(R"([Infinity,-Infinity, NaN, "NaN \" Infinity"])"),
              Json({nullptr, nullptr, nullptr, "NaN \" Infinity"}));
    EXPECT_EQ(faultOf(modelFromConfig(R"({"a": Infinite})")), Fault::Damaged);
}

TEST(Config, WrappersAreOpened)
{
    for (const auto* path : {"/text_config", "/llm_config", "/language_config", "/thinker_config/text_config"}) {
        Json wrapper{{"model_type", "novel_vl"}};
        wrapper[Json::json_pointer(path)] = small();
        EXPECT_EQ(paramsOf(wrapper), paramsOf(small())) << path;
    }
    EXPECT_EQ(paramsOf({{"text_config", {{"model_type", "llama"}}}}), 6738415616);
    EXPECT_EQ(paramsOf(small(R"({"model_type": "novel", "architectures": ["LlamaForCausalLM"]})")), paramsOf(small()));
    EXPECT_EQ(paramsOf(small(R"({"architectures": ["LlamaModel"]})")), paramsOf(small()) - table);
}

TEST(Config, WhatIsNotUnderstoodIsRefusedByName)
{
    expectRefused(small(R"({"model_type": "novel"})"), Refusal::Architecture, "novel");
    expectRefused(small(R"({"architectures": ["LlamaForCausalLMEagle3"]})"), Refusal::Architecture,
                  "LlamaForCausalLMEagle3");
    expectRefused(small(R"({"vocab_size": null})"), Refusal::MissingKeys, "vocab_size");
    expectRefused(small(R"({"model_type": "mixtral"})"), Refusal::MissingKeys, "num_experts");
    expectRefused(small(R"({"num_local_experts": 8})"), Refusal::Setting, "num_experts");
    expectRefused(small(R"({"ngram_vocab_size_base": 20000})"), Refusal::Setting, "ngram_vocab_size_base");
    expectRefused(small(R"({"num_key_value_heads": "2"})"), Refusal::Setting, "num_key_value_heads");
    expectRefused(small(R"({"layer_types": ["full_attention"]})"), Refusal::Setting, "layer_types");
    expectRefused(small(R"({"layer_types": ["mamba", "mamba", "mamba", "mamba"]})"), Refusal::Setting, "layer_types");
    expectRefused(quantised(R"({"quant_method": "aqlm"})"), Refusal::Quantisation, "aqlm");
    expectRefused(quantised(R"({"quant_method": "fp8", "store_dtype": "mxfp4"})"), Refusal::Quantisation,
                  "store_dtype");
    expectRefused(quantised(R"({"quant_method": "fp8", "ignore": ["model"]})"), Refusal::Quantisation,
                  "quantization_config");
    for (const std::string pattern : {"model.layers.0.attention.wo", "re:(", "re:(.*)*x"})
        expectRefused(quantised(R"({"quant_method": "fp8", "ignore": [")" + pattern + "\"]}"), Refusal::Quantisation,
                      pattern);
}

TEST(Config, AnExpressionThatWouldRunForeverIsRefused)
{
    std::string pattern = "re:";
    for (int i = 0; i < 30; ++i)
        pattern += ".*";
    auto config = quantised(R"({"quant_method": "fp8"})");
    config["quantization_config"]["ignore"] = {pattern + '!'};
    EXPECT_EQ(read(config).error().rule, nameOf(Refusal::Quantisation));
}

TEST(Config, EachQuantisationHasItsNameAndSize)
{
    const std::vector<std::tuple<std::string, std::string, double>> cases{
        {R"({"quant_method": "fp8"})", "FP8", bytesAt(8, 8)},
        {R"({"quant_method": "awq", "bits": 4, "group_size": 32, "modules_to_not_convert": ["self_attn", "gate"]})",
         "AWQ-4BIT", bytesAt(16, 4.625)},
        {R"({"quant_method": "gptq", "bits": 8, "group_size": -1, "lm_head": true, "dynamic": {"+:.*mlp": {"bits": 3}}})",
         "GPTQ-3BIT", bytesAt(8, 3, 8)},
        {R"({"quant_method": "modelopt", "quant_algo": "NVFP4", "ignore": ["model.layers.*.self_attn"]})", "NVFP4",
         bytesAt(16, 4.5)},
        {R"({"quant_algo": "MIXED_PRECISION", "quantized_layers": {"mlp": {"quant_algo": "W4A16_NVFP4"}, "self_attn": {"quant_algo": "FP8"}}})",
         "NVFP4", bytesAt(8, 4.5)},
        {R"({"quant_method": "compressed-tensors", "ignore": ["re:.*attn.*"], "config_groups": {"a": {"targets": ["Linear"],
             "weights": {"type": "float", "num_bits": 4, "group_size": 16}}}})",
         "NVFP4", bytesAt(16, 4.5, 4.5)},
        {R"({"quant_method": "compressed-tensors", "config_groups": {"a": {"targets": ["re:.*(gate|up|down)_proj$"],
             "weights": {"type": "int", "num_bits": 4, "group_size": 128}}}})",
         "INT4", bytesAt(16, 4.125)},
        {R"({"quant_method": "bitsandbytes", "load_in_4bit": true})", "BNB-4BIT", bytesAt(4.5, 4.5)},
        {R"({"quant_method": "exl3", "bits": 2.5, "head_bits": 6})", "EXL3", bytesAt(2.5, 2.5, 6)},
        {R"({"bits": 4, "group_size": 32, "lm_head": {"bits": 8, "group_size": 64}})", "MLX-4BIT",
         bytesAt(5, 5, 8.5, 5)},
        {R"({"bits": 4, "group_size": 32, "mode": "mxfp4"})", "MLX-MXFP4", bytesAt(4.25, 4.25, 4.25, 4.25)}};
    for (const auto& [settings, name, bytes] : cases) {
        const auto model = read(quantised(settings)).value().model;
        EXPECT_EQ(model.fileQuant, name);
        EXPECT_DOUBLE_EQ(model.fileBytes.total(), bytes) << settings;
        EXPECT_TRUE(knowledge().catalogue.quantisation(name)) << name;
    }
}

TEST(Config, ExpertsAreLeftOutByTheirOwnNames)
{
    const auto expertBytes = [](const std::string& type, const std::string& pattern) {
        auto config = quantised(R"({"quant_method": "fp8"})",
                                R"({"num_experts": 4, "num_experts_per_tok": 1, "moe_intermediate_size": 512})");
        config["model_type"] = type;
        config["quantization_config"]["ignore"] = {pattern};
        return read(config).value().model.fileBytes.experts / matrix;
    };
    constexpr double all = layers * 4 * 3;
    EXPECT_EQ(expertBytes("qwen3_moe", R"(re:.*mlp\.(gate|up|down)_proj)"), all);
    EXPECT_EQ(expertBytes("mixtral", "re:.*gate.*"), all);
    EXPECT_EQ(expertBytes("mixtral", "re:.*w2"), all + layers * 4);
    EXPECT_EQ(expertBytes("qwen3_moe", "model.layers.1.mlp.experts"), all + 4 * 3);
    EXPECT_EQ(expertBytes("qwen3_moe", "model.language_model.layers.1.mlp.experts.2.up_proj"), all + 1);
    EXPECT_EQ(expertBytes("qwen3_moe", "layers.1.mlp*"), all + 4 * 3);
    EXPECT_EQ(expertBytes("qwen3_moe", "mtp.layers.0.mlp.experts"), all);
}

TEST(Config, EachModuleLeftOutAddsItsOwnBytes)
{
    forAll(
        [] {
            auto config = quantised(R"({"quant_method": "fp8", "ignore": []})");
            double expected = bytesAt(8, 8);
            for (int layer = 0; layer < layers; ++layer) {
                const auto path = "model.layers." + std::to_string(layer);
                const auto [pattern, weights] =
                    anyOf(std::vector<std::pair<std::string, double>>{{path + ".self_attn*", attention},
                                                                      {path + ".mlp.down_proj", matrix},
                                                                      {"re:" + path + ".mlp", 3 * matrix},
                                                                      {path + ".mlp.gate_up_proj", 2 * matrix},
                                                                      {path + "0.mlp", 0},
                                                                      {"visual." + path + ".mlp", 0}});
                config["quantization_config"]["ignore"].push_back(pattern);
                expected += weights;
            }
            RC_ASSERT(read(config).value().model.fileBytes.total() == expected);
        },
        50);
}

TEST(Config, AQuantisedCheckpointHoldsItsVisionTower)
{
    const Json wrapper{{"text_config", small()},
                       {"vision_config", {{"hidden_size", 64}, {"depth", 2}}},
                       {"quantization_config", {{"quant_method", "fp8"}}}};
    const auto model = read(wrapper).value().model;
    EXPECT_GT(model.traits.projectorBytes, 2 * 2 * 12 * 64 * 64);
    EXPECT_EQ(model.fileBytes.total(), bytesAt(8, 8) + model.traits.projectorBytes);
    EXPECT_EQ(profileOf(model, {.name = "FP8"}).projector.value, 0);
}

} // namespace tokenline::test
