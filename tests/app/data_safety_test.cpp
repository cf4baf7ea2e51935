#include "tests/app/support.h"

#include "app/common/files.h"
#include "app/common/listing_words.h"
#include "app/common/store.h"
#include "app/gui/measurements/set_edits.h"
#include "app/gui/report/report.h"
#include "app/gui/session/recovery.h"
#include "app/probes/named_models.h"

#include <QComboBox>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace tokenline::test {

class DataSafety : public WithWindow {
protected:
    void setPrice(Session& session, const std::string& key, double price)
    {
        session.change({}, [&](State& state) { state.own.prices[key] = price; });
    }
};

TEST_F(DataSafety, FormatOneOpensWhole)
{
    for (const auto& name : {u"library.json"_s, u"settings.ini"_s})
        write(u"data/"_s + name, read(fixture(u"format-1/data/"_s + name)));
    restart();
    EXPECT_EQ(Settings::load().theme, ThemeChoice::Dark);
    EXPECT_EQ(m_session->state().own.prices.at("EUR apple-m4-max-40c@64"), 3100);
    EXPECT_EQ(m_session->state().own.sets.at(0)->points.size(), 3);
    EXPECT_THAT(run(u"tokenline-cli estimate --device my-box --model my-model --context 0"_s).out,
                HasSubstr("= 100 tokens/s"));

    m_window->open(fixture(u"format-1/shopping.tokenline"_s));
    EXPECT_NEAR(calculation().estimate.ceilingTps(), 398.8, 0.1);
    EXPECT_DOUBLE_EQ(calculation().fittedLine->bandwidth / gigabytePerSecond, 800);
    EXPECT_EQ(m_session->workspace().library().prices.at("USD rtx-3090"), 700);
    EXPECT_EQ(m_session->document().scenes.at(0).controls, std::vector{Field::Context});
    EXPECT_THAT(words(u"notice"_s), HasSubstr("was saved with an expected speed of 110"));
}

TEST_F(DataSafety, TwoRunningCopiesKeepEachOthersWork)
{
    createSet(*m_session, {.name = "shared"});
    Session other({m_session->document(), loadLibrary().value()}, Session::Storage::UserLibrary);
    setPrice(*m_session, "USD a", 1);
    setPrice(other, "USD b", 2);
    addRuns(*m_session, {{.points = {{"mine", 10, 1e9}}}}, {});
    addRuns(other, {{.points = {{"theirs", 20, 2e9}}}}, {});
    const auto stored = loadLibrary().value();
    EXPECT_EQ(stored.prices.size(), 2);
    ASSERT_EQ(stored.sets.size(), 2);
    EXPECT_NE(stored.sets[0]->points.at(0).label, stored.sets[1]->points.at(0).label);
}

TEST_F(DataSafety, DamagedDataIsNeverOverwrittenAndDamagedSettingsDoNoHarm)
{
    const std::string damaged = R"({"format": "tokenline-library", "version": 1, "library": {"pri)";
    write(u"data/library.json"_s, damaged);
    write(u"data/settings.ini"_s, "\x01[[[\ntheme=\xff\ngeometry=@ByteArray(");
    setPrice(*m_session, "USD a", 1);
    EXPECT_THAT(words(u"trouble"_s), HasSubstr("could not be kept"));
    EXPECT_EQ(read(path(u"data/library.json"_s)), damaged);
    EXPECT_EQ(Settings::load().theme, ThemeChoice::System);

    QFile::remove(path(u"data/library.json"_s));
    setPrice(*m_session, "USD b", 2);
    EXPECT_EQ(loadLibrary()->prices.size(), 2);
}

