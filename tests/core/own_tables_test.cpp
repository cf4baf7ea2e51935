#include "tests/core/import_support.h"

namespace tokenline::test {
namespace {

ColumnAnswers answering(const std::vector<std::string>& texts)
{
    return [texts](const Row&) {
        std::vector<std::optional<Column>> answers;
        answers.reserve(texts.size());
        for (const auto& text : texts)
            answers.push_back(text.empty() ? std::nullopt : std::optional(parseAnswer(text).value()));
        return answers;
    };
}

} // namespace

TEST(OwnTables, AQuotedCellMayBreakAcrossLines)
{
    const auto points = pointsIn("Model,Notes,Size (GB),tok/s\n\"A\nnew\",x,9,30\nB,\"loud,\nhot\",2,110\n");
    ASSERT_EQ(points.size(), 2);
    EXPECT_EQ(points[0].label, "A\nnew");
    EXPECT_EQ(points[1].label, "B");
}

TEST(OwnTables, AsPeopleSaveThem)
{
    for (const auto* table :
         {"model,size (GB),tokens/s\nA,4.9,40\n", "My runs;;\n;;\nModell;Größe [GB];Tokens/s\nA;4,9;40,0\n",
          "Name\tSize\tTPOT\r\nA\t4900 MB\t25 ms\r\n",
          "| model | weights_gb | tpot_ms |\n|---|---|---|\n| A | 4.9 | 25 |\n",
          "name,Size (MB),time per token (s)\nA,\"4,900\",0.025\nAverage,1,1\n",
          "model,fileSizeGb,prompt t/s,generation t/s,VRAM GB\nA,4.9,900,40 ± 0.3,24\n",
          "model,size,speed\n,GB,tok/s\nA,4.9,40\n", "MODEL   SIZE     TOK/S\nA       4.9 GB   40\n",
          "┌───┬───┐\n│ Model │ GB │ tok_per_sec │\n├───┼───┤\n│ A │ 4.9 │ 40 │\n",
          ("Model | Size | Rate\n---|---|---\n[**A**](b) | `4.9 GB` | ~40 Tokens/second (+3%)\n"
           "**Average rate** | 1 GB | 1\n"),
          R"([{"model": "A", "size_gb": 4.9, "prefill": {"tok_s": 900}, "decode": {"tok_s": 40}}])",
          "model,size_gb,eval_count,eval_duration\nA,4.9,80,2000000000\n",
          "model,size_gb,tok/s min,tok/s median,tok/s mean,tok/s p95,tok/s per watt\nA,4.9,1,2,40,3,4\n",
          "model,Size（GB）,peak\u00a0t/s,t/s\nA,4.9,50,40\n", "run,bytes,speed\nA,4900000000,40 tok/s\n"}) {
        const auto points = pointsIn(table);
        ASSERT_EQ(points.size(), 1) << table;
        EXPECT_EQ(points[0].label, "A") << table;
        EXPECT_DOUBLE_EQ(points[0].readBytes, 4.9e9) << table;
        EXPECT_DOUBLE_EQ(points[0].tpotMs, 25) << table;
    }
}

TEST(OwnTables, OnlyPlainGenerationIsAPoint)
{
    for (const auto* table :
         {"model,test,tok/s\nA,pp512,3100\nA,tg128,40\n", "model,phase,speed\nA,Prefill,3100\nA,Decode,40\n",
          "Metric\ttok/s\nPrompt processing\t3100\nText generation\t40\n",
          "name,tps\nllama pp512,3100\nllama tg128,40\n", "model,n_prompt,n_gen,tok_s\nA,512,0,3100\nA,0,128,40\n",
          "model,test,tok/s\nA,short prompt,40\n",
          "| Model | Prefill (512) tok/sec | Generation (128) tok/sec |\n|-|-|-|\n| A | 3,100 | 40 |\n",
          "config,tok/s\nBaseline (no MTP),40\nMTP n=3,70\n", "model,mtp,tok/s\nA,no,40\nA,yes,70\n",
          "model,Baseline tok/s,EAGLE3 tok/s\nA,40,70\n", "## MTP\nrun,tok/s\nbaseline,40\nk=3,70\n",
          "model,tok/s,notes\nA-MTP.gguf,40,\nA,70,with a draft model\n", "model,run,tok/s\nA,1,40\nA,avg,41\n",
          "model,batch_size,tok/s\nA,1,40\nA,8,250\n", "model,n_batch,tok/s\nA,2048,40\n",
          "model,tok/s\nA,40\n\nmodel,watts\nA,300\n", "model,size GB,tok/s,watts\nA,1,40,300\nB,35,300\n",
          R"({"prefill": [{"tok_s": 3100}], "decode": [{"tok_s": 40}]})",
          "| model | tok/s |\n|-|-|\n| invented | 900 |\neval count: 99 token(s)\neval rate: 40 tokens/s\n"})
        EXPECT_EQ(speedsIn(table), Numbers{40}) << table;
}

TEST(OwnTables, ABatchIsATotalWhicheverWayItIsGiven)
{
    for (const auto* table : {"model,users,tok/s\nA,1,40\nA,8,200\n", "model,users,tok/s\nA,1,40\nA,8,25\n",
                              "model,concurrency,tok/s per user\nA,8,25\n", "model,concurrency,TPOT\nA,8,40\n",
                              "model,users,aggregate tok/s\nA,8,200\n"})
        EXPECT_DOUBLE_EQ(setsIn(table).at(0).otherRuns.at(0).tps(), 200) << table;
}

TEST(OwnTables, AnAllocatedContextIsNoDepth)
{
    const std::map<std::string, Numbers> cases{{"model,n_ctx,tps\nA,300,40\n", {-1}},
                                               {"model,ctx,tps\nA,32768,40\nB,32768,30\n", {-1, -1}},
                                               {"model,context,prompt_tokens,tps\nA,32768,900,40\n", {900}},
                                               {"model,context,tps\nA,4096,40\nA,32768,30\n", {4096, 32768}},
                                               {"model,context,tps\nA,5123,40\n", {5123}},
                                               {"model,depth,tps\nA,32k,40\n", {32768}}};
    for (const auto& [table, depths] : cases)
        EXPECT_EQ(depthsIn(table), depths) << table;
    EXPECT_EQ(stated(pointsIn("model,num_ctx,tps\nA,8192,40\n").at(0)), "context=8192");
}

TEST(OwnTables, WhatCouldBeReadTwoWaysIsAskedAbout)
{
    const std::vector<std::tuple<std::string, TableDoubt, std::vector<std::string>>> cases{
        {"model,size,tokens/s\nA,4.9,40\n", TableDoubt::NoUnit, {"", "size:GB"}},
        {"size GB,tokens/s (Mac),tokens/s (PC)\n4.9,40,90\n", TableDoubt::SeveralColumns, {"", "speed", "speed"}},
        {"A,4.9,40\nB,9,20\n", TableDoubt::NoSpeed, {"model", "size:gb", "speed"}},
        {"model,GB,tokens,seconds\nA,4.9,80,2\n", TableDoubt::NoSpeed, {"", "", "", "reply-time:s"}}};
    for (const auto& [table, doubt, answers] : cases) {
        const auto import = importMeasurements(table).value();
        EXPECT_TRUE(import.isEmpty()) << table;
        EXPECT_EQ(import.firstDoubt().value().rule, nameOf(doubt)) << table;
        const auto point = setsIn(table, answering(answers)).at(0).points.at(0);
        EXPECT_DOUBLE_EQ(point.tps(), 40) << table;
        EXPECT_DOUBLE_EQ(point.readBytes, 4.9e9) << table;
    }
    EXPECT_EQ(setsIn(std::get<0>(cases[1]), answering({"", "speed", "speed"})).at(1).machine, "tokens/s (PC)");
    EXPECT_EQ(importMeasurements("model,size GB,tokens/s\nA,1,40\nA,4.9,\"1,200\"\n").error().line, 3);
    EXPECT_EQ(faultOf(importMeasurements("model,tps\nA,40\n\"B,50\nC,60\n")), Fault::UnclosedQuote);
    EXPECT_EQ(faultOf(parseAnswer("size:parsecs")), Fault::UnknownName);
}

TEST(OwnTables, EachStudentGetsASet)
{
    for (const auto* first : {"Student", "Name"}) {
        const auto sets = setsIn(
            first +
            std::string(",Laptop,Model,GB,tok/s\nAna,MacBook Air M2,a,1,60\n"
                        "Max,RTX 4060 Laptop,a,1,140\nANA.,MacBook Air M2,b,5,17\nMax,RTX 4060 Laptop,b,5,44\n"));
        ASSERT_EQ(sets.size(), 2);
        EXPECT_EQ(sets[0].machine, "Ana, MacBook Air M2");
        EXPECT_EQ(sets[0].points.size(), 2);
        EXPECT_EQ(sets[0].peakGbps, 100);
        EXPECT_EQ(sets[1].device, "rtx-4060-laptop");
    }
}

TEST(OwnTables, NeitherTheOrderOfColumnsNorTheSeparatorMatters)
{
    const std::vector<Row> columns{{"Model", "a", "b"},
                                   {"Size (GB)", "4.9", "9.1"},
                                   {"Decode tok/s", "40.5", "20.5"},
                                   {"Prefill tok/s", "900", "500"},
                                   {"VRAM (GB)", "6.5", "11"},
                                   {"bw_gb_s", "350", "340"},
                                   {"TTFT (ms)", "80", "95"},
                                   {"Notes", "fine", "warm"},
                                   {"Power (W)", "200", "210"}};
    forAll(
        [&] {
            auto order = columns;
            for (auto& column : order)
                std::swap(column, order[static_cast<std::size_t>(anyBetween(0, static_cast<int>(order.size()) - 1))]);
            const std::string separator = anyOf(std::array{",", ";", "\t", " | ", "   "});
            std::string table;
            for (std::size_t row = 0; row < columns[0].size(); ++row) {
                Row cells;
                std::ranges::transform(order, std::back_inserter(cells),
                                       [&](const Row& column) { return column[row]; });
                table += joined(cells, separator) + '\n';
            }
            RC_LOG(table);
            const auto import = importMeasurements(table).value();
            RC_ASSERT(speedsIn(table) == (Numbers{40.5, 20.5}));
            RC_ASSERT(import.runs[1].weightsBytes == 9.1e9 && import.runs[1].label == "b");
            RC_ASSERT(import.otherRuns.size() == 2U);
        },
        100);
}

} // namespace tokenline::test
