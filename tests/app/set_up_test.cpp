#include "tests/app/support.h"

#include "app/gui/measurements/set_edits.h"
#include "app/gui/present/staging.h"
#include "app/gui/view/view.h"
#include "core/base/json.h"
#include "core/base/text.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>

namespace tokenline::test {

class SetUps : public WithWindow {
protected:
    static void choose(const QString& name, const QString& text)
    {
        auto* box = find<QComboBox>(name);
        ASSERT_GE(box->findText(text), 0) << utf8(text);
        box->setCurrentText(text);
        Q_EMIT box->activated(box->currentIndex());
        settle();
    }
    static std::string described(const QString& name) { return utf8(find<QWidget>(name)->accessibleDescription()); }

    void describeMyPc()
    {
        whenDialogOpens([](QWidget* dialog) {
            pick(u"card"_s, u"3060 12"_s);
            choose(u"host_ram"_s, u"DDR4-3200"_s);
            find<QLineEdit>(u"host_memory_gib"_s)->setText(u"32"_s);
            type(u"host_cores"_s, u"many"_s);
            EXPECT_THAT(words(u"summary"_s), HasSubstr("CPU cores: “many”"));
            find<QLineEdit>(u"host_cores"_s)->setText(u"6"_s);
            choose(u"system"_s, u"Windows"_s);
            EXPECT_THAT(words(u"summary"_s), HasSubstr("RAM at 51.2 GB/s"));
            qobject_cast<QDialog*>(dialog)->accept();
        });
        click(u"My machine"_s);
        ASSERT_TRUE(QTest::qWaitFor([this] { return m_session->inputs().has(Field::Machine); }, 60'000));
    }
};

TEST_F(SetUps, ANewUserReachesALaunchCommand)
{
    describeMyPc();
    EXPECT_EQ(words(u"host_summary"_s), "6 cores · 32 GiB DDR4-3200 · Windows");
    pick(u"model"_s, u"qwen3.6 35b"_s);
    choose(u"job"_s, u"Chat"_s);
    EXPECT_EQ(described(u"memory"_s), "Experts in RAM");
    EXPECT_THAT(described(u"headline"_s), testing::AllOf(HasSubstr("tokens/s expected"), HasSubstr("for a turn")));
    click(u"Copy"_s);
    const QString command = QApplication::clipboard()->text();
    EXPECT_TRUE(command.startsWith(
        u"llama-server -hf unsloth/Qwen3.6-35B-A3B-GGUF:Q4_K_M --no-mmproj -c 8192 -np 1 -ngl all --n-cpu-moe "));
    EXPECT_THAT(words(u"fit"_s), HasSubstr("The experts of " + utf8(command.section(u' ', -1)) + " of 40 layers"));

    restart();
    for (int view = 3; view >= 0; --view) {
        m_session->replaceDocument(startingDocument());
        chooseTab(u"views"_s, view);
        click(u"My machine"_s);
        EXPECT_EQ(calculation().scenario.setUp.rig->system(), System::Windows);
    }
}

TEST_F(SetUps, TheEditorKeepsMixedCardsWithTheirOwnFigures)
{
    pick(u"device"_s, u"4090"_s);
    whenDialogOpens([](QWidget* dialog) {
        click(u"Add a different card"_s);
        dialog->findChildren<QComboBox*>(u"card"_s).front()->setObjectName({});
        pick(u"card"_s, u"p40"_s);
        dialog->findChildren<QLineEdit*>(u"bandwidth_gbps"_s).back()->setText(u"300"_s);
        qobject_cast<QDialog*>(dialog)->accept();
    });
    click(u"Edit…"_s);
    EXPECT_EQ(calculation().scenario.setUp.rig->machine.cards,
              (std::vector<Cards>{{"rtx-4090", 1, 24, 1008}, {"p40", 1, 24, 300}}));
    pick(u"device"_s, u"mac studio m4 max 64"_s);
    EXPECT_EQ(m_session->inputs().text(Field::Machine), "mac-studio-m4-max-64gb");
    pick(u"device"_s, u"3090"_s);
    EXPECT_FALSE(m_session->inputs().has(Field::Machine));
}

TEST_F(SetUps, EveryInputThatChangesAViewsAnswerHasAControlInIt)
{
    const auto base = Inputs().set(Field::Device, "rtx-3090").set(Field::Model, "qwen3.6-35b-a3b").set(Field::Tps, 90);
    const std::map<Field, std::string> words{{Field::Machine, "mac-mini-m4-32gb"},
                                             {Field::Device, "p40"},
                                             {Field::Host, "am4"},
                                             {Field::HostRam, "DDR4-2400"},
                                             {Field::Link, "pcie3x4"},
                                             {Field::Model, "qwen3-8b"},
                                             {Field::Quant, "Q8_0"},
                                             {Field::Drafter, "mtp"},
                                             {Field::Job, "team-server"}};
    const auto with = [&](Field field, std::string_view word) { return Inputs(base).set(field, word); };
    for (const auto& [kind, inputs] :
         {std::pair(ViewKind::Calculator, base),
          {ViewKind::Choose, with(Field::Question, "buy").set(Field::Budget, 800)},
          {ViewKind::Choose, with(Field::Question, "run")},
          {ViewKind::Choose, with(Field::Question, "upgrade").set(Field::FixedModel, "on")},
          {ViewKind::Compare, base},
          {ViewKind::Compare, with(Field::Mode, "models")},
          {ViewKind::Claim, base}}) {
        m_session->setInputs(inputs, {});
        m_window->showView(kind);
        const QString answer = m_window->view().resultText();
        for (const Field field : allOf<Field>()) {
            const auto& spec = specOf(field);
            if (!spec.decidesEstimate() || contains(m_window->view().fields(), field))
                continue;
            auto changed = inputs;
            if (spec.takesNumber())
                changed.set(field, 10);
            else
                changed.set(field, words.contains(field) ? words.at(field) : spec.choices.back());
            m_session->setInputs(changed, {});
            EXPECT_EQ(m_window->view().resultText(), answer) << nameOf(field);
        }
    }
}

TEST_F(SetUps, OneViewNeverLimitsOrMisleadsAnother)
{
    chooseTab(u"views"_s, 2);
    choose(u"runtime"_s, u"vLLM"_s);
    choose(u"job"_s, u"Team server"_s);
    EXPECT_THAT(utf8(m_window->view().resultText()), testing::AllOf(HasSubstr("H100"), Not(HasSubstr("M2 Pro"))));
    chooseTab(u"views"_s, 0);
    EXPECT_THAT(words(u"cautions"_s), HasSubstr("vLLM and SGLang need an NVIDIA or AMD GPU"));
    chooseTab(u"views"_s, 4);
    type(u"tps"_s, u"25"_s);
    EXPECT_EQ(words(u"verdict"_s), "Typical");
}

TEST_F(SetUps, AChangeMadeForTheUserIsToldAndFoldsCountTheirs)
{
    choose(u"runtime"_s, u"MLX"_s);
    pick(u"device"_s, u"4090"_s);
    EXPECT_THAT(words(u"notice"_s),
                testing::AllOf(HasSubstr("MLX needs Apple silicon"), HasSubstr("Runtime is now: llama.cpp.")));
    m_session->set(Field::KvType, CacheType::Q8);
    m_session->set(Field::MicroBatch, 1024);
    EXPECT_EQ(words(u"remark"_s), "2 changed");
}

TEST_F(SetUps, ARaisedLimitReadsTheSameEverywhere)
{
    const std::string phrase = "Fits with the limit raised";
    pick(u"device"_s, u"evo-x2 64"_s);
    pick(u"model"_s, u"llama 3.3 70b"_s);
    EXPECT_THAT(words(u"fit"_s), HasSubstr(phrase));
    chooseTab(u"views"_s, 4);
    type(u"tps"_s, u"5"_s);
    EXPECT_THAT(words(u"explanations"_s), HasSubstr(phrase));
    chooseTab(u"views"_s, 2);
    EXPECT_THAT(utf8(m_window->view().resultText()),
                testing::ContainsRegex("395 \\(Radeon 8060S\\), 64 GiB +" + phrase));
    chooseTab(u"views"_s, 0);
    click(u"Raise the limit"_s);
    EXPECT_EQ(described(u"memory"_s), phrase);
    EXPECT_THAT(words(u"notice"_s), HasSubstr("ttm.pages_limit"));
}

TEST_F(SetUps, NothingLiesInAnotherModelsZoneOrAboveTheCeiling)
{
    pick(u"model"_s, u"qwen3 30b a3b"_s);
    EXPECT_THAT(spec().boxes, testing::IsEmpty());
    EXPECT_EQ(spec().notes.back().text, u"Such a model stops fitting"_s);

    Stage stage(m_session->state(),
                {.inputs = Inputs().set(Field::Device, "apple-m4-max-40c").set(Field::Model, "qwen3-32b"),
                 .reveal = Inputs().set(Field::Device, "rtx-4060")});
    stage.reveal();
    EXPECT_THAT(stage.chart(nullptr).boxes, testing::IsEmpty());

    pick(u"model"_s, u"llama 3.1 8b"_s);
    createSet(*m_session, {.name = "Somewhere else", .points = {{"a", 2, 1e9}, {"b", 6, 5e9}}});
    EXPECT_THAT(speeds(), Not(HasSubstr("Fitted")));
    EXPECT_THAT(words(u"cautions"_s), HasSubstr("faster than this machine's ceiling"));
}

TEST_F(SetUps, AContextPastTheLimitIsMarkedInEveryList)
{
    const auto rows = Json::parse(run(u"tokenline-cli compare --device h200-sxm --context 32k --json"_s).out)["rows"];
    EXPECT_EQ(rows.back()["cautions"], "past-model-limit");
    EXPECT_THAT(run(u"tokenline-cli compare --device h200-sxm --context 32k"_s).out,
                testing::ContainsRegex("Llama 2 7B +Context too long"));
    EXPECT_THAT(run(u"tokenline-cli compare --device h200-sxm --context 32k --min-tps 1"_s).out,
                Not(HasSubstr("Llama 2 7B")));
    write(u"in.csv"_s, "device,model,context\nh200-sxm,llama-2-7b,32k\n");
    EXPECT_THAT(run(u"tokenline-cli batch in.csv"_s).out, HasSubstr(",past-model-limit,"));
}

} // namespace tokenline::test
