#include "app/gui/present/presenter.h"

#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/summary.h"
#include "app/gui/charts/chart_view.h"
#include "app/gui/fields/pickers.h"
#include "app/gui/present/typing_preview.h"
#include "app/gui/widgets/basics.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QShortcut>
#include <QSlider>

namespace tokenline {
namespace {

Typist typistOf(const Session& session)
{
    const auto& calculation = session.calculation();
    if (!calculation)
        return {};
    const auto& expected = calculation->estimate.expected;
    return {setupText(*calculation), expected ? expected->tps() : 0, expected ? expected->firstToken : Seconds(),
            calculation->scenario.job.replyTokens};
}

Caption* addCaption(QBoxLayout* layout, const QString& name, Ink ink, double size, QFont::Weight weight = QFont::Normal)
{
    auto* caption = new Caption(ink);
    caption->setObjectName(name);
    caption->setFont(scaledFont(QApplication::font(), size, weight));
    layout->addWidget(caption);
    return caption;
}

} // namespace

Presenter::Presenter(State base, std::vector<Lesson> lessons, std::size_t first, std::function<void()> onClosed)
    : m_base(std::move(base)), m_lessons(std::move(lessons)), m_onClosed(std::move(onClosed)),
      m_usualFont(QApplication::font())
{
    setObjectName(u"presenter"_s);
    setWindowTitle(Tr::tr("Present") + u" – Tokenline"_s);
    setAttribute(Qt::WA_DeleteOnClose);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    const auto bind = [this](const QList<QKeySequence>& keys, const std::function<void()>& act) {
        for (const auto& key : keys)
            new QShortcut(key, this, this, act);
    };
    // A clicker sends the page keys, and B or a full stop to blank the screen.
    bind({Qt::Key_Right, Qt::Key_PageDown}, [this] { forward(); });
    bind({Qt::Key_Left, Qt::Key_PageUp}, [this] { back(); });
    bind({Qt::Key_B, Qt::Key_Period}, [this] { m_page->setVisible(m_page->isHidden()); });
    bind({Qt::Key_K}, [this] { m_stage->keepLine(); });
    bind({Qt::Key_L}, [this] { toggleLock(); });
    bind({Qt::Key_T}, [this] { toggleTyping(); });
    bind({Qt::Key_R}, [this] { goTo(m_lesson, m_scene); });
    bind({Qt::Key_Escape}, [this] { close(); });
    goTo(first, 0);
}

Presenter::~Presenter()
{
    delete m_page;
}

void Presenter::closeEvent(QCloseEvent* /*event*/)
{
    delete std::exchange(m_page, nullptr);
    QApplication::setFont(m_usualFont);
    m_onClosed();
}

void Presenter::resizeEvent(QResizeEvent* /*event*/)
{
    build();
}

void Presenter::goTo(std::size_t lesson, std::size_t scene)
{
    delete std::exchange(m_page, nullptr);
    m_lesson = lesson;
    m_scene = scene;
    m_stage = std::make_unique<Stage>(m_base, m_lessons[lesson].scenes[scene]);
    m_lockedFrame.reset();
    m_showsTyping = m_stage->scene().showsTyping;
    if (isVisible())
        build();
}

void Presenter::forward()
{
    if (!m_stage->isRevealed() && !m_stage->scene().answer.empty())
        m_stage->reveal();
    else if (m_scene + 1 < m_lessons[m_lesson].scenes.size())
        goTo(m_lesson, m_scene + 1);
    else if (m_lesson + 1 < m_lessons.size())
        goTo(m_lesson + 1, 0);
}

void Presenter::back()
{
    if (m_stage->isRevealed() || m_scene > 0)
        goTo(m_lesson, m_stage->isRevealed() ? m_scene : m_scene - 1);
    else if (m_lesson > 0)
        goTo(m_lesson - 1, m_lessons[m_lesson - 1].scenes.size() - 1);
}

void Presenter::toggleLock()
{
    m_lockedFrame = m_lockedFrame ? std::nullopt : std::optional(m_stage->chart(nullptr).frame);
    Q_EMIT m_stage->session().changed();
}

void Presenter::toggleTyping()
{
    m_showsTyping = !m_showsTyping;
    Q_EMIT m_stage->session().changed();
}

void Presenter::chooseLesson()
{
    QMenu menu(this);
    for (const auto& lesson : m_lessons)
        menu.addAction(lesson.title.empty() ? Tr::tr("Calculator") : qs(lesson.title));
    if (const auto chosen = menu.actions().indexOf(
            menu.exec(rect().center() - QPoint(menu.sizeHint().width(), menu.sizeHint().height()) / 2 + pos()));
        chosen >= 0)
        goTo(static_cast<std::size_t>(chosen), 0);
}

void Presenter::build()
{
    delete m_page;
    QFont large = m_usualFont;
    large.setPixelSize(std::max(10, std::min(width() / 54, height() / 39)));
    QApplication::setFont(large);
    setFont(large);

    m_page = new QWidget(this);
    auto* column = tightLayout<QVBoxLayout>(m_page, lines(this, 0.35));
    column->setContentsMargins(lines(this, 1), lines(this, 0.6), lines(this, 1), lines(this, 0.4));
    column->setSizeConstraint(QLayout::SetNoConstraint);
    const auto& lesson = m_lessons[m_lesson];
    const auto& scene = m_stage->scene();
    if (!lesson.title.empty())
        addCaption(column, u"scene"_s, Ink::Muted, 0.85)
            ->setWords(u"%1 · %2/%3 · %4"_s.arg(qs(lesson.title), QString::number(m_scene + 1),
                                                QString::number(lesson.scenes.size()), qs(scene.title)));
    auto* question = addCaption(column, u"question"_s, Ink::Text, 1.3, QFont::DemiBold);
    auto* middle = row({buildControls(), buildFigure()});
    middle->setSpacing(lines(this, 1));
    middle->setStretch(1, 1);
    column->addLayout(middle, 1);
    auto* equation = addCaption(column, u"equation"_s, Ink::Text, 1.05);
    auto* answer = addCaption(column, u"answer"_s, Ink::Accent, 1.15, QFont::DemiBold);
    column->addLayout(buildButtons());
    follow(m_stage->session(), m_page, [=, this] {
        const auto& calculation = m_stage->session().calculation();
        question->setWords(m_stage->scene().question.empty() ? calculation.map(setupText).value_or(QString())
                                                             : m_stage->filled(m_stage->scene().question));
        equation->setWords(m_stage->hidesFigures() ? QString() : m_stage->equation());
        answer->setWords(m_stage->isRevealed() ? m_stage->filled(m_stage->scene().answer) : QString());
    });
    m_page->setGeometry(rect());
    m_page->show();
    // Up and Down move the focused slider, while the other arrows turn the pages.
    for (auto* field : m_page->findChildren<QLineEdit*>()) {
        field->setFocusPolicy(Qt::ClickFocus);
        connect(field, &QLineEdit::returnPressed, this, [this] { setFocus(); });
    }
    auto* slider = m_page->findChild<QSlider*>();
    (slider ? static_cast<QWidget*>(slider) : this)->setFocus();
}

QWidget* Presenter::buildControls()
{
    auto* panel = new QWidget;
    panel->setFixedWidth(lines(this, 13));
    auto* column = tightLayout<QVBoxLayout>(panel, lines(this, 0.15));
    auto* setup = addCaption(column, u"setup"_s, Ink::Text, 0.85);
    QList<Caption*> figures;
    for (const auto& [name, ink] : {std::pair(Tr::tr("Ceiling"), Ink::Text), {Tr::tr("Expected"), Ink::Accent}}) {
        column->addSpacing(lines(this, 0.2));
        figures << addCaption(column, {}, Ink::Muted, 0.85) << addCaption(column, {}, ink, 1.6, QFont::DemiBold);
        figures[figures.size() - 2]->setWords(name);
    }
    auto* verdict = addCaption(column, {}, Ink::Good, 1, QFont::DemiBold);
    column->addSpacing(lines(this, 0.4));
    for (const Field field : m_stage->scene().controls)
        column->addWidget(controlFor(m_stage->session(), field, FieldRow::Form::Large));
    column->addStretch();
    follow(m_stage->session(), panel, [=, this] {
        const auto& calculation = m_stage->session().calculation();
        if (!calculation)
            return;
        const auto& estimate = calculation->estimate;
        setup->setWords(m_stage->scene().question.empty() ? jobText(calculation->scenario) : setupText(*calculation));
        const bool isSecret = m_stage->hidesFigures();
        figures[1]->setWords(isSecret ? u"?"_s : outputText(Output::CeilingTps, estimate));
        figures[3]->setWords(isSecret ? u"?"_s : outputText(Output::ExpectedTps, estimate));
        verdict->setWords(verdictText(estimate.placement));
        verdict->setInk(inkOf(estimate.placement));
    });
    if (m_stage->chartKind() == ChartKind::Measurements && m_stage->scene().controls.empty())
        panel->hide();
    return panel;
}

QWidget* Presenter::buildFigure()
{
    auto* holder = new QWidget;
    auto* chart = new ChartView;
    auto* typing = new TypingPreview;
    chart->setMinimumSize(1, 1);
    chart->setFont(scaledFont(font(), 0.92));
    auto* stack = tightLayout<QVBoxLayout>(holder, 0);
    stack->addWidget(chart);
    stack->addWidget(typing);
    follow(m_stage->session(), holder, [=, this] {
        chart->setVisible(!m_showsTyping);
        typing->setVisible(m_showsTyping);
        const auto now = typistOf(m_stage->session());
        typing->display({m_stage->ghost() ? typistOf(*m_stage->ghost()) : reader(now.replyTokens), now});
        chart->display([this](const Frame* held) { return m_stage->chart(m_lockedFrame ? &*m_lockedFrame : held); },
                       m_stage->session().isDragging());
    });
    return holder;
}

QBoxLayout* Presenter::buildButtons()
{
    auto* buttons = row({});
    // Queued, since some of these delete the page that the button is on.
    const auto add = [&](const QString& text, const QString& key, const std::function<void()>& act) {
        auto* made = button(key.isEmpty() ? text : text + u" ("_s + key + u')',
                            [this, act] { QMetaObject::invokeMethod(this, act, Qt::QueuedConnection); });
        made->setFont(scaledFont(font(), 0.64));
        buttons->addWidget(made);
        return made;
    };
    add(Tr::tr("Lessons"), {}, [this] { chooseLesson(); });
    add(Tr::tr("Keep this line"), u"K"_s, [this] { m_stage->keepLine(); });
    auto* lock = add(Tr::tr("Lock axes"), u"L"_s, [this] { toggleLock(); });
    auto* typing = add(Tr::tr("Typing"), u"T"_s, [this] { toggleTyping(); });
    add(Tr::tr("Reset"), u"R"_s, [this] { goTo(m_lesson, m_scene); });
    add(Tr::tr("Close"), u"Esc"_s, [this] { close(); });
    buttons->addStretch();
    add(u"←"_s, {}, [this] { back(); })->setAccessibleName(Tr::tr("Back"));
    auto* next = add({}, {}, [this] { forward(); });
    lock->setCheckable(true);
    typing->setCheckable(true);
    follow(m_stage->session(), m_page, [=, this] {
        lock->setChecked(m_lockedFrame.has_value());
        typing->setChecked(m_showsTyping);
        next->setText((m_stage->isRevealed() || m_stage->scene().answer.empty() ? Tr::tr("Next") : Tr::tr("Answer")) +
                      u" →"_s);
    });
    return buttons;
}

} // namespace tokenline
