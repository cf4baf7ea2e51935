#include "app/gui/fields/field_row.h"

#include "app/common/errors.h"
#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/gui/fields/slider_scale.h"
#include "app/gui/look/style.h"
#include "app/gui/widgets/basics.h"
#include "core/resolve/effective.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QSlider>
#include <QToolButton>
#include <cmath>

namespace tokenline {
namespace {

/// Starts the drag before the click moves the handle, so that the jump and the drag are one step.
class DragSlider : public QSlider {
public:
    explicit DragSlider(Session& session) : QSlider(Qt::Horizontal), m_session(session) {}

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        if (!m_session.isDragging())
            m_session.beginDrag();
        QSlider::mousePressEvent(event);
    }
    void mouseReleaseEvent(QMouseEvent* event) override
    {
        QSlider::mouseReleaseEvent(event);
        if (event->buttons() == Qt::NoButton)
            m_session.endDrag();
    }
    /// The wheel scrolls the panel, and must not change whatever passes under the pointer.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    Session& m_session;
};

/// A budget's stops are in dollars. In yen they are a hundred times that, and still round.
double sliderFactor(Field field, const Session& session)
{
    const auto rate = field == Field::Budget ? rateOf(session.inputs(), *session.workspace().knowledge().market) : 1.0;
    return std::pow(10, std::round(std::log10(rate.value_or(1))));
}

} // namespace

FieldRow::FieldRow(Session& session, Field field, Form form, Scope scope)
    : m_session(session), m_field(field), m_scope(scope), m_edit(new QLineEdit), m_reset(new QToolButton),
      m_error(new Caption(Ink::Bad))
{
    auto* name = plainLabel(label(field));
    name->setBuddy(m_edit);
    setToolTip(explanation(field));

    m_edit->setObjectName(qs(nameOf(field)));
    m_edit->setAccessibleName(label(field));
    m_edit->setAccessibleDescription(explanation(field));
    m_edit->setTextMargins(4, 0, 4, 0);
    m_edit->installEventFilter(this);
    const bool isShort = specOf(field).takesNumber() || field == Field::Currency || field == Field::HostRam;
    if (isShort) {
        m_edit->setAlignment(Qt::AlignRight);
        m_edit->setFixedWidth(lines(this, field == Field::HostRam ? 8.2 : 5.8));
    }
    connect(m_edit, &QLineEdit::editingFinished, this, [this] { commitText(); });

    // The word is left out where a long label leaves no room for it.
    const bool hasRoom = fontMetrics().horizontalAdvance(label(field) + Tr::tr("modified")) < lines(this, 10);
    m_reset->setText((hasRoom ? Tr::tr("modified") + u' ' : QString()) + u"↺"_s);
    m_reset->setObjectName(m_edit->objectName());
    m_reset->setToolTip(Tr::tr("Go back to the preset's value"));
    m_reset->setAccessibleName(Tr::tr("Reset %1").arg(label(field)));
    m_reset->setAutoRaise(true);
    m_reset->setFont(scaledFont(font(), 0.85));
    m_reset->setForegroundRole(QPalette::Link);
    connect(m_reset, &QToolButton::clicked, this, [this] { m_session.edit(m_field, {}, m_scope); });

    auto* column = tightLayout<QVBoxLayout>(this, 2);
    auto* top = row({name});
    top->setSpacing(isShort ? 2 : 6);
    if (isShort)
        top->addStretch();
    if (form == Form::Large) {
        name->setWordWrap(true);
        name->setFont(scaledFont(font(), 0.85));
        top->setStretch(0, 1);
        m_reset->setParent(this);
    } else {
        top->addWidget(m_reset);
    }
    top->addWidget(m_edit);
    column->addLayout(top);
    m_reset->hide();
    m_offersReset = form != Form::Large;
    if (form != Form::ValueOnly && !sliderStops(field).empty())
        addSlider();
    column->addWidget(m_error);
    follow(session, this, [this] { refresh(); });
}

void FieldRow::addSlider()
{
    m_slider = new DragSlider(m_session);
    m_slider->setObjectName(m_edit->objectName());
    m_slider->setAccessibleName(label(m_field));
    m_slider->setMaximum(static_cast<int>(sliderStops(m_field).size()) - 1);
    m_slider->setPageStep(std::max(1, m_slider->maximum() / 12));
    layout()->addWidget(m_slider);
    connect(m_slider, &QSlider::valueChanged, this, [this](int stop) {
        double value = sliderStops(m_field)[static_cast<std::size_t>(stop)] * sliderFactor(m_field, m_session);
        if (const auto& calculation = m_session.calculation(m_scope); calculation && m_field == Field::ActiveParamsB)
            value = std::min(value, calculation->scenario.setUp.model.params() / billion);
        m_session.set(m_field, value, m_scope);
    });
}

bool FieldRow::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    // With nothing half typed, undo and redo belong to the document.
    if (event->type() == QEvent::ShortcutOverride)
        return !m_edit->isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    if (key->key() != Qt::Key_Escape || !m_edit->isModified())
        return false;
    refresh();
    return true;
}

void FieldRow::commitText()
{
    if (!m_edit->isModified())
        return;
    Inputs typed;
    auto accepted = typed.parse(m_field, utf8(m_edit->text()), localDecimalMark());
    if (accepted && specOf(m_field).decidesEstimate() && m_session.calculation(m_scope)) {
        const auto& workspace = m_session.workspace();
        const auto changed = workspace.edit(m_session.inputs(), m_field, typed, m_scope).inputs;
        accepted = workspace.calculate(within(m_scope, changed)).map([](const Calculation&) {});
    }
    if (!accepted)
        return showError(describe(accepted.error()));
    m_session.edit(m_field, typed, m_scope);
    refresh();
}

void FieldRow::showError(const QString& message)
{
    if (message == m_error->words())
        return;
    m_error->setWords(message);
    m_edit->setProperty(invalidProperty, !message.isEmpty());
    m_edit->update();
}

void FieldRow::refresh()
{
    const auto& inputs = m_session.inputsWithin(m_scope);
    const auto& calculation = m_session.calculation(m_scope);
    const auto value = calculation ? effectiveValue(m_field, inputs, calculation->scenario) : inputs.value(m_field);
    const auto* number = std::get_if<double>(&value);
    QString text = qs(spelled(value));
    if (number)
        text = fieldText(*number, specOf(m_field).unit, inputs.has(m_field) || m_field == Field::BandwidthGbps ? 6 : 3);
    if (text != m_edit->text())
        m_edit->setText(text);
    m_edit->setModified(false);
    showError({});
    if (const bool isModified = m_offersReset && inputs.overridesPreset(m_field); isModified == m_reset->isHidden())
        m_reset->setVisible(isModified);
    if (m_slider && !m_slider->isSliderDown()) {
        const QSignalBlocker blocker(m_slider);
        m_slider->setValue(nearestStop(m_field, number ? *number / sliderFactor(m_field, m_session) : 0));
    }
}

} // namespace tokenline
