// The real program, started as it ships, that then visits each view and drags a slider in it.
#include "app/gui/application.h"
#include "app/gui/measurements/set_edits.h"
#include "app/gui/window/main_window.h"
#include "tests/benchmarks/probes.h"

#include <QSlider>

#include <random>

using namespace tokenline;
using namespace tokenline::benchmark;

namespace {

void reportSteps(const std::function<void(int)>& change)
{
    const auto times = stepTimes(change);
    report(quantile(times, 0.5));
    report(quantile(times, 0.95));
}

void dragSlider(MainWindow& window, Field field)
{
    const auto sliders = window.findChildren<QSlider*>(qs(nameOf(field)));
    auto* slider = *std::ranges::find_if(sliders, &QWidget::isVisible);
    const int start = slider->value();
    window.session().beginDrag();
    reportSteps([=](int step) { slider->setValue(start + 1 + std::abs(step % 60 - 30)); });
    window.session().endDrag();
    window.session().undoStack().undo();
}

void tour()
{
    const auto tops = QApplication::topLevelWidgets();
    auto& window = *static_cast<MainWindow*>(
        *std::ranges::find_if(tops, [](QWidget* top) { return top->inherits("QMainWindow"); }));
    auto& session = window.session();
    const auto visit = [&](ViewKind kind, CompareMode mode = CompareMode::Devices) {
        session.set(Field::Mode, mode);
        window.showView(kind);
        QApplication::processEvents();
    };
    session.set(Field::Tps, 30);
    for (const auto kind : {ViewKind::Compare, ViewKind::Measurements, ViewKind::Claim})
        visit(kind);
    for (const Question question : allOf<Question>()) {
        session.set(Field::Question, question);
        visit(ViewKind::Choose);
    }
    visit(ViewKind::Compare, CompareMode::Models);
    report(peakMebibytes());

    dragSlider(window, Field::Context);
    for (const auto kind : {ViewKind::Compare, ViewKind::Claim, ViewKind::Calculator}) {
        visit(kind);
        dragSlider(window, Field::Context);
    }
    MeasurementSet many{.name = "many"};
    std::mt19937 random(1);
    for (std::uniform_real_distribution<double> share; many.points.size() < 10'000;) {
        const double size = 0.5 + 7 * share(random);
        many.points.push_back({.tpotMs = 4 + size * 6 + 5 * share(random), .readBytes = size * 1e9});
    }
    createSet(session, many);
    dragSlider(window, Field::Context);

    session.setInputs(
        Inputs(session.inputs()).choose(Field::Device, "rtx-3060-12gb").set(Field::Job, JobKind::CodingAgent), {});
    for (const Question question : {Question::Buy, Question::Upgrade}) {
        session.set(Field::Question, question);
        visit(ViewKind::Choose);
        dragSlider(window, Field::Budget);
    }
    std::_Exit(0);
}

void installProbe()
{
    new AfterFirstChart(tour);
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installProbe)

int main(int argc, char** argv)
{
    return runApplication(argc, argv);
}
