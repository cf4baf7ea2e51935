#include "tests/app/support.h"

#include "app/common/language.h"
#include "app/gui/present/presenter.h"
#include "app/gui/present/typing_preview.h"
#include "app/gui/widgets/basics.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>

namespace tokenline::test {

class Presenting : public WithWindow {
protected:
    ~Presenting() override
    {
        if (m_presenter)
            m_presenter->close();
        settle();
        applyLanguage(u"en"_s);
    }

    void start(QSize screen)
    {
        press(Qt::Key_F5);
        m_presenter = static_cast<Presenter*>(find<QWidget>(u"question"_s)->window());
        m_presenter->showNormal();
        m_presenter->resize(screen);
        m_presenter->activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(m_presenter));
        settle();
    }
    void key(Qt::Key key)
    {
        QTest::keyClick(m_presenter, key);
        settle();
    }

    /// Every control is on the screen and as large as it asks to be, and every text of the chart is inside it.
    void expectNothingClipped(const std::string& where) const
    {
        for (auto* widget : m_presenter->findChildren<QWidget*>()) {
            if (!widget->isVisible() || widget->height() == 0)
                continue;
            EXPECT_TRUE(widget->parentWidget()->rect().contains(widget->geometry()))
                << where << ' ' << utf8(widget->accessibleName());
            if (qobject_cast<QPushButton*>(widget) ||
                (qobject_cast<QLabel*>(widget) && !dynamic_cast<Caption*>(widget) && !widget->hasHeightForWidth())) {
                EXPECT_GE(widget->width(), widget->sizeHint().width())
                    << where << ' ' << utf8(widget->property("text").toString());
            }
            if (const auto* view = dynamic_cast<ChartView*>(widget)) {
                EXPECT_GT(view->chart().drawn().layout.plot.height(), m_presenter->height() / 6) << where;
                for (const auto& block : view->chart().drawn().layout.texts + view->chart().drawn().notes)
                    EXPECT_TRUE(QRectF(view->rect()).adjusted(-2, -2, 2, 2).contains(block.area) &&
                                !block.text.contains(u'…'))
                        << where << ' ' << utf8(block.text);
            }
        }
    }

    QPointer<Presenter> m_presenter;
};

TEST_F(Presenting, EveryLessonPlaysUnclippedOnEveryScreenInEveryLanguage)
{
    const QList<std::pair<QString, QSize>> rooms{
        {u"en"_s, {1024, 768}},  {u"en"_s, {1920, 1080}}, {u"en"_s, {3840, 2160}}, {u"de"_s, {1024, 768}},
        {u"de"_s, {1920, 1080}}, {u"es"_s, {1024, 768}},  {u"ja"_s, {1024, 768}},  {u"zh_CN"_s, {1280, 720}}};
    for (const auto& [language, screen] : rooms) {
        applyLanguage(language);
        settle();
        start(screen);
        for (const auto& lesson : builtinLessons()) {
            for (const auto& scene : lesson.scenes) {
                const std::string where = scene.title + " at " + std::to_string(screen.width());
                key(Qt::Key_PageDown);
                ASSERT_EQ(m_presenter->stage().scene(), scene);
                expectNothingClipped(where);
                key(Qt::Key_Right);
                expectNothingClipped(where);
                EXPECT_THAT(words(u"answer"_s), testing::AllOf(testing::ContainsRegex("[0-9]"), Not(HasSubstr("{"))))
                    << where;
                EXPECT_TRUE(m_presenter->stage().session().calculation().value().estimate.expected) << where;
            }
        }
        key(Qt::Key_Escape);
        EXPECT_TRUE(m_window->isVisible() && !m_session->isModified());
    }
}

TEST_F(Presenting, KeepsALineLocksTheAxesAndResets)
{
    start({1024, 768});
    const auto first = spec();
    key(Qt::Key_K);
    key(Qt::Key_L);
    drag(u"bandwidth_gbps"_s, {-0.2});
    EXPECT_EQ(spec().frame.y, first.frame.y);
    EXPECT_EQ(spec().lines.at(0).points, first.lines.at(0).points);
    EXPECT_NE(spec().lines.at(1).points, first.lines.at(0).points);
    key(Qt::Key_R);
    EXPECT_EQ(spec().lines.size(), first.lines.size());
    EXPECT_THAT(words(u"equation"_s), HasSubstr("200 GB/s"));
}

TEST_F(Presenting, ACapturedSceneIsSavedAndPrinted)
{
    whenDialogOpens([](QWidget* dialog) {
        find<QLineEdit>(u"scene_question"_s)->setText(u"Is it <b>quick</b>?"_s);
        qobject_cast<QDialog*>(dialog)->accept();
    });
    press(Qt::CTRL | Qt::Key_K);
    ASSERT_TRUE(m_session->save(path(u"class.tokenline"_s)));
    EXPECT_EQ(run(u"tokenline class.tokenline --handout --export class.pdf"_s).status, 0);
    EXPECT_THAT(run(u"pdftotext class.pdf -"_s).out,
                testing::AllOf(HasSubstr("Is it <b>quick</b>?"), HasSubstr("At most 38.8 tokens/s")));
}

TEST(Typing, StaysTrueToTheClock)
{
    for (const double tps : {2, 500}) {
        const Typist typist{{}, tps, {1.5}, 1e5};
        EXPECT_EQ(typist.tokensAt({1.4}), 0);
        EXPECT_EQ(typist.tokensAt({1.5}), 1);
        EXPECT_EQ(typist.tokensAt({11.5}), 1 + 10 * tps);
    }
}

} // namespace tokenline::test
