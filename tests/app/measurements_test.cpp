#include "tests/app/recorded_ollama.h"

#include "app/common/store.h"
#include "app/gui/view/view.h"
#include "app/probes/ollama.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QMimeData>
#include <QTableView>

namespace tokenline::test {

class Measurements : public WithWindow {
protected:
    Measurements() { press(Qt::CTRL | Qt::Key_4); }

    void drop(const QString& file)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file)});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(m_window.get(), &enter);
        QApplication::sendEvent(m_window.get(), &release);
        finishJobs();
    }
    void finishJobs()
    {
        settle();
        EXPECT_TRUE(QTest::qWaitFor([this] { return m_window->findChild<QObject*>(u"task"_s) == nullptr; }, 500'000));
    }
    void paste(const QString& text)
    {
        QApplication::clipboard()->setText(text);
        click(u"Paste"_s);
        finishJobs();
        // An answer to the preview starts the reading again.
        finishJobs();
    }
    static void confirm(QWidget* dialog) { qobject_cast<QDialog*>(dialog)->accept(); }
    static QAbstractItemModel& runs() { return *find<QTableView>(u"runs"_s)->model(); }
};

TEST_F(Measurements, EverySampleGivesItsExpectedRows)
{
    const auto expected = Json::parse(read(fixture(u"samples/expected.json"_s)))["samples"];
    for (const auto& item : expected.items()) {
        if (QFileInfo(fixture(u"samples/"_s + qs(item.key()))).isDir())
            continue;
        const auto rows = Json::parse(
            run(u"tokenline-cli import --json \"%1\""_s.arg(fixture(u"samples/"_s + qs(item.key())))).out)["rows"];
        ASSERT_EQ(rows.size(), item.value()["rows"].size()) << item.key();
        for (std::size_t i = 0; const auto& wanted : item.value()["rows"]) {
            EXPECT_NEAR(rows[i]["tps"].get<double>() / wanted["tokens_per_s"].get<double>(), 1, 0.001) << item.key();
            EXPECT_EQ(rows[i]["weights_bytes"], wanted["model_bytes"]) << item.key();
            EXPECT_EQ(rows[i++]["context"], wanted["depth"]) << item.key();
        }
    }
}

TEST_F(Measurements, TheCommandLineFitsATable)
{
    const auto fit = Json::parse(
        run(u"tokenline-cli fit --json --bandwidth-gbps 150 \"%1\""_s.arg(fixture(u"m2-pro-pytorch.csv"_s))).out);
    EXPECT_NEAR(fit["bandwidth_gbps"], 163.3, 0.05);
    EXPECT_NEAR(fit["fixed_ms"], 4.02, 0.005);
    EXPECT_THAT(fit["warnings"][0].get<std::string>(), HasSubstr("more than the peak"));
    write(u"names.csv"_s, "model,tps\na,100\nb,50\n");
    EXPECT_THAT(run(u"tokenline-cli fit names.csv"_s).error, HasSubstr("need their model: 2"));
    EXPECT_NEAR(
        Json::parse(
            run(u"tokenline-cli fit names.csv --read-size a=1GB --read-size b=3GB --json"_s).out)["bandwidth_gbps"],
        200, 1e-6);
}

TEST_F(Measurements, TheCommandLineSaysWhatItCannotReadAndTakesAnswers)
{
    write(u"prose.txt"_s, "Nothing here.\n");
    EXPECT_EQ(run(u"tokenline-cli import prose.txt"_s).status, 1);
    write(u"t.csv"_s, "model,size,tok/s\na,1,100\nb,3,50\n");
    const auto asked = run(u"tokenline-cli import t.csv"_s);
    EXPECT_EQ(asked.status, 1);
    EXPECT_THAT(asked.error, testing::AllOf(HasSubstr("“size” has no unit"), HasSubstr("--column \"size=size:GB\"")));
    EXPECT_THAT(run(u"tokenline-cli import t.csv --column sise=size:GB"_s).error, HasSubstr("Did you mean: size"));

    const auto bandwidth = [&](const QString& flags) {
        return Json::parse(run(u"tokenline-cli fit --json t.csv "_s + flags).out)["bandwidth_gbps"].get<double>();
    };
    EXPECT_NEAR(bandwidth(u"--column 2=size:GiB"_s), 214.7, 0.1);
    EXPECT_EQ(run(u"tokenline-cli import t.csv"_s).status, 1);
    EXPECT_NEAR(bandwidth(u"--column Size=size:GB --remember"_s), 200, 1e-6);
    EXPECT_NEAR(bandwidth({}), 200, 1e-6);
}

TEST_F(Measurements, TheCommandLineListsOtherRunsAndFitsEachSet)
{
    write(u"class.csv"_s,
          "student,model,GB,pp t/s,tg t/s\nAna,a,1,900,100\nAna,b,3,400,50\nBen,a,1,300,50\nBen,b,3,99,25\n");
    const auto listed = Json::parse(run(u"tokenline-cli import --json class.csv"_s).out);
    EXPECT_EQ(listed["other_runs"][2]["kind"], "prefill");
    EXPECT_EQ(listed["other_runs"][2]["tps"], 300);
    EXPECT_EQ(listed["sets"][listed["rows"][2]["set"].get<std::size_t>()]["name"], "Ben");
    const auto fitted = Json::parse(run(u"tokenline-cli fit --json class.csv"_s).out)["sets"];
    EXPECT_NEAR(fitted.at(0)["bandwidth_gbps"], 200, 1e-6);
    EXPECT_NEAR(fitted.at(1)["bandwidth_gbps"], 100, 1e-6);
}

TEST_F(Measurements, ATableInDoubtIsPreviewedOnceAndCanBeShownAgain)
{
    const auto answerSize = [](const QString& answer) {
        whenDialogOpens([answer](QWidget* dialog) {
            auto* choice = find<QComboBox>(u"column_2"_s);
            choice->setCurrentText(u"File size"_s);
            EXPECT_FALSE(find<QPushButton>(u"OK"_s)->isEnabled());
            choice->setCurrentText(answer);
            EXPECT_THAT(utf8(find<QLabel>(u"column_outcome"_s)->text()), HasSubstr("The first run is at 100"));
            confirm(dialog);
        });
    };
    const QString header = u"model,size,tok/s\n"_s;
    answerSize(u"File size (GB)"_s);
    paste(header + u"a,1,100\nb,3,50\n"_s);
    EXPECT_EQ(words(u"fitted_bandwidth"_s), "200 GB/s");
    paste(header + u"c,5,33\n"_s);
    EXPECT_EQ(runs().index(2, 1).data().toString(), u"5.00"_s);
    EXPECT_THAT(words(u"notice"_s), HasSubstr("as you said"));

    find<QCheckBox>(u"Show a table's columns first"_s)->click();
    answerSize(u"File size (MB)"_s);
    paste(header + u"d,700,100\n"_s);
    EXPECT_EQ(runs().index(3, 1).data().toString(), u"0.700"_s);
}

TEST_F(Measurements, EachMachineGetsASetThatKeepsItsOtherRuns)
{
    paste(u"GPU,model,GB,pp t/s,tg t/s\nRTX 3090,a,1,900,100\nRTX 3090,b,3,400,50\nRTX 4090,a,1,300,50\n"_s);
    EXPECT_THAT(words(u"notice"_s), HasSubstr("one for each student or device: 2"));
    press(QKeySequence::Undo);
    EXPECT_TRUE(loadLibrary()->sets.empty());
    press(QKeySequence::Redo);
    paste(u"GPU,model,GB,tg t/s\nRTX 3070,a,1,70\n"_s);
    EXPECT_EQ(loadLibrary()->sets.size(), 3);

    restart();
    press(Qt::CTRL | Qt::Key_4);
    m_session->set(Field::Set, m_session->state().own.sets.at(0)->id);
    whenDialogOpens([](QWidget* dialog) {
        auto* table = find<QTableView>(u"other_runs"_s);
        EXPECT_EQ(table->model()->index(1, 2).data().toString(), u"400.0"_s);
        table->selectRow(0);
        find<QPushButton>(u"Remove"_s, dialog)->click();
        confirm(dialog);
    });
    click(u"show_other_runs"_s);
    const auto stored = loadLibrary()->sets.at(0);
    ASSERT_EQ(stored->otherRuns.size(), 1);
    EXPECT_EQ(inputsOf(stored->otherRuns[0]).text(Field::Device), "rtx-3090");
}

TEST_F(Measurements, UntickingAPointPredictsItFromTheRest)
{
    const QAbstractItemModelTester tester(&runs(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    auto* table = find<QTableView>(u"runs"_s);
    table->setCurrentIndex(runs().index(11, 2));
    QTest::keyClick(table, Qt::Key_Space);
    EXPECT_EQ(runs().index(11, 4).data().toString(), u"46.2"_s);
    EXPECT_EQ(spec().points.at(0).points.size(), 11);
    press(QKeySequence::Undo);
    EXPECT_EQ(spec().points.at(0).points.size(), 12);
    EXPECT_TRUE(loadLibrary()->sets.empty());
}

TEST_F(Measurements, ADroppedSetIsKeptAndDrivesTheCalculator)
{
    drop(fixture(u"samples/llama-bench-pasted-stderr.md"_s));
    EXPECT_THAT(words(u"notice"_s),
                HasSubstr("Runs added: 4. Prompt, batch and speculative runs kept beside them: 4."));
    EXPECT_EQ(words(u"fitted_bandwidth"_s), "40.5 GB/s");
    pick(u"measured_on"_s, u"dual ddr4 3200"_s);
    restart();
    click(u"Fitted line and rows"_s);
    pick(u"set"_s, u"pasted"_s);
    EXPECT_EQ(m_session->inputs().text(Field::Device), "ddr4-3200-x2");
    EXPECT_THAT(speeds(), HasSubstr("Fitted (llama.cpp): 7.7"));
}

TEST_F(Measurements, AsksForAMissingSizeAndTakesTypedRuns)
{
    QApplication::clipboard()->setText(qs(read(fixture(u"samples/ollama-run-verbose.txt"_s))));
    click(u"Paste"_s);
    finishJobs();
    EXPECT_THAT(words(u"fit_warnings"_s), HasSubstr("does not give its size"));
    whenDialogOpens([](QWidget* dialog) {
        pick(u"model"_s, u"llama 3.2 1b"_s);
        confirm(dialog);
    });
    click(u"Choose their model…"_s);
    EXPECT_EQ(runs().index(0, 1).data().toString(), u"0.801"_s);
    EXPECT_THAT(words(u"fit_warnings"_s), HasSubstr("at least two runs"));
    type(u"run_size"_s, u"4,8"_s);
    type(u"run_pace"_s, u"51.67 ms"_s);
    EXPECT_EQ(words(u"fitted_bandwidth"_s), "100 GB/s");
}

TEST_F(Measurements, OpensAModelFileAndTheOllamaStore)
{
    drop(fixture(u"samples/tiny-moe-tied.gguf"_s));
    EXPECT_EQ(calculation().estimate.weightsRead.value, 103680);
    EXPECT_EQ(loadLibrary()->presets.models.at(0)->name, "tiny-moe-tied");

    write(u"store/manifests/registry.ollama.ai/library/rand/1b"_s,
          read(fixture(u"samples/ollama-store-manifest.json"_s)));
    write(u"store/blobs/sha256-4b297afa7345f13082d7c3d3da7d4300c6330b304365c377c5a6de047704c165"_s,
          read(fixture(u"samples/tiny.gguf"_s)));
    for (const auto& command : {u"inspect rand:1b"_s, u"estimate --device rtx-4090 --model rand:1b"_s})
        EXPECT_EQ(
            Json::parse(
                run(u"tokenline-cli --json "_s + command, {u"OLLAMA_MODELS="_s + path(u"store"_s)}).out)["model_bytes"],
            123136);
}

TEST_F(Measurements, TimesOllamaAndExplainsWhatGoesWrong)
{
    RecordedOllama server;
    server.partlyOnGpu = "rand-small:latest";
    whenDialogOpens(confirm);
    click(u"Time Ollama's models…"_s);
    finishJobs();
    EXPECT_EQ(runs().rowCount(), 3);
    EXPECT_EQ(spec().lines.size(), 1);
    EXPECT_EQ(server.unloaded.size(), 4);
    EXPECT_THAT(words(u"notice"_s), testing::AllOf(HasSubstr("rand-small:latest: It ran partly on the CPU"),
                                                   HasSubstr("unexpectedly stopped")));

    server.stallsOn = "rand-moe:latest";
    EXPECT_EQ(Ollama({.timeoutMs = 1500}, [](double) { return true; }).time(u"rand-moe:latest"_s).error().fault,
              Fault::TimedOut);
    EXPECT_EQ(Ollama({}, [](double) { return false; }).time(u"rand-moe:latest"_s).error().fault, Fault::Cancelled);
    server.close();
    EXPECT_THAT(run(u"tokenline-cli measure ollama"_s).error, HasSubstr("No Ollama answers at http://127.0.0.1"));
}

TEST_F(Measurements, TimesOnlyPlainGenerationOnAnyOllama)
{
    RecordedOllama server;
    server.addedModels = {
        {{"name", "embed:latest"}, {"size", 3e8}, {"capabilities", {"embedding"}}},
        {{"name", "hub.local:5000/Me/Qwen3-8B:mlx"}, {"size", 4.6e9}, {"capabilities", {"completion"}}}};
    server.mlxModel = "hub.local:5000/Me/Qwen3-8B:mlx";
    server.embedsSecretly = "rand-small:latest";
    Ollama ollama({.runs = 1, .catalogue = m_session->workspace().catalogue()}, [](double) { return true; });
    const auto stored = ollama.localModels().value();
    EXPECT_FALSE(stored.contains(u"embed:latest"_s));
    EXPECT_EQ(storedName(u"RAND-moe"_s, stored), u"rand-moe:latest"_s);

    std::vector<Measurement> points;
    const auto problems =
        ollama.timeAll({u"rand-small:latest"_s, storedName(u"hub.local:5000/me/qwen3-8b:MLX"_s, stored)},
                       [&](const Measurement& point) { points.push_back(point); });
    EXPECT_THAT(utf8(problems.join(u' ')), HasSubstr("rand-small:latest: It does not generate text"));
    ASSERT_EQ(points.size(), 1);
    EXPECT_EQ(points[0].setup, "Ollama, MLX engine, GPU");
    EXPECT_NEAR(points[0].readBytes / 4.6e9, 0.93, 0.03);
    EXPECT_NEAR(points[0].tps(), 47 / 1.35, 0.01);
}

TEST_F(Measurements, ARealOllamaGivesALine)
{
    if (!qEnvironmentVariableIsSet("TOKENLINE_REAL_OLLAMA"))
        GTEST_SKIP() << "tests/real_ollama.sh runs this.";
    whenDialogOpens(confirm);
    click(u"Time Ollama's models…"_s);
    finishJobs();
    EXPECT_EQ(runs().rowCount(), 3);
    ASSERT_EQ(spec().lines.size(), 1);
    std::cout << utf8(m_window->view().resultText());
}

TEST(OllamaAddress, FollowsOllamasRules)
{
    const std::map<QString, QString> cases{{{}, u"http://127.0.0.1:11434"_s},
                                           {u"0.0.0.0"_s, u"http://127.0.0.1:11434"_s},
                                           {u":99"_s, u"http://127.0.0.1:99"_s},
                                           {u"::1"_s, u"http://[::1]:11434"_s},
                                           {u"https://localhost/llm/"_s, u"https://localhost/llm"_s}};
    for (const auto& [host, address] : cases)
        EXPECT_EQ(ollamaAddress(host).toString(), address);
}

} // namespace tokenline::test