TEST_F(DataSafety, UnsavedWorkIsOfferedBackAfterAKill)
{
    QProcess victim;
    victim.start(u"" PROGRAM_DIR "/tokenline"_s, {u"--device"_s, u"rtx-5090"_s});
    const QDir folder(path(u"data/recovery"_s), u"*.tokenline"_s);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !folder.entryList({u"*.tokenline"_s}, QDir::Files).isEmpty(); }, 60'000));
    Recovery recovery(*m_session);
    recovery.offerOrphan(m_window.get());
    EXPECT_FALSE(m_session->isModified()) << "Work of a running copy is not on offer.";

    victim.kill();
    victim.waitForFinished();
    whenDialogOpens([](QWidget* dialog) { qobject_cast<QMessageBox*>(dialog)->button(QMessageBox::Yes)->click(); });
    recovery.offerOrphan(m_window.get());
    EXPECT_EQ(m_session->inputs().text(Field::Device), "rtx-5090");
    EXPECT_TRUE(m_session->isModified());
}

#ifdef Q_OS_LINUX
TEST_F(DataSafety, AFailedOrKilledSaveLeavesTheOldFilesWhole)
{
    const QString document = path(u"d.tokenline"_s);
    setPrice(*m_session, "USD a", 1);
    ASSERT_TRUE(m_session->save(document));
    const auto before = read(document) + read(path(u"data/library.json"_s));
    m_session->set(Field::Context, 9);
    const auto saveBoth = [&] {
        const Library more{
            .sets = {std::make_shared<const MeasurementSet>(MeasurementSet{"new", std::string(999, 'x')})}};
        const bool wasSaved = m_session->save(document).has_value();
        _exit(wasSaved || storeChange({}, more) ? 0 : 7);
    };
    const auto limitFiles = [] {
        const rlimit limit{300, 300};
        setrlimit(RLIMIT_FSIZE, &limit);
    };
    // Past a limit on file size a write kills the process or, with the signal ignored, fails as on a full disk.
    EXPECT_EXIT((limitFiles(), saveBoth()), testing::KilledBySignal(SIGXFSZ), "");
    EXPECT_EXIT((limitFiles(), std::signal(SIGXFSZ, SIG_IGN), saveBoth()), testing::ExitedWithCode(7), "");
    // Root may write anywhere, so the read-only folder is tried as nobody.
    const auto readOnly = QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther;
    for (const auto& name : {u"data"_s, u"."_s})
        QFile::setPermissions(path(name), readOnly);
    EXPECT_EXIT((geteuid() == 0 && setuid(65534) != 0 ? _exit(1) : saveBoth()), testing::ExitedWithCode(7), "");
    for (const auto& name : {u"."_s, u"data"_s})
        QFile::setPermissions(path(name), readOnly | QFile::WriteOwner);
    EXPECT_EQ(read(document) + read(path(u"data/library.json"_s)), before);
}
#endif

