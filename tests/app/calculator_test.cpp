#include "tests/app/support.h"

#include "app/common/summary.h"

#include <QAbstractButton>
#include <QApplication>
#include <QChart>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QSlider>
#include <QXYSeries>

namespace tokenline::test {

class Calculator : public WithWindow {
protected:
    /// What Qt Charts was given, back in the axes' units.
    static QList<QList<QPointF>> plotted(QAbstractSeries::SeriesType type)
    {
        QList<QList<QPointF>> all;
        for (auto* item : chart().items())
            if (const auto* qtChart = qobject_cast<QChart*>(item->toGraphicsObject()))
                for (auto* series : qtChart->series())
                    if (series->type() == type)
                        all << static_cast<QXYSeries*>(series)->points();
        for (auto& points : all)
            for (auto& point : points)
                point = {spec().frame.x.valueAt(point.x()), spec().frame.y.valueAt(point.y())};
        return all;
    }
};

TEST_F(Calculator, OpensOnTheM2ProPointsAndTheirLine)
{
    EXPECT_THAT(speeds(), HasSubstr("Ceiling: 38.8 tokens/s\nAt 70%: 27.2 tokens/s\nAt 65%: 25.2 tokens/s\nAt 50%: "
                                    "19.4 tokens/s\nFitted (PyTorch): 28.1 tokens/s"));
    EXPECT_EQ(words(u"equation"_s), "200 GB/s ÷ (4.62 GB of weights read + 0.537 GB of cache) = 38.8 tokens/s");
    EXPECT_EQ(plotted(QAbstractSeries::SeriesTypeScatter).at(0).size(), 12);
    const auto lines = plotted(QAbstractSeries::SeriesTypeLine);
    EXPECT_NEAR(lines.at(0).front().y(), 4.02, 0.005);
    EXPECT_NEAR(lines.at(0).back().y(), 4.02 + lines.at(0).back().x() / 0.1633, 0.02);
    EXPECT_NEAR(lines.at(2).back().y(), lines.at(2).back().x() / 0.2, 1e-6);
    EXPECT_EQ(spec().lines.at(2).dash, Dash::Dashed);
    EXPECT_THAT(utf8(chart().detailsAt(chart().drawn().layout.toPixel({6.88, 46.1}))), HasSubstr("Qwen3 1.7B F32"));
}

TEST_F(Calculator, WarnsAndOffersAWayOut)
{
    pick(u"device"_s, u"4090"_s);
    pick(u"model"_s, u"llama 3.3 70b"_s);
    EXPECT_THAT(words(u"fit"_s), HasSubstr("Needs 40.7 GiB, but llama.cpp may use 21.9 GiB."));
    EXPECT_THAT(speeds(), Not(HasSubstr("Fitted")));
    EXPECT_NEAR(spec().boxes.at(0).area.left(), 23.2, 0.3);
    click(u"One more card"_s);
    EXPECT_EQ(calculation().estimate.placement.verdict, Verdict::Fits);
}

TEST_F(Calculator, RowsDoNotApplyToAModelThatCannotRun)
{
    pick(u"model"_s, u"llama 3.3 70b"_s);
    EXPECT_THAT(words(u"evidence"_s), HasSubstr("do not apply"));
    EXPECT_THAT(speeds(), Not(HasSubstr("Expected")));
}

TEST_F(Calculator, ResultsFollowADragThatIsOneUndoStep)
{
    const auto before = speeds();
    const Axis axis = spec().frame.y;
    double ceiling = calculation().estimate.ceilingTps();
    drag(u"bandwidth_gbps"_s, {-0.1, -0.1, -0.1}, [&] {
        EXPECT_LT(calculation().estimate.ceilingTps(),
                  std::exchange(ceiling, calculation().estimate.ceilingTps()) + 1e-9);
        EXPECT_NE(speeds(), before);
        EXPECT_EQ(spec().frame.y, axis);
    });
    EXPECT_GT(spec().frame.y.high, axis.high);
    EXPECT_THAT(utf8(spec().lines.at(0).name), HasSubstr("scaled"));
    EXPECT_EQ(spec().points.at(0).ink, Ink::Faint);
    const auto after = speeds();
    EXPECT_EQ(m_session->undoStack().count(), 1);
    press(QKeySequence::Undo);
    EXPECT_EQ(speeds(), before);
    press(Qt::CTRL | Qt::Key_Y);
    EXPECT_EQ(speeds(), after);
    click(u"bandwidth_gbps"_s);
    EXPECT_EQ(speeds(), before);
}

TEST_F(Calculator, TakesTypedFiguresWithEitherMarkAndAnyUnit)
{
    pick(u"model"_s, u"own"_s);
    type(u"context"_s, u"0"_s);
    type(u"bandwidth_gbps"_s, u"0,8 TB/s"_s);
    click(u"Exact sizes"_s);
    click(u"Fitted line and rows"_s);
    type(u"weights_bytes"_s, u"3.56 GiB"_s);
    type(u"share_percent"_s, u"25"_s);
    EXPECT_THAT(speeds(), HasSubstr("Ceiling: 209 tokens/s"));
    EXPECT_THAT(speeds(), HasSubstr("At 25%: 52.3 tokens/s"));
    press(QKeySequence::Undo);
    EXPECT_THAT(speeds(), HasSubstr("At 65%"));
}

TEST_F(Calculator, BadTextIsKeptAndChangesNothing)
{
    const auto before = m_session->inputs();
    for (const auto& text : {u"-5"_s, u"fast"_s, u"1,008"_s}) {
        type(u"bandwidth_gbps"_s, text);
        EXPECT_EQ(m_session->inputs(), before);
        EXPECT_EQ(find<QLineEdit>(u"bandwidth_gbps"_s)->text(), text);
        EXPECT_TRUE(find<QLineEdit>(u"bandwidth_gbps"_s)->property("invalid").toBool());
    }
}

TEST_F(Calculator, OffersOnlyRuntimesThatTheDeviceHas)
{
    click(u"Runtime settings"_s);
    EXPECT_NE(find<QComboBox>(u"runtime"_s)->findText(u"MLX"_s), -1);
    pick(u"device"_s, u"4090"_s);
    EXPECT_EQ(find<QComboBox>(u"runtime"_s)->findText(u"MLX"_s), -1);
    EXPECT_EQ(find<QComboBox>(u"backend"_s)->currentText(), u"CUDA"_s);
    EXPECT_THAT(utf8(spec().points.at(0).name), HasSubstr("Published"));
}

TEST_F(Calculator, OtherChartsShowTheCliffAndSumToTheTime)
{
    pick(u"device"_s, u"3060 12gb"_s);
    chooseTab(u"chart"_s, 1);
    const double cliff = spec().boxes.at(0).area.left();
    const auto& curve = spec().lines.at(0).points;
    const auto edge = std::ranges::find(curve, cliff, &QPointF::x);
    ASSERT_NE(edge, curve.end());
    EXPECT_LT((edge + 1)->y(), edge->y() * 0.95);

    chooseTab(u"chart"_s, 2);
    double total = 0;
    for (const auto& box : spec().boxes)
        total += box.text.isEmpty() ? box.area.width() : 0;
    EXPECT_NEAR(total, calculation().estimate.expected->tpot / millisecond, 1e-9);
    EXPECT_THAT(utf8(spec().message), HasSubstr("Reading weights"));
}

TEST_F(Calculator, SavesAndReopens)
{
    pick(u"device"_s, u"4090"_s);
    type(u"context"_s, u"32k"_s);
    const auto saved = speeds();
    EXPECT_TRUE(m_window->isWindowModified());
    answerWithPath(path(u"llama-3.1"_s));
    press(QKeySequence::Save);
    EXPECT_FALSE(m_window->isWindowModified());
    restart();
    answerWithPath(path(u"llama-3.1.tokenline"_s));
    press(QKeySequence::Open);
    EXPECT_EQ(speeds(), saved);
}

TEST_F(Calculator, ANewerFileIsExplainedAndLeftAlone)
{
    const std::string newer = R"({"format": "tokenline", "version": 99})";
    std::string message;
    whenDialogOpens([&](QWidget* dialog) {
        message = utf8(qobject_cast<QMessageBox*>(dialog)->text());
        dialog->close();
    });
    m_window->open(write(u"new.tokenline"_s, newer));
    EXPECT_THAT(message, HasSubstr("newer Tokenline"));
    EXPECT_TRUE(m_session->path().isEmpty());
    EXPECT_EQ(read(path(u"new.tokenline"_s)), newer);
}

TEST_F(Calculator, CopiesAndExports)
{
    click(u"Copy result"_s);
    EXPECT_THAT(utf8(QApplication::clipboard()->text()), HasSubstr("Llama 3.1 8B Q4_K_M on Apple M2 Pro"));
    whenDialogOpens([&](QWidget*) {
        type(u"title"_s, u"My chart"_s);
        answerWithPath(path(u"chart"_s));
        click(u"SVG…"_s);
    });
    click(u"Export…"_s);
    EXPECT_THAT(read(path(u"chart.svg"_s)), HasSubstr("My chart"));
}

TEST_F(Calculator, WorksByKeyboardAndNamesEveryControl)
{
    QStringList reached;
    for (int step = 0; step < 40; ++step) {
        press(Qt::Key_Tab);
        reached << QApplication::focusWidget()->objectName();
    }
    for (const auto& name : {u"device"_s, u"bandwidth_gbps"_s, u"quant"_s, u"context"_s, u"chart"_s})
        EXPECT_TRUE(reached.contains(name)) << utf8(name);
    find<QSlider>(u"context"_s)->setFocus();
    press(Qt::Key_Right);
    EXPECT_EQ(calculation().scenario.job.context, 4608);
    for (const auto* widget : m_window->findChildren<QWidget*>())
        if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) &&
            !qobject_cast<const QAbstractButton*>(widget) && widget->accessibleName().isEmpty())
            ADD_FAILURE() << widget->metaObject()->className();
}

TEST_F(Calculator, TheEquationIsTrueAsShown)
{
    const QRegularExpression figures(uR"(^([\d.,]+) GB/s ÷ \(([\d.,]+) GB .* \+ ([\d.,]+) GB .* = ([\d.,]+))"_s);
    for (const auto& model : m_session->workspace().catalogue().models()) {
        const auto text = equationText(*m_session->workspace().calculate(
            Inputs().set(Field::Device, "rtx-4080").set(Field::Model, model->id).set(Field::GpuLayers, "all")));
        const auto match = figures.match(text);
        const auto number = [&](int index) { return QLocale().toDouble(match.captured(index)); };
        ASSERT_TRUE(match.hasMatch()) << utf8(text);
        EXPECT_EQ(roundedToDigits(number(1) / (number(2) + number(3)), number(4) >= 1000 ? 4 : 3), number(4))
            << utf8(text);
    }
}

} // namespace tokenline::test
