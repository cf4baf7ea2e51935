#include "tests/app/support.h"

#include "app/common/builtin.h"
#include "core/base/json.h"
#include "core/base/text.h"

#include <QImage>
#include <set>

namespace tokenline::test {

using CommandLine = WithFolder;

TEST_F(CommandLine, EstimatesAsTextAndJson)
{
    const QString command = u"tokenline-cli estimate --bandwidth-gbps 936 --memory-gib 24 --params-b 8 --bits 4"_s;
    EXPECT_THAT(run(command).out, HasSubstr("936 GB/s ÷ 4.00 GB read per token = 234 tokens/s"));
    const auto json = Json::parse(run(command + u" --json"_s).out);
    EXPECT_EQ(json["tps_70"], 163.8);
    EXPECT_EQ(json["model_bytes"], 4'000'000'000);
    EXPECT_EQ(json["fit"], "fits");
}

TEST_F(CommandLine, ErrorsNameTheFieldOnStandardError)
{
    const std::map<QString, std::string> cases{
        {u"--device rtx-4090 --params-b -8"_s, "params_b: -8 is out of range"},
        {u"--bandwidth-gbps inf --params-b 8"_s, "bandwidth_gbps:"},
        {u"--device 4090 --params-b 8"_s, "Did you mean: rtx-4090"},
        {u"--device rtx-4090 --params-b 3 --active-params-b 8"_s, "active_params_b:"}};
    for (const auto& [flags, message] : cases) {
        const auto result = run(u"tokenline-cli estimate "_s + flags);
        EXPECT_NE(result.status, 0);
        EXPECT_EQ(result.out, "");
        EXPECT_THAT(result.error, HasSubstr(message));
    }
}

TEST_F(CommandLine, BatchKeepsRowsAndColumnsAndGoesOnAfterABadRow)
{
    write(u"in.csv"_s,
          "note,bandwidth_gbps,weights_bytes\n\"a, b\",100,4e9\n=cmd,0,4e9\nc,200,4e9,surplus\nd,200,4e9\n");
    const auto result = run(u"tokenline-cli batch in.csv"_s);
    const auto lines = split(result.out, '\n');
    ASSERT_EQ(lines.size(), 6);
    EXPECT_TRUE(lines[0].starts_with("note,bandwidth_gbps,weights_bytes,ceiling_tps,tps_70,"));
    EXPECT_TRUE(lines[1].starts_with("\"a, b\",100,4e9,25,17.5,12.5,"));
    EXPECT_TRUE(lines[2].starts_with("'=cmd,0,4e9,,") && containsText(lines[2], "bandwidth_gbps: 0 is out of range"));
    EXPECT_TRUE(lines[3].ends_with(",surplus"));
    EXPECT_TRUE(lines[4].starts_with("d,200,4e9,50,"));
    EXPECT_NE(result.status, 0);
}

TEST_F(CommandLine, BatchReadsATableAsASpreadsheetSavesIt)
{
    write(u"in.csv"_s, "\ufeffMy plan;;\r\n;;\r\nBandwidth GBps;Params_B;BITS\r\n\r\n100,5;8;4\r\n");
    const auto first = run(u"tokenline-cli batch in.csv"_s).out;
    EXPECT_THAT(first, HasSubstr(",8,4,25.125,"));
    write(u"again.csv"_s, first);
    EXPECT_EQ(run(u"tokenline-cli batch again.csv"_s).out, first);
}

TEST_F(CommandLine, SearchesTheCatalogues)
{
    EXPECT_EQ(Json::parse(run(u"tokenline-cli devices 5070 laptop --json"_s).out)["rows"][0]["bandwidth_gbps"], 384);
    EXPECT_THAT(run(u"tokenline-cli models llama 8b"_s).out, HasSubstr("llama-3.1-8b"));
    EXPECT_NE(run(u"tokenline-cli devices zzzz"_s).status, 0);
}

TEST_F(CommandLine, ExportsTrueVectorsWithNoDisplay)
{
    for (const auto& name : {u"c.png"_s, u"c.svg"_s, u"c.pdf"_s})
        EXPECT_EQ(run(u"tokenline --dpi 100 --export "_s + name).status, 0);
    EXPECT_EQ(QImage(path(u"c.png"_s)).width(), 650);
    const auto svg = read(path(u"c.svg"_s));
    EXPECT_THAT(svg, testing::AllOf(HasSubstr("stroke-dasharray"), HasSubstr("163 GB/s"),
                                    HasSubstr("bryananthonio.com"), Not(HasSubstr("<image"))));
    EXPECT_EQ(run(u"rsvg-convert c.svg -o seen.png"_s).status, 0);
    EXPECT_THAT(run(u"pdftotext c.pdf -"_s).out, HasSubstr("4.02 ms"));
    EXPECT_EQ(split(run(u"pdfimages -list c.pdf"_s).out, '\n').size(), 3);
    EXPECT_THAT(run(u"tokenline --export missing/c.png"_s).error, HasSubstr("cannot be written"));
}

TEST_F(CommandLine, CalibrationRecoversASlowerDevice)
{
    std::string table = "kind,source,device,model,quant,context,measured_tps\n";
    for (const auto& [source, device] : {std::pair("a", "rtx-3090"), {"b", "rtx-3090"}, {"c", "rtx-4090"}})
        for (const auto& [model, gigabytes] :
             {std::pair("llama-3.1-8b", 7.97), {"qwen3-14b", 14.86}, {"llama-3.2-3b", 3.41}})
            table += joined({"dense", source, device, model, "Q8_0", "0", plainNumber(600 / gigabytes)}, ",") + '\n';
    write(u"runs.csv"_s, table);
    const auto result = run(u"tokenline-calibrate runs.csv --output ."_s);
    EXPECT_THAT(result.out, HasSubstr("| One stream | 0 |  |  | 9 |"));

    Knowledge refitted{builtinKnowledge().catalogue,
                       std::make_shared<const Calibration>(readCalibration(read(path(u"calibration.json"_s))).value())};
    const auto scenario = resolve(Inputs()
                                      .set(Field::Device, "rtx-3090")
                                      .set(Field::Model, "llama-3.1-8b")
                                      .set(Field::Quant, "Q8_0")
                                      .set(Field::Context, 0),
                                  refitted);
    EXPECT_NEAR(estimate(*scenario).expected->tps() / (600 / 7.97), 1, 0.1);
}

TEST_F(CommandLine, APickThatDoesNotThinkIsStartedSo)
{
    const auto advice = Json::parse(run(u"tokenline-cli advise --json --device rtx-4090 --model qwen3-32b"_s).out);
    std::set<bool> modes;
    for (const auto& pick : advice["picks"]) {
        const bool thinks = pick["inputs"]["thinking"] == "on";
        EXPECT_NE(containsText(pick["command"].get<std::string>(), "--reasoning off"), thinks);
        modes.insert(thinks);
    }
    EXPECT_EQ(modes.size(), 2);
}

} // namespace tokenline::test
