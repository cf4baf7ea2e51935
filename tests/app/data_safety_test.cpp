#include "tests/app/support.h"

#include "app/common/files.h"
#include "app/common/store.h"
#include "app/gui/measurements/set_edits.h"
#include "app/gui/session/recovery.h"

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
    addPoints(*m_session, {{"mine", 10, 1e9}}, {}, {});
    addPoints(other, {{"theirs", 20, 2e9}}, {}, {});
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
    EXPECT_THAT(words(u"notice"_s), HasSubstr("could not be kept"));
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

} // namespace tokenline::test
