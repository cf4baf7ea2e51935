#include "tests/core/import_support.h"

#include "core/probes/bandwidth_probe.h"
#include "core/probes/detection.h"

namespace tokenline::test {

TEST(Import, TheReportedFilesGiveTheirRightValues)
{
    const auto expected = Json::parse(runsFile("expected.json"));
    for (const auto& item : expected.items()) {
        const auto text = runsFile(item.key());
        EXPECT_THAT(speedsIn(text), testing::Pointwise(testing::DoubleNear(1e-6), item.value()["tps"].get<Numbers>()))
            << item.key();
        if (item.value().contains("context")) {
            EXPECT_EQ(depthsIn(text), item.value()["context"].get<Numbers>()) << item.key();
        }
    }
}

TEST(Import, SaysWhatItSkips)
{
    using enum SkipReason;
    const std::vector<std::pair<std::string, SkipReason>> cases{
        {sample("ollama-api-generate-one-token.json"), OneToken},
        {"| model | size | test | t/s |\n| x | 1 GiB | pp512+tg128 | 900 |\n", MixedTest},
        {"eval time = 0.001 ms / 1 tokens (0.00 ms per token, 1000000.00 tokens per second)", OneToken},
        {"model,test,tok/s\nA,pp512,900\nA,embedding,4000\n", UnknownTest},
        {"model,users,tok/s\nA,8,200\n", UnclearBatch},
        {"model,size GB,tokens/s\nB,4,9,40\n", RaggedRow},
        {"Average of eval rate:  42.0  tokens/s", SummaryRow},
        {"INFO Avg prompt throughput: 9.0 tokens/s, Avg generation throughput: 41.0 tokens/s, Running: 1 reqs",
         SummaryRow},
        {R"({"build_commit": "abc", "n_gen": 128, "avg_ts": 7)", BadValue}};
    for (const auto& [text, reason] : cases) {
        const auto import = importMeasurements(text).value();
        EXPECT_TRUE(import.runs.empty()) << text;
        EXPECT_EQ(import.skipped[reason].count, 1) << text;
    }
    for (const auto* text :
         {"hello, world", "{\"speed\": 3, \"fan\": 2}", "load time = 1840,12 ms\ntotal time = 7170,50 ms\n"})
        EXPECT_TRUE(importMeasurements(text)->isEmpty()) << text;
}

TEST(Import, KeepsOtherRunsAsWhatTheyAre)
{
    const std::string serving = "Successful requests: 80\nTotal input tokens: 8000\nTotal generated tokens: 16000\n";
    const std::vector<std::tuple<std::string, RunKind, double>> cases{
        {sample("made-mlx-benchmark-batch.txt"), RunKind::Batch, 141.6},
        {"model,size GB,prompt tokens/s\nA,1,900\n", RunKind::Prompt, 900},
        {R"({"timings": {"predicted_n": 90, "predicted_ms": 900, "draft_n": 50}})", RunKind::Speculative, 100},
        {"eval time = 900 ms / 90 tokens\ntotal time = 1 ms\ndraft acceptance rate = 0.8", RunKind::Speculative, 100},
        {"decoded  128 tokens in  3.2 seconds, speed:   40.0 t/s\nn_drafted = 100\nn_accept  = 70\ndraft:\n"
         "llama_perf_context_print: eval time = 100 ms / 50 runs",
         RunKind::Speculative, 40},
        {"45.5 tok/sec\n\n•\n\n512 tokens\n\n•\n\n0.3s to first token\n\n•\n\nAccepted 120/200 draft tokens (60.0%)",
         RunKind::Speculative, 45.5},
        {"Maximum request concurrency: 8\n" + serving + "Output token throughput (tok/s): 300\nMean TPOT (ms): 25",
         RunKind::Batch, 320},
        {serving + "Output token throughput (tok/s): 800\nMean TPOT (ms): 50", RunKind::Batch, 800},
        {"Maximum request concurrency: 1\n" + serving + "Mean TPOT (ms): 10\nMean ITL (ms): 28", RunKind::Speculative,
         100},
        {R"({"request_rate": Infinity, "completed": 8, "max_concurrency": 4, "output_throughput": 190, "mean_tpot_ms": 20})",
         RunKind::Batch, 200}};
    for (const auto& [text, kind, tps] : cases) {
        const auto import = importMeasurements(text).value();
        EXPECT_TRUE(import.runs.empty()) << text;
        ASSERT_FALSE(import.otherRuns.empty()) << text;
        EXPECT_EQ(import.otherRuns.back().kind, kind) << text;
        EXPECT_NEAR(import.otherRuns.back().tps, tps, 1e-6) << text;
    }
}

TEST(Import, ARealServersTurnsHaveTheirDepthsAndTheirCompany)
{
    EXPECT_EQ(depthsIn(runsFile("real-server-slots.log")), (Numbers{28, 35, 8}));
    const auto others = setsIn(runsFile("real-server-slots.log")).at(0).otherRuns;
    EXPECT_EQ(std::ranges::count(others, RunKind::Batch, &Measurement::kind), 3);
    EXPECT_EQ(stated(others.at(1)), "depth=28 prompt_tokens=7 runtime=llama.cpp");
    EXPECT_EQ(inputsOf(others.at(2)).number(Field::Sequences), 3);

    const auto drafted = setsIn(runsFile("real-server-draft.log")).at(0).otherRuns.at(1);
    EXPECT_EQ(drafted.drafter, "draft-simple");
    EXPECT_EQ(drafted.acceptance, 1);

    const auto turn = [](int slot, int milliseconds) {
        return "slot print_timing: id " + std::to_string(slot) +
               " | task 1 |\n eval time = " + std::to_string(milliseconds) + " ms / 100 tokens\n";
    };
    const auto overlap = importMeasurements("slot launch_slot_: id 0 | task 1 | processing task\n"
                                            "slot launch_slot_: id 1 | task 2 | processing task\n" +
                                            turn(1, 500) + turn(0, 4000));
    EXPECT_TRUE(overlap->runs.empty() && overlap->otherRuns.empty());
    EXPECT_EQ(overlap->skipped[SkipReason::PartlyShared].count, 2);
}

TEST(Import, ABenchmarkReadsTheSameWithoutItsHeaderOrInsideOtherJson)
{
    for (const auto& text :
         {sample("llama-bench.md"), sample("llama-bench.csv"), runsFile("sweep-bench.md"), runsFile("batched-bench.md"),
          runsFile("benchy-concurrency.md"), runsFile("bench-ot-bars.md")}) {
        const auto rows = text.substr(text.find('\n') + 1);
        EXPECT_EQ(speedsIn(rows), speedsIn(text)) << text;
        EXPECT_EQ(depthsIn(rows), depthsIn(text)) << text;
    }
    const auto bench = sample("llama-bench.json");
    const auto wrapped = R"({"rig": {"gpu": "RTX 5090"}, "tg_tps": 9, "out": {"runs": )" + bench;
    EXPECT_EQ(speedsIn(wrapped + "}}"), speedsIn(bench));
    EXPECT_EQ(speedsIn(wrapped), speedsIn(bench));
    EXPECT_EQ(speedsIn(Json{{"stdout", sample("llama-bench.md")}}.dump()), speedsIn(sample("llama-bench.md")));
    EXPECT_EQ(speedsIn(runsFile("real-batched-bench.txt") + "llama_perf_context_print: eval time = 84 ms / 32 runs\n"),
              (Numbers{313.84, 486.16}));
    EXPECT_EQ(depthsIn(runsFile("real-batched-bench.jsonl")), Numbers{64});
}

TEST(Import, OutputsInAnyOrderAreAllReadInThatOrder)
{
    const std::vector<std::string> outputs{
        sample("llama-bench.md"),       sample("llama-bench.csv"),         sample("llama-bench.json"),
        sample("llama-server-log.txt"), sample("ollama-api-chat.json"),    sample("made-mlx-benchmark.txt"),
        runsFile("sweep-bench.md"),     runsFile("batched-bench.md"),      runsFile("vllm-serve.txt"),
        runsFile("benchy.json"),        runsFile("benchy-concurrency.md"), runsFile("table-size-is-params.csv"),
        runsFile("table-eval-rate.md"), runsFile("lmstudio-reply.json")};
    forAll(
        [&] {
            std::string text;
            Numbers speeds;
            for (int count = anyBetween(2, 4); count > 0; --count) {
                const auto output = anyOf(outputs);
                text += output + (anyBetween(0, 1) == 0 ? "\n" : "\n\nNext, another run:\n\n");
                std::ranges::copy(speedsIn(output), std::back_inserter(speeds));
            }
            RC_LOG(text);
            RC_ASSERT(speedsIn(text) == speeds);
        },
        100);
}

TEST(Import, ARunKeepsItsSetUp)
{
    const auto point = setsIn(runsFile("real-bench-settings.md")).at(0).points.at(0);
    EXPECT_EQ(point.setup, R"(blas, threads 1, cpu-moe 1, fa 1, k q8_0, ts 1.00/1.00, ot blk\.(0|1)\.ffn_.*=CPU)");
    EXPECT_EQ(stated(point), "backend=cpu cpu_moe_layers=1 depth=0 flash_attention=on kv_type=q8_0 micro_batch=256 "
                             "params_b=0.01756 prompt_tokens=1 quant=Q8_0 reply_tokens=8 runtime=llama.cpp");

    const auto swept = setsIn("./llama-sweep-bench \\\n -m /m/GLM-4.5-Air-IQ4_XS.gguf -ngl 99 -ot exps=CPU\n" +
                              runsFile("sweep-bench.md"));
    EXPECT_EQ(
        stated(swept.at(0).points.at(1)),
        "depth=256 gpu_layers=all model=glm-4.5-air prompt_tokens=1 quant=IQ4_XS reply_tokens=64 runtime=llama.cpp");
    EXPECT_EQ(swept[0].points[0].setup, "llama.cpp, ot exps=CPU");

    const auto loaded =
        setsIn("  Device 0: NVIDIA GeForce RTX 4090, compute capability 8.9, VMM: yes\n"
               "llama_model_loader: loaded meta data with 29 key-value pairs and 292 tensors from "
               "/m/Llama-3.1-8B-Q4_K_M.gguf (version GGUF V3)\nprint_info: file size   = 4.58 GiB (4.89 BPW)\n"
               "load_tensors: offloaded 20/33 layers to GPU\neval time = 1000 ms / 20 runs\n");
    EXPECT_EQ(stated(loaded.at(0).points.at(0)),
              "device=rtx-4090 gpu_layers=20 model=llama-3.1-8b quant=Q4_K_M reply_tokens=20 runtime=llama.cpp");
    EXPECT_TRUE(resolve(inputsOf(loaded[0].points[0]), knowledge()));
}

TEST(Import, EachMachineGetsASet)
{
    const std::string header = "| model | size | params | backend | ts | test | t/s |\n";
    const auto row = [](const std::string& split) {
        return "| llama 7B Q4_0 | 3.56 GiB | 6.74 B | CUDA | " + split + " | tg128 | 90 |\n";
    };
    const auto sets = setsIn("### RTX 3090\n" + header + row("0.00") +
                             "### Two cards\n"
                             "  Device 0: NVIDIA GeForce RTX 4090, compute capability 8.9\n"
                             "  Device 1: NVIDIA GeForce RTX 3070, compute capability 8.6\n" +
                             header + row("0.00/1.00") + row("2.00/1.00") + row("1.00/1.00"));
    ASSERT_EQ(sets.size(), 3);
    EXPECT_EQ(sets[0].device, "rtx-3090");
    EXPECT_EQ(sets[1].device, "rtx-3070");
    EXPECT_EQ(inputsOf(sets[2].points.at(0)).text(Field::Device), "rtx-4090+rtx-3070");
    EXPECT_NE(sets[2].points.at(0).setup, sets[2].points.at(1).setup);
}

TEST(Import, PresetsAreNamedOnlyWhereTheyAreSure)
{
    const std::map<std::string, std::string> cases{
        {"4090,qwen3:8b", "device=rtx-4090 model=qwen3-8b"},
        {"2x RTX 3090,deepseek-r1:14b", "device=rtx-3090 device_count=2"},
        {"RTX 4070 Ti Super,Qwen3-30B-A3B-UD-Q4_K_XL.gguf",
         "device=rtx-4070-ti-super model=qwen3-30b-a3b quant=UD-Q4_K_XL"},
        {"MacBook Pro M3 Max (40-core GPU),mlx-community/gemma-3-27b-it-4bit",
         "device=apple-m3-max-40c model=gemma-3-27b quant=MLX-4BIT"},
        {"M3 Max,GLM-5.9", ""},
        {"Ryzen 7 5700 desktop,my-model-Q4_K_XXL", ""}};
    for (const auto& [row, inputs] : cases)
        EXPECT_EQ(stated(pointsIn("gpu,model,tok/s\n" + row + ",50\n").at(0)), inputs) << row;
}

TEST(Import, KeepsNoPathOfTheUsersDisk)
{
    const auto run = setsIn("mlx_lm.generate --model /Users/ana/Qwen3-8B-4bit/ --draft-model /Users/ana/small\n"
                            "Generation: 99 tokens, 50.0 tokens-per-sec\n")
                         .at(0)
                         .otherRuns.at(0);
    EXPECT_EQ(run.label, "Qwen3-8B-4bit");
    EXPECT_EQ(run.drafter, "small");
}

TEST(Import, ASetKeepsItsRunsWholeWhenSaved)
{
    for (const auto* name :
         {"real-server-slots.log", "real-server-draft.log", "real-bench-settings.md", "table-eval-rate.md"}) {
        auto set = setsIn(runsFile(name)).at(0);
        set.id = name;
        EXPECT_EQ(*readSets(writeSets({std::make_shared<const MeasurementSet>(set)})).value().at(0), set) << name;
    }
    EXPECT_EQ(faultOf(readSets(R"([{"id": "a", "points": [{"tpotMs": 9, "inputsNumber": 1}]}])")), Fault::Damaged);
    EXPECT_EQ(faultOf(readSets(R"([{"id": "a", "points": [{"tpotMs": 9, "kind": "batch"}]}])")), Fault::Damaged);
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
