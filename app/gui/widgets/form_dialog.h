#pragma once

#include "app/gui/widgets/basics.h"

#include <QDialog>

class QDialogButtonBox;

namespace tokenline {

/// A question with a column of controls, OK and Cancel.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& title, const QString& question);

    QVBoxLayout* column() const { return m_column; }
    bool isConfirmed() { return exec() == Accepted; }

protected:
    void setConfirmable(bool isConfirmable);

private:
    QVBoxLayout* m_column;
    QDialogButtonBox* m_buttons;
};

/// Empty if the user cancels.
QString askName(QWidget* parent, const QString& title, const QString& suggestion);

/// The places of the ticked items; absent if the user cancels.
std::optional<QList<int>> askWhich(QWidget* parent, const QString& title, const QString& question,
                                   const QStringList& items, const std::function<bool(int)>& startsTicked);

} // namespace tokenline