TEST_F(DataSafety, FormatTwoOpensWhole)
{
    write(u"data/library.json"_s, read(fixture(u"format-2/data/library.json"_s)));
    restart();
    const auto& own = m_session->state().own;
    EXPECT_EQ(own.presets.machines.at(0)->host.ram, "DDR4-3200 x2");
    EXPECT_EQ(own.rivalPrices.at("EUR rtx-3090"), std::vector{700.0});
    EXPECT_THAT(run(u"tokenline-cli estimate --machine my-machine --model qwen3-8b"_s).out,
                HasSubstr("6 cores · 32 GiB DDR4-3200 · Windows"));

    m_window->open(fixture(u"format-2/agent.tokenline"_s));
    const auto& [setUp, job] = calculation().scenario;
    EXPECT_EQ(setUp.rig->machine.cards, (std::vector<Cards>{{"rtx-3090", 1, 24, 936}, {{}, 1, 20, 500}}));
    EXPECT_EQ(setUp.settings.microBatch, 1024);
    EXPECT_EQ(job.depth, 20'000);
    EXPECT_EQ(m_session->inputs().text(Field::Title), "Kept for good");
    EXPECT_EQ(m_session->inputs().list(Field::Shortlist).size(), 2);
    EXPECT_EQ(calculation().measured->set->points.size(), 2);
    EXPECT_EQ(m_session->document().scenes.at(0).controls, std::vector{Field::Depth});
}

TEST_F(DataSafety, AFormatOneSetUpThatIsNowRefusedOpensAndSaysWhy)
{
    m_window->open(write(u"old.tokenline"_s, R"({"format": "tokenline", "version": 1, "carried": {}, "inputs":
        {"device": "rtx-3090", "model": "qwen3-8b", "runtime": "vllm", "kv_type": "q4_0"}})"));
    EXPECT_EQ(m_session->inputs().text(Field::KvType), "q4_0");
    EXPECT_THAT(words(u"cautions"_s), HasSubstr("keep an f16 or fp8 cache"));
    EXPECT_THAT(speeds(), HasSubstr("Expected (vLLM)"));
}

TEST_F(DataSafety, AFailedWriteStaysInSightAndQuittingAsks)
{
    write(u"data/library.json"_s, "damaged");
    write(u"data/recovery"_s, "a file, where the folder should be");
    const Recovery recovery(*m_session);
    Q_EMIT m_session->noticed(addRuns(*m_session, {{.points = {{"only here", 10, 1e9}}}}, u"Precious"_s));
    m_session->set(Field::Context, 999);
    ASSERT_TRUE(QTest::qWaitFor([&] { return m_session->troubles().contains(u"crash"); }));
    EXPECT_THAT(words(u"trouble"_s),
                testing::AllOf(HasSubstr("could not be kept"), HasSubstr("not safe from a crash")));

    m_session->replaceDocument(startingDocument());
    const auto answer = [](QMessageBox::StandardButton choice, const std::function<void()>& then = {}) {
        whenDialogOpens([choice, then](QWidget* dialog) {
            if (then)
                then();
            qobject_cast<QMessageBox*>(dialog)->button(choice)->click();
        });
    };
    answer(QMessageBox::Cancel);
    EXPECT_FALSE(m_window->close());
    answer(QMessageBox::Save, [this] { answerWithPath(path(u"rescued"_s)); });
    EXPECT_TRUE(m_window->close());
    EXPECT_EQ(loadDocument(path(u"rescued.tokenline"_s)).value().carried.sets.back()->points.at(0).label, "only here");
}

TEST_F(DataSafety, TwoCopiesThatChangeOnePriceKeepBoth)
{
    Session other({m_session->document(), loadLibrary().value()}, Session::Storage::UserLibrary);
    setPrice(other, "USD rtx-3090", 700);
    setPrice(*m_session, "USD rtx-3090", 650);
    EXPECT_THAT(words(u"notice"_s), HasSubstr("Both versions are kept"));
    EXPECT_THAT(run(u"tokenline-cli compare --model qwen3-8b"_s).out, HasSubstr("yours; also 700"));
}

TEST_F(DataSafety, ADocumentsCopyNeverHidesNewerRuns)
{
    addRuns(*m_session, {{.points = {{"first", 10, 1e9}}}}, u"Desk"_s);
    ASSERT_TRUE(m_session->save(path(u"d.tokenline"_s)));
    restart();
    m_window->open(path(u"d.tokenline"_s));
    addRuns(*m_session, {{.points = {{"second", 20, 2e9}}}}, {});
    EXPECT_EQ(calculation().measured->set->points.size(), 2);

    restart();
    m_window->open(path(u"d.tokenline"_s));
    EXPECT_THAT(words(u"notice"_s), HasSubstr("its own version of “Desk”"));
    chooseTab(u"views"_s, 3);
    EXPECT_EQ(find<QComboBox>(u"set"_s)->currentText(), u"Desk (the document's)"_s);
    pick(u"set"_s, u"desk"_s);
    EXPECT_EQ(calculation().measured->set->points.size(), 2);

    // The copy that is no longer chosen leaves the file, but is not lost.
    ASSERT_TRUE(m_session->save(path(u"d.tokenline"_s)));
    EXPECT_EQ(loadDocument(path(u"d.tokenline"_s))->carried.sets.size(), 1);
    EXPECT_EQ(loadLibrary()->sets.size(), 2);
}

TEST_F(DataSafety, AFriendsMachineAndPriceStayTheirs)
{
    setPrice(*m_session, "USD rtx-3090", 650);
    m_window->open(fixture(u"format-2/agent.tokenline"_s));
    EXPECT_TRUE(find<QComboBox>(u"device"_s)->currentText().endsWith(u"(the document's)"));
    EXPECT_FALSE(m_session->workspace().catalogue().hasMachine(myMachineId));
    const auto price = m_session->workspace().prices({}).of("rtx-3090").value();
    EXPECT_EQ(priceBasisText(price), u"document's; yours 650"_s);
}

TEST_F(DataSafety, DocumentsAndReportsCarryOnlyWhatIsInUse)
{
    setPrice(*m_session, "USD rtx-3090", 651);
    setPrice(*m_session, "USD rtx-5090", 4321);
    createSet(*m_session, {.name = "Private runs"});
    const QString model = write(u"secret-folder/tiny.gguf"_s, read(fixture(u"samples/tiny.gguf"_s)));
    auto named = Inputs().set(Field::Model, utf8(model));
    m_session->change({}, [&](State& state) {
        state.document.carried.add({NamedModels().presetsFor(named, m_session->workspace().catalogue()).value()});
        state.document.inputs.overlay(named).clear({Field::Set}).set(Field::Shortlist, "rtx-3090*2");
    });
    ASSERT_TRUE(m_session->save(path(u"d.tokenline"_s)));
    ASSERT_TRUE(writePaper(reportOf(*m_session), path(u"r.pdf"_s)));
    for (const auto& text : {read(path(u"d.tokenline"_s)), run(u"pdftotext r.pdf -"_s).out})
        EXPECT_THAT(text, testing::AllOf(HasSubstr("tiny"), Not(HasSubstr("secret-folder")), Not(HasSubstr("Private")),
                                         Not(HasSubstr("4321")), Not(HasSubstr("rtx-5090"))));
    const double ceiling = calculation().estimate.ceilingTps();
    m_window->open(path(u"d.tokenline"_s));
    EXPECT_EQ(calculation().estimate.ceilingTps(), ceiling);
    EXPECT_EQ(m_session->document().carried.prices.size(), 0);
    EXPECT_EQ(loadDocument(path(u"d.tokenline"_s))->carried.prices, (Prices{{"USD rtx-3090", 651}}));
}

TEST_F(DataSafety, ControlCharactersNeverReachMarkup)
{
    m_session->set(Field::Title, "a\x01"
                                 "b\x1b"
                                 "c\xef\xbf\xbf");
    createSet(*m_session, {.name = "d\x02", .points = {{"e\x03", 10, 1e9}, {"f", 20, 3e9}}});
    ASSERT_TRUE(exportChart(ChartKind::Size, *m_session, path(u"c.svg"_s)));
    EXPECT_EQ(run(u"rsvg-convert c.svg -o c.png"_s).status, 0);
    ASSERT_TRUE(writePaper(reportOf(*m_session), path(u"r.html"_s)));
    EXPECT_EQ(read(path(u"r.html"_s)).find_first_of("\x01\x02\x03\x1b"), std::string::npos);
}

TEST_F(DataSafety, LimitsAndMisspellingsAreNamed)
{
    QStringList keys;
    for (int count = 1; count <= 17; ++count)
        keys << u"rtx-3090*%1"_s.arg(count);
    EXPECT_THAT(run(u"tokenline-cli compare --model qwen3-8b --shortlist "_s + keys.join(u',')).error,
                HasSubstr("limit of 16"));

    Document crowded = startingDocument();
    crowded.scenes.resize(maxScenes + 1);
    EXPECT_EQ(readDocument(writeDocument(crowded)).error().fault, Fault::TooLarge);

    const auto errorWith = [this](const std::string& member) {
        write(u"data/library.json"_s,
              R"({"format": "tokenline-library", "version": 2, "library": {"presets": {"devices":
            [{"id": "mine", "bandwidthGbps": 900, "backends": ["cuda"], )" +
                  member + "}]}}}");
        return run(u"tokenline-cli devices mine"_s).error;
    };
    EXPECT_THAT(errorWith(R"("memoryType": "gddr6x")"), HasSubstr("“gddr6x” is unknown. Did you mean: GDDR6X"));
    EXPECT_THAT(errorWith(R"("memoryGiB": [24])"), HasSubstr("Did you mean: memoryGib"));
}

} // namespace tokenline::test
