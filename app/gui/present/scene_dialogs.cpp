#include "app/gui/present/scene_dialogs.h"

#include "app/common/errors.h"
#include "app/common/labels.h"
#include "app/gui/present/handout.h"
#include "app/gui/present/staging.h"
#include "app/gui/widgets/file_prompts.h"
#include "app/gui/widgets/form_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace tokenline {

void captureScene(Session& session, ChartKind chart, QWidget* parent)
{
    if (session.document().scenes.size() >= maxScenes)
        return showMessage(
            parent, describe({.fault = Fault::TooLarge, .subject = utf8(Tr::tr("My scenes")), .high = maxScenes}));
    FormDialog dialog(parent, Tr::tr("Capture a scene"),
                      Tr::tr("These names in the answer are filled in live: %1")
                          .arg(u"{ceiling} {expected} {read} {stored} {cache} {first_token} {fit}"));
    const auto addText = [&](const QString& name, const QString& title, const QString& start) {
        auto* field = new QLineEdit(start);
        field->setObjectName(name);
        field->setAccessibleName(title);
        field->setMaxLength(240);
        dialog.column()->addWidget(plainLabel(title));
        dialog.column()->addWidget(field);
        return field;
    };
    auto* title = addText(u"scene_title"_s, label(Field::Title), {});
    auto* question = addText(u"scene_question"_s, Tr::tr("Question"), Tr::tr("How fast will it be?"));
    auto* answer =
        addText(u"scene_answer"_s, Tr::tr("Answer"), Tr::tr("At most {ceiling}, and probably about {expected}."));
    title->setFocus();

    using enum Field;
    constexpr std::array offered{BandwidthGbps, Context,     ParamsB,           Bits,
                                 Quant,         MemoryGib,   ActiveParamsB,     Sequences,
                                 PromptTokens,  DeviceCount, HostBandwidthGbps, Tps};
    dialog.column()->addWidget(plainLabel(Tr::tr("Controls to show")));
    std::array<QComboBox*, maxSceneControls> controls{};
    for (auto*& box : controls) {
        box = new QComboBox;
        box->setAccessibleName(Tr::tr("Controls to show"));
        box->addItem(u"–"_s);
        for (const Field field : offered)
            box->addItem(label(field));
        dialog.column()->addWidget(box);
    }
    controls[0]->setCurrentIndex(1);
    auto* typing = new QCheckBox(Tr::tr("Typing"));
    dialog.column()->addWidget(typing);
    if (!dialog.isConfirmed())
        return;

    Scene scene{utf8(title->text()), utf8(question->text()), utf8(answer->text()),
                sceneInputs(session.inputsWithin(Scope::SetUp), chart)};
    scene.showsTyping = typing->isChecked();
    for (const auto* box : controls)
        if (box->currentIndex() > 0)
            scene.controls.push_back(offered[static_cast<std::size_t>(box->currentIndex() - 1)]);
    session.change(Tr::tr("Capture a scene"), [&](State& state) { state.document.scenes.push_back(scene); });
}

void removeScenes(Session& session, QWidget* parent)
{
    QStringList names;
    for (const auto& scene : session.document().scenes)
        names << u"%1. %2"_s.arg(names.size() + 1).arg(qs(scene.title.empty() ? scene.question : scene.title));
    const auto ticked = askWhich(parent, Tr::tr("My scenes"), Tr::tr("Tick the scenes to remove."), names, [](int) {
                            return false;
                        }).value_or(QList<int>());
    session.change(Tr::tr("Remove"), [&](State& state) {
        for (auto place = ticked.rbegin(); place != ticked.rend(); ++place)
            state.document.scenes.erase(state.document.scenes.begin() + *place);
    });
}

void saveHandout(const Session& session, QWidget* parent)
{
    auto lessons = builtinLessons();
    const bool hasOwn = !session.document().scenes.empty();
    if (hasOwn)
        lessons.insert(lessons.begin(), ownLesson(session, ChartKind::Size));
    QStringList names;
    for (const auto& lesson : lessons)
        names << qs(lesson.title);
    std::vector<Lesson> chosen;
    for (const int place : askWhich(parent, Tr::tr("Handout"),
                                    Tr::tr("The questions come first, and the answers on a page of their own."), names,
                                    [=](int place) { return place == 0 || !hasOwn; })
                               .value_or(QList<int>()))
        chosen.push_back(lessons[static_cast<std::size_t>(place)]);
    if (const QString path =
            chosen.empty() ? QString() : askSavePath(parent, u"tokenline-handout"_s, {u"pdf"_s, u"html"_s});
        !path.isEmpty())
        succeeded(parent, writePaper(handoutOf(session.state(), chosen), path));
}

} // namespace tokenline
