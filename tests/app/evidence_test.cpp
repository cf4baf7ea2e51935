#include "tests/app/support.h"

#include "core/base/json.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QLabel>

namespace tokenline::test {

using OwnRunsFlag = WithFolder;
using Believing = WithWindow;

TEST_F(OwnRunsFlag, AdjustsEveryCommandAndSaysSo)
{
    write(u"runs.csv"_s, "kind,device,model,context,measured_tps\ndense,rtx-3090,qwen3-8b,512,95\n"
                         "dense,rtx-3090,qwen3-14b,512,9000\n");
    const QString setUp = u" --device rtx-3090 --model qwen3-8b --context 512"_s;
    const QString own = u" --own-runs runs.csv"_s;
    const auto json = Json::parse(run(u"tokenline-cli estimate --json"_s + setUp + own).out);
    EXPECT_NEAR(json["expected_tps"].get<double>(), 95, 5);
    EXPECT_EQ(json["own_runs"]["generation"]["runs"], 1);
    EXPECT_THAT(run(u"tokenline-cli estimate"_s + setUp + own).out,
                testing::AllOf(HasSubstr("Adjusted by your runs (1) in “runs.csv”: speed −"),
                               HasSubstr("too fast to be true (1)")));
    write(u"in.csv"_s, "model\nqwen3-8b\n");
    EXPECT_THAT(run(u"tokenline-cli batch in.csv"_s + setUp + own).out, HasSubstr(json["expected_tps"].dump()));
    EXPECT_EQ(run(u"tokenline-cli check --tps 95"_s + setUp + own).out.find("Lower than usual"), std::string::npos);
    EXPECT_THAT(run(u"tokenline-cli check --tps 95"_s + setUp).out, HasSubstr("Lower than usual"));
    ASSERT_EQ(run(u"tokenline --export report.html"_s + setUp + own).status, 0);
    EXPECT_THAT(read(path(u"report.html"_s)), HasSubstr("Adjusted by your runs"));
}

TEST_F(OwnRunsFlag, TakesAnyImportableOutputForTheGivenMachine)
{
    write(u"bench.md"_s,
          "| model | size | params | backend | ngl | test | t/s |\n| --- | --: | --: | --- | --: | --: | --: |\n"
          "| qwen3 8B Q4_K - Medium | 4.68 GiB | 8.19 B | CUDA | 99 | pp512 | 3000.00 ± 9.00 |\n"
          "| qwen3 8B Q4_K - Medium | 4.68 GiB | 8.19 B | CUDA | 99 | tg128 | 110.00 ± 0.10 |\n");
    const QString command =
        u"tokenline-cli estimate --json --device rtx-3090 --model qwen3-8b --context 64 --own-runs "_s;
    const auto json = Json::parse(run(command + u"bench.md"_s).out);
    EXPECT_NEAR(json["expected_tps"].get<double>(), 110, 6);
    EXPECT_NEAR(json["prefill_tps"].get<double>(), 3000, 250);
    write(u"notes.txt"_s, "nothing here\n");
    const auto refused = run(command + u"notes.txt"_s);
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.error, HasSubstr("notes.txt"));
}

TEST_F(Believing, PastedRunsAdjustTheCalculatorUntilTheyAreUndone)
{
    pick(u"device"_s, u"rtx 3090"_s);
    pick(u"model"_s, u"qwen3 8b"_s);
    const double before = calculation().estimate.expected->tps();
    press(Qt::CTRL | Qt::Key_4);
    QApplication::clipboard()->setText(u"model,gpu,runtime,tokens/s\nQwen3 8B Q4_K_M,RTX 3090,llama.cpp,100\n"_s);
    click(u"Paste"_s);
    ASSERT_TRUE(QTest::qWaitFor([this] { return !m_session->state().own.sets.empty(); }));
    press(Qt::CTRL | Qt::Key_1);
    EXPECT_LT(calculation().estimate.expected->tps(), before * 0.9);
    EXPECT_THAT(words(u"adjustments"_s), HasSubstr("Adjusted by your runs (1)"));
    press(QKeySequence::Undo);
    EXPECT_EQ(calculation().estimate.expected->tps(), before);
}

TEST_F(Believing, ADrafterIsPickedAndTheNearestRunsHaveLinks)
{
    pick(u"device"_s, u"rtx 5090"_s);
    pick(u"model"_s, u"qwen3.8 27b"_s);
    click(u"Speculation"_s);
    pick(u"drafter"_s, u"mtp"_s);
    EXPECT_THAT(words(u"adjustments"_s), HasSubstr("times the plain speed"));
    EXPECT_THAT(words(u"cautions"_s), HasSubstr("Speculation beats it"));
    whenDialogOpens([](QWidget* dialog) {
        EXPECT_THAT(utf8(find<QLabel>(u"source"_s, dialog)->text()), HasSubstr("href=\"https://"));
        EXPECT_NO_THROW(find<QLabel>(u"llama.cpp (CUDA), MTP"_s, dialog));
        qobject_cast<QDialog*>(dialog)->reject();
    });
    click(u"Nearest runs…"_s);
    pick(u"model"_s, u"llama 3.1 8b"_s);
    EXPECT_FALSE(calculation().scenario.setUp.settings.draft);

    const auto json = Json::parse(run(u"tokenline-cli evidence --json --device rtx-4090 --model qwen3-8b"_s).out);
    EXPECT_EQ(json["rows"].at(0)["inputs"]["device"], "rtx-4090");
}

TEST_F(OwnRunsFlag, DoNotMakeASlowerPairAnUpgrade)
{
    write(u"runs.csv"_s, "device,model,measured_tps\nrtx-4090,qwen3-32b,30\n");
    const QString command =
        u"tokenline-cli advise --device rtx-4090 --model qwen3-32b --budget 500 --own-runs runs.csv"_s;
    EXPECT_THAT(run(command).out, testing::AllOf(HasSubstr("Today"), Not(HasSubstr("Add a card: RTX 3080"))));
}

TEST_F(OwnRunsFlag, ARunThatOthersContradictIsPointedOut)
{
    write(u"runs.csv"_s,
          "device,model,measured_tps\nrtx-4090,qwen3-8b,140\nrtx-4090,qwen3-14b,85\nrtx-4090,qwen3-32b,3\n");
    EXPECT_THAT(run(u"tokenline-cli estimate --device rtx-4090 --model qwen3-32b --own-runs runs.csv"_s).out,
                HasSubstr("far from all else (1) count for little"));
}

} // namespace tokenline::test
