#pragma once

#include "app/gui/session/session.h"

#include <QWidget>

class QLineEdit;
class QSlider;
class QToolButton;

namespace tokenline {

class Caption;

/// A field's label and exact value, with a slider for those that are worth dragging, and a way back to the preset.
class FieldRow : public QWidget {
public:
    /// Large wraps the label and has no way back, for large type in a narrow column.
    enum class Form { WithSlider, ValueOnly, Large };

    FieldRow(Session& session, Field field, Form form = Form::WithSlider, Scope scope = Scope::SetUp);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addSlider();
    void commitText();
    void showError(const QString& message);
    void refresh();

    Session& m_session;
    Field m_field;
    Scope m_scope;
    QLineEdit* m_edit;
    QToolButton* m_reset;
    Caption* m_error;
    QSlider* m_slider = nullptr;
    bool m_offersReset = true;
};

} // namespace tokenline
