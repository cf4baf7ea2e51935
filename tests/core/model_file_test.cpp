#include "tests/core/support.h"

#include "core/base/json.h"
#include "core/model_files/model_file.h"
#include "core/resolve/own_presets.h"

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
    const std::map<std::string, std::string> ids{{"dense", "llama-3.1-8b"},
                                                 {"sliding", "gemma-3-4b"},
                                                 {"latent", "glm-4.7-flash"},
                                                 {"deltanet", "qwen3-next-80b-a3b"},
                                                 {"mamba", "nemotron-3-nano-4b"}};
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

TEST(ModelFile, AnUnknownArchitectureSaysWhatIsMissing)
{
    const auto bare = modelFromConfig(R"({"model_type": "novel", "hidden_size": 64, "vocab_size": 9})");
    EXPECT_THAT(bare.error().related, testing::ElementsAre("num_hidden_layers", "intermediate_size"));
    const auto headless = modelFromConfig(
        R"({"model_type": "novel", "hidden_size": 64, "vocab_size": 9, "num_hidden_layers": 2, "intermediate_size": 9})");
    EXPECT_THAT(headless.value().gaps, testing::IsSupersetOf({Gap::Architecture, Gap::Cache}));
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
