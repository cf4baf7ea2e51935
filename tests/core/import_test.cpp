#include "tests/core/support.h"

#include "core/base/json.h"
#include "core/import/sizing.h"
#include "core/probes/bandwidth_probe.h"
#include "core/probes/detection.h"

namespace tokenline::test {
namespace {

std::vector<Measurement> pointsIn(std::string_view text)
{
    return toMeasurements(importMeasurements(text).value().runs, knowledge().catalogue);
}

std::string sample(const std::string& name)
{
    return fileText("tests/fixtures/samples/" + name);
}

} // namespace

TEST(Import, TablesAsPeopleSaveThem)
{
    for (const auto* table :
         {"model,size (GB),tokens/s\nA,4.9,40\n", "My runs;;\n;;\nModell;Größe [GB];Tokens/s\nA;4,9;40,0\n",
          "Name\tSize\tTPOT\r\nA\t4900 MB\t25 ms\r\n",
          "| model | weights_gb | tpot_ms |\n|---|---|---|\n| A | 4.9 | 25 |\n",
          "name,Size (MB),time per token (s)\nA,\"4,900\",0.025\nAverage,1,1\n",
          "model,fileSizeGb,prompt t/s,generation t/s,VRAM GB\nA,4.9,900,40 ± 0.3,24\n",
          "run,bytes,speed\nA,4900000000,40 tok/s\n"}) {
        const auto points = pointsIn(table);
        ASSERT_EQ(points.size(), 1) << table;
        EXPECT_EQ(points[0].label, "A") << table;
        EXPECT_DOUBLE_EQ(points[0].readBytes, 4.9e9) << table;
        EXPECT_DOUBLE_EQ(points[0].tpotMs, 25) << table;
    }
}

TEST(Import, WhatCouldBeReadTwoWaysIsAskedAbout)
{
    EXPECT_EQ(faultOf(importMeasurements("model,size,tokens/s\nA,4.9,40\n")), Fault::NoUnit);
    EXPECT_EQ(faultOf(importMeasurements("model,size GB,tokens/s\nA,4.9,\"1,200\"\n")), Fault::AmbiguousNumber);
    EXPECT_EQ(faultOf(importMeasurements("size GB,tokens/s (Mac),tokens/s (PC)\n4.9,40,90\n")), Fault::DuplicateColumn);
    EXPECT_EQ(importMeasurements("model,size GB,tokens/s\nA,1,40\nB,4,9,40\n").error().line, 3);
}

TEST(Import, SaysWhatItSkips)
{
    const std::vector<std::pair<std::string, SkipReason>> cases{
        {sample("made-mlx-benchmark-batch.txt"), SkipReason::BatchTotal},
        {sample("ollama-api-generate-one-token.json"), SkipReason::OneToken},
        {"| model | size | test | t/s |\n| x | 1 GiB | pp512+tg128 | 900 |\n", SkipReason::MixedTest},
        {"model,size GB,prompt tokens/s\nA,1,900\n", SkipReason::PromptRate},
        {"eval time = 0.001 ms / 1 tokens (0.00 ms per token, 1000000.00 tokens per second)", SkipReason::OneToken},
        {R"({"timings": {"predicted_n": 90, "predicted_ms": 900, "draft_n": 50}})", SkipReason::Speculative},
        {"eval time = 900 ms / 90 tokens\ntotal time = 1 ms\ndraft acceptance rate = 0.8", SkipReason::Speculative}};
    for (const auto& [text, reason] : cases) {
        const auto import = importMeasurements(text).value();
        EXPECT_TRUE(import.runs.empty()) << text;
        EXPECT_EQ(import.skipped[reason].count, 1) << text;
    }
}

TEST(Import, AnMoeIsMatchedOrAskedAboutButNeverTakenAtItsFileSize)
{
    const std::string header = "| model | size | params | test | t/s |\n";
    EXPECT_NEAR(
        pointsIn(header + "| qwen3moe 30B.A3B Q4_K - Medium | 17.28 GiB | 30.53 B | tg128 | 150 |\n").at(0).readBytes /
            1e9,
        1.93, 0.05);
    EXPECT_EQ(pointsIn(sample("llama-bench-moe-vocab.md")).at(0).readBytes, 0);
    EXPECT_NEAR(pointsIn("model,size GB,tps\nQwen3-30B-A3B,18.56,150\n").at(0).readBytes / 1e9, 1.92, 0.05);
    EXPECT_EQ(pointsIn("model,size GB,tps\nNewcomer 50B-A5B,30,90\n").at(0).readBytes, 0);
    EXPECT_EQ(pointsIn("model,read GB,tps\nQwen3-30B-A3B,2,150\n").at(0).readBytes, 2e9);
}

TEST(Import, TheFirstTokenIsNotAStepAndOtherSetupsAreLeftOut)
{
    EXPECT_DOUBLE_EQ(pointsIn(R"({"done": true, "eval_count": 11, "eval_duration": 100000000})").at(0).tpotMs, 10);
    auto points = pointsIn(sample("made-llama-bench-2023.txt"));
    EXPECT_EQ(keepOneSetup(points), 1);
    EXPECT_FALSE(points.at(2).included);
}

TEST(Import, RefusesMoreRowsThanItsLimit)
{
    std::string table = "size GB,tps\n";
    for (std::size_t row = 0; row <= maxPoints; ++row)
        table += "1,9\n";
    EXPECT_EQ(faultOf(importMeasurements(table)), Fault::TooLarge);
}

TEST(Machine, VariantsAreToldApartOrAllOffered)
{
    const auto idsFor = [](const DetectedPart& part) {
        std::vector<std::string> ids;
        std::ranges::transform(candidatesFor(part, knowledge().catalogue), std::back_inserter(ids), &Device::id);
        return ids;
    };
    using testing::ElementsAre;
    EXPECT_THAT(idsFor(readNvidiaSmi("NVIDIA GeForce RTX 4090, 24564, 0x268410DE\n").at(0)), ElementsAre("rtx-4090"));
    EXPECT_THAT(idsFor({"NVIDIA GeForce RTX 5070 Laptop GPU", "10de:2d18", 7.96}), ElementsAre("rtx-5070-laptop-8gb"));
    EXPECT_THAT(idsFor({"Apple M2 Pro", "", 16}), ElementsAre("apple-m2-pro-16c", "apple-m2-pro-19c"));
    EXPECT_THAT(idsFor({"Apple M2 Pro", "", 16, 19}), ElementsAre("apple-m2-pro-19c"));
    EXPECT_THAT(idsFor({"", "1234:5678"}), ElementsAre());
}

TEST(Machine, TheProbeReportsProgressAndCanBeCancelled)
{
    std::vector<double> shares;
    EXPECT_GT(
        measureReadBandwidth([&](double share) { return shares.emplace_back(share) >= 0; }, mebibyte, 2).value().value,
        0);
    EXPECT_THAT(shares, testing::ElementsAre(0, 0.5, 1));
    EXPECT_FALSE(measureReadBandwidth([](double) { return false; }, mebibyte));
}

} // namespace tokenline::test
