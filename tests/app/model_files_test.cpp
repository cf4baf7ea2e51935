#include "tests/app/support.h"

#include "core/base/json.h"

namespace tokenline::test {

using ModelFiles = WithFolder;

TEST_F(ModelFiles, AQuantisedConfigIsEstimatedAsItsCheckpoint)
{
    auto config = Json::parse(read(fixture(u"configs/dense.json"_s)));
    config["quantization_config"] = {{"quant_method", "fp8"}};
    write(u"config.json"_s, config.dump());
    const auto inspected = Json::parse(run(u"tokenline-cli inspect config.json --json"_s).out);
    EXPECT_EQ(inspected["quant"], "FP8");
    EXPECT_NEAR(inspected["model_bytes"].get<double>(), 9.08e9, 0.01e9);
    const auto estimated = run(u"tokenline-cli estimate --device rtx-4090 --model config.json --json"_s);
    EXPECT_EQ(Json::parse(estimated.out)["model_bytes"], inspected["model_bytes"]);
}

TEST_F(ModelFiles, InspectTellsTheGrowingCacheFromTheWindow)
{
    write(u"config.json"_s, read(fixture(u"configs/narrow-values.json"_s)));
    const auto inspected = Json::parse(run(u"tokenline-cli inspect config.json --json"_s).out);
    EXPECT_EQ(inspected["growing_cache_bytes_per_token"], 23040);
    EXPECT_EQ(inspected["cache_bytes_per_token"], 23040 + 39 * 8 * (192 + 128) * 2);
    EXPECT_EQ(inspected["read_share_of_experts"], 8.0 / 256);
}

TEST_F(ModelFiles, ARefusedConfigOpensBesideItsWeights)
{
    const QString sample = u"samples/made-safetensors-mlx/"_s;
    auto config = Json::parse(read(fixture(sample + u"config.json"_s)));
    config["model_type"] = "novel";
    write(u"config.json"_s, config.dump());
    const QString command = u"tokenline-cli inspect config.json --json"_s;
    const auto refused = run(command);
    EXPECT_NE(refused.status, 0);
    EXPECT_THAT(refused.error, testing::AllOf(HasSubstr("“novel” is unknown"), HasSubstr("Open its weights")));

    for (const auto& shard : {u"model-00001-of-00002.safetensors"_s, u"model-00002-of-00002.safetensors"_s})
        write(shard, read(fixture(sample + shard)));
    const auto opened = Json::parse(run(command).out);
    EXPECT_EQ(opened["parameters"], 78016);
    EXPECT_EQ(opened["model_bytes"], 44160);
    EXPECT_EQ(opened["quant"], "MLX-4BIT");
}

} // namespace tokenline::test
