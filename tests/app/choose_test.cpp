#include "tests/app/support.h"

#include "app/common/store.h"
#include "app/gui/figures/options_chart.h"
#include "core/base/json.h"

#include <QAbstractButton>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>

namespace tokenline::test {

class Choose : public WithWindow {
protected:
    Choose() { chooseTab(u"views"_s, 1); }

    Advice advice() const { return adviceOf(*m_session).value(); }
    OptionPtr best() const { return advice().picks.at(0).option; }
    Json json(const QString& arguments) const
    {
        return Json::parse(run(u"tokenline-cli %1 --json"_s.arg(arguments)).out);
    }
};

TEST_F(Choose, BuysForACodingAgentInEurosAndOpensThePick)
{
    m_session->set(Field::Job, JobKind::CodingAgent);
    type(u"budget"_s, u"4,000 EUR"_s);
    const auto pick = best();
    EXPECT_LE(pick->cost, 4000);
    EXPECT_LE(pick->candidate.ability.tier, Tier::Strong);
    EXPECT_THAT(utf8(find<QAbstractButton>(u"price"_s)->text()), HasSubstr("EUR"));
    EXPECT_THAT(words(u"dates"_s), HasSubstr("0.8684 EUR to the dollar"));
    EXPECT_EQ(chart().drawn().notes.size(), advice().picks.size());

    whenDialogOpens([](QWidget* dialog) {
        EXPECT_THAT(utf8(find<QLabel>(u"evidence"_s, dialog)->text()), HasSubstr("For code"));
        dialog->close();
    });
    click(u"tier"_s);
    drag(u"budget"_s, {-0.15}, [&] { EXPECT_LT(best()->cost, pick->cost); });
    m_session->undoStack().undo();
    click(u"Add to Compare"_s);
    EXPECT_EQ(m_session->inputs().list(Field::Shortlist).size(), 1);
    click(u"Open"_s);
    EXPECT_THAT(speeds(), HasSubstr("Expected"));
    EXPECT_EQ(calculation().estimate.expected->turn(), pick->expected().turn());
    chooseTab(u"views"_s, 1);
    EXPECT_EQ(best()->inputs, pick->inputs);
}

TEST_F(Choose, LeavesTheCalculatorAloneUntilAPickIsOpened)
{
    const auto before = calculation().estimate.expected->turn();
    type(u"budget"_s, u"900"_s);
    chooseTab(u"question"_s, 2);
    EXPECT_EQ(calculation().estimate.expected->turn(), before);
}

TEST_F(Choose, RunsAndUpgradesMyPc)
{
    chooseTab(u"question"_s, 1);
    pick(u"device"_s, u"3060 12"_s);
    type(u"host_ram"_s, u"DDR4-3200"_s);
    type(u"min_tps"_s, u"15"_s);
    EXPECT_THAT(words(u"why"_s), HasSubstr("No abler model reaches 15 tokens/s"));
    chooseTab(u"form"_s, 1);
    EXPECT_EQ(find<QTableView>(u"options"_s)->model()->index(0, 0).data().toString().toStdString(), words(u"pick"_s));

    chooseTab(u"question"_s, 2);
    type(u"budget"_s, u"900 EUR"_s);
    EXPECT_THAT(words(u"answer"_s), HasSubstr("Today, at its best"));
    EXPECT_GT(advice().gainOf(*best()), 0);
}

TEST_F(Choose, SaysWhichLimitBindsAndTakesTheWayOut)
{
    pick(u"model"_s, u"gpt-oss 120"_s);
    m_session->set(Field::Job, JobKind::TeamServer);
    EXPECT_THAT(words(u"answer"_s), HasSubstr("Speed is the limit"));
    click(u"way_out"_s);
    EXPECT_EQ(best()->cost, m_session->inputs().number(Field::Budget));
    EXPECT_GE(best()->expected().tps(), 15);
}

TEST_F(Choose, TakesTypedAndImportedPrices)
{
    m_session->set(Field::Job, JobKind::CodingAgent);
    const auto item = best()->bill.at(0).item;
    whenDialogOpens([](QWidget* dialog) {
        auto* table = find<QTableView>(u"prices"_s, dialog);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 0)).center());
        auto* editor = find<QLineEdit>({}, table->viewport());
        QTest::keyClicks(editor, u"99999"_s);
        QTest::keyClick(editor, Qt::Key_Return);
        settle();
        dialog->close();
    });
    click(u"price"_s);
    EXPECT_NE(best()->bill.at(0).item, item);
    EXPECT_EQ(loadLibrary()->prices.at("USD " + item), 99999);

    write(u"p.csv"_s, "name;price\r\nRTX 5090;1 200,00\r\n");
    EXPECT_THAT(run(u"tokenline-cli prices p.csv"_s).out, HasSubstr("Prices imported: 1."));
    EXPECT_EQ(json(u"advise --budget 2500 --job coding-agent"_s)["picks"][0]["inputs"]["device"], "rtx-5090");
}

