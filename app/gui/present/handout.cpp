#include "app/gui/present/handout.h"

#include "app/gui/figures/figures.h"
#include "app/gui/present/staging.h"

namespace tokenline {

Paper handoutOf(const State& base, const std::vector<Lesson>& lessons)
{
    Paper paper(Tr::tr("How fast does a language model write?"));
    QStringList answers;
    for (const auto& lesson : lessons) {
        paper.addHeading(qs(lesson.title));
        for (const auto& scene : lesson.scenes) {
            Stage stage(base, scene);
            const QString number = QString::number(answers.size() + 1) + u". "_s;
            paper.addText(number + stage.filled(scene.question), true);
            const auto chart = stage.chart(nullptr);
            paper.addFigure(
                dressed(chart, footerOf(chart, stage.session()), Inputs().set(Field::Colours, Colours::Grey)));
            stage.reveal();
            answers << number + stage.filled(scene.answer);
        }
    }
    paper.addHeading(Tr::tr("Answers"), true);
    for (const auto& answer : answers)
        paper.addText(answer);
    return paper;
}

} // namespace tokenline
