#include "tests/app/recorded_ollama.h"

#include "app/common/store.h"
#include "app/gui/view/view.h"
#include "app/probes/ollama.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QMimeData>
#include <QTableView>

namespace tokenline::test {

class Measurements : public WithWindow {
protected:
    Measurements() { press(Qt::CTRL | Qt::Key_3); }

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
    EXPECT_THAT(words(u"notice"_s), HasSubstr("Runs added: 4. Skipped 4: a prompt rate"));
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