TEST_F(Choose, LoadsNewerDataOnlyIfAllOfItIsSound)
{
    ASSERT_EQ(run(u"tokenline-cli data --write d.json"_s).status, 0);
    auto data = Json::parse(read(path(u"d.json"_s)));
    data["market"]["date"] = "2031-05";
    auto broken = data;
    broken["ratings"]["models"][0]["general"] = "high";
    write(u"broken.json"_s, broken.dump());
    EXPECT_EQ(run(u"tokenline-cli data broken.json"_s).status, 1);
    EXPECT_NE(json(u"data"_s)["prices"], "2031-05");

    answerWithPath(write(u"newer.json"_s, data.dump()));
    click(u"Load newer data…"_s);
    EXPECT_THAT(words(u"dates"_s), HasSubstr("May 2031"));
    EXPECT_EQ(json(u"data"_s)["prices"], "2031-05");

    write(u"data/data.json"_s, "{");
    const auto damaged = run(u"tokenline-cli advise --budget 1000"_s);
    EXPECT_THAT(damaged.error, HasSubstr("data.json"));
    EXPECT_THAT(damaged.out, HasSubstr("Best answers"));
}

TEST_F(Choose, TheCommandLineGivesInputsThatEstimateAgreesWith)
{
    for (const auto& question :
         {u"--budget 4000 --currency EUR --job coding-agent"_s, u"--machine macbook-air-13-m5-16gb"_s,
          u"--device rtx-3060-12gb --host-ram DDR4-3200 --budget 900"_s,
          u"--budget 30000 --model gpt-oss-120b --job team-server"_s, u"--budget 3000 --params-b 20"_s}) {
        const auto picks = json(u"advise "_s + question)["picks"];
        EXPECT_FALSE(picks.empty()) << utf8(question);
        for (const auto& pick : picks) {
            QString command = u"estimate"_s;
            for (const auto& [name, value] : pick["inputs"].items())
                command += u" --%1 %2"_s.arg(qs(name).replace(u'_', u'-'), qs(value.dump()));
            const auto estimate = json(command);
            for (const auto* output : {"expected_tps", "turn_s", "total_tps", "fit", "tier", "command"})
                EXPECT_EQ(estimate[output], pick[output]) << utf8(command);
            EXPECT_TRUE(pick["why"].is_string() && pick["role"].is_string() && pick["price"].is_number());
        }
    }
    EXPECT_THAT(run(u"tokenline-cli advise"_s).error, HasSubstr("budget"));
    EXPECT_THAT(run(u"tokenline-cli advise --budget 900 --currency CHF"_s).error, HasSubstr("exchange_rate"));
    EXPECT_EQ(run(u"tokenline --export o.csv --chart options --budget 900"_s).status, 0);
    EXPECT_THAT(read(path(u"o.csv"_s)), HasSubstr("PC with"));
}

} // namespace tokenline::test
