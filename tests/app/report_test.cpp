#include "tests/app/support.h"

#include "app/common/language.h"
#include "app/gui/report/chart_export.h"
#include "core/base/json.h"

#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QTabBar>

namespace tokenline::test {

class Reports : public WithWindow {
protected:
    static constexpr auto awkward = R"(<img src=x> & "Q4 <8GB")";

    Reports()
    {
        const MeasurementSet set{
            .id = "s", .name = awkward, .points = {{"=SUM(A1)", 10, 1e9}, {awkward, 20, 3e9}, {"a|b", 31, 5e9}}};
        m_session->change({}, [&](State& state) {
            state.document.carried.sets = {std::make_shared<const MeasurementSet>(set)};
            state.document.inputs.set(Field::Set, "s")
                .set(Field::Title, awkward)
                .set(Field::Shortlist, "rtx-3090*2,rtx-4090")
                .set(Field::ChosenModels, "qwen3-8b,gpt-oss-20b")
                .set(Field::Tps, 30);
        });
        EXPECT_TRUE(m_session->save(path(u"d.tokenline"_s)));
    }
    ~Reports() override { applyLanguage(u"en"_s); }

    std::string exported(const QString& name, const QString& flags = {}, const QStringList& environment = {})
    {
        EXPECT_EQ(run(u"tokenline d.tokenline --export %1 %2"_s.arg(name, flags), environment).status, 0);
        return name.endsWith(u".pdf") ? run(u"pdftotext %1 -"_s.arg(name)).out : read(path(name));
    }
};

TEST_F(Reports, UsersTextComesOutLiterallyInEveryFormat)
{
    const std::string escaped = "&lt;img src=x&gt; &amp; &quot;Q4 &lt;8GB&quot;";
    EXPECT_THAT(exported(u"c.pdf"_s), HasSubstr(awkward));
    EXPECT_THAT(exported(u"r.pdf"_s, u"--report"_s), testing::StartsWith(awkward));
    EXPECT_THAT(exported(u"c.svg"_s), testing::AllOf(HasSubstr(escaped), Not(HasSubstr("<img"))));
    EXPECT_THAT(exported(u"r.html"_s), testing::AllOf(HasSubstr("<h1>" + escaped), Not(HasSubstr("<img src=x"))));
    EXPECT_THAT(exported(u"t.csv"_s, u"--chart measurements"_s),
                testing::AllOf(HasSubstr("\n'=SUM(A1),1,100,10,"), HasSubstr(R"("<img src=x> & ""Q4 <8GB""")")));
    EXPECT_THAT(exported(u"t.md"_s, u"--chart measurements"_s),
                testing::AllOf(HasSubstr(R"(\<img src=x\> \& "Q4 \<8GB")"), HasSubstr("a\\|b")));
    EXPECT_EQ(figureOf(ChartKind::Size, *m_session, m_session->inputs()).style.title, qs(awkward));
    EXPECT_NEAR(Json::parse(run(u"tokenline-cli fit t.csv --json"_s).out)["bandwidth_gbps"], 190.5, 0.1);
}

TEST_F(Reports, AReportHasEveryPartAndIsTheSameEachTime)
{
    const auto report = exported(u"r.html"_s);
    for (const auto* part : {"Inputs", "Generation speed", "Memory", "Charts", "Shortlist", "Measurements", "Method",
                             "Sources and version"})
        EXPECT_THAT(report, HasSubstr(std::string("<h2>") + part));
    EXPECT_EQ(exported(u"again.html"_s), report);
}

TEST_F(Reports, EveryChartKeepsItsTextInsideEverySize)
{
    for (const auto kind : allOf<ChartKind>()) {
        for (const auto size : allOf<FigureSize>()) {
            const auto figure =
                figureOf(kind, *m_session, Inputs().set(Field::Size, size).set(Field::Caption, "A caption."));
            ASSERT_FALSE(figure.spec.isEmpty()) << nameOf(kind);
            const auto layout = layOut(figure.spec, figure.style);
            for (const auto& block : layout.texts + placeNotes(figure.spec, figure.style, layout))
                EXPECT_TRUE(QRectF({}, figure.style.size).contains(block.area))
                    << nameOf(kind) << ' ' << nameOf(size) << ' ' << utf8(block.text);
        }
    }
}

TEST_F(Reports, FilesAndJsonDoNotDependOnTheLocale)
{
    QDir().mkpath(path(u"locales"_s));
    ASSERT_EQ(run(u"localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8"_s).status, 0);
    const QStringList german{u"LOCPATH="_s + path(u"locales"_s), u"LC_ALL=de_DE.UTF-8"_s};
    ASSERT_EQ(run(u"locale decimal_point"_s, german).out, ",\n");
    write(u"in.csv"_s, "device,params_b,bits\nrtx-4090,8.03,4.9\nrtx-4090,0,4\n");
    for (const auto& command : {u"tokenline-cli batch in.csv"_s,
                                u"tokenline-cli estimate --device rtx-4090 --params-b 70,6 --bits 4.9 --json"_s})
        EXPECT_EQ(run(command, german).out, run(command).out);
    EXPECT_EQ(exported(u"de.csv"_s, u"--chart value --language en"_s, german),
              exported(u"en.csv"_s, u"--chart value"_s));
    EXPECT_THAT(run(u"tokenline-cli estimate --bandwidth-gbps 200 --weights-bytes 4.9GB"_s, german).out,
                testing::AllOf(HasSubstr("40,8"), Not(HasSubstr("Ceiling"))));
}

TEST_F(Reports, TheLanguageChangesWithoutARestart)
{
    const auto inputs = m_session->inputs();
    for (auto* menu : m_window->menuBar()->findChildren<QMenu*>())
        for (auto* action : menu->actions())
            if (action->text().startsWith(u"Deutsch"))
                action->trigger();
    settle();
    EXPECT_EQ(find<QTabBar>(u"views"_s)->tabText(0), u"Kalkulator"_s);
    EXPECT_EQ(m_session->inputs(), inputs);
    EXPECT_EQ(Settings::load().language, u"de"_s);
    EXPECT_THAT(speeds(), Not(HasSubstr("Ceiling")));
}

} // namespace tokenline::test
