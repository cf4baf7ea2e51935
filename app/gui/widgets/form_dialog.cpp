#include "app/gui/widgets/form_dialog.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>

namespace tokenline {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& question)
    : QDialog(parent), m_column(tightLayout<QVBoxLayout>(nullptr, 8)),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(title);
    setMinimumWidth(lines(this, 28));
    auto* text = plainLabel(question, Ink::Text);
    text->setWordWrap(true);

    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* outer = new QVBoxLayout(this);
    outer->setSpacing(10);
    outer->addWidget(text);
    outer->addLayout(m_column, 1);
    outer->addWidget(m_buttons);
}

void FormDialog::setConfirmable(bool isConfirmable)
{
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(isConfirmable);
}

QString askName(QWidget* parent, const QString& title, const QString& suggestion)
{
    FormDialog dialog(parent, title, Tr::tr("Name"));
    auto* name = new QLineEdit(suggestion);
    name->setAccessibleName(Tr::tr("Name"));
    name->setMaxLength(200);
    name->selectAll();
    dialog.column()->addWidget(name);
    name->setFocus();
    return dialog.isConfirmed() ? name->text().trimmed() : QString();
}

std::optional<QList<int>> askWhich(QWidget* parent, const QString& title, const QString& question,
                                   const QStringList& items, const std::function<bool(int)>& startsTicked)
{
    FormDialog dialog(parent, title, question);
    auto* list = new QListWidget;
    list->setAccessibleName(title);
    list->addItems(items);
    for (int place = 0; place < list->count(); ++place)
        list->item(place)->setCheckState(startsTicked(place) ? Qt::Checked : Qt::Unchecked);
    dialog.column()->addWidget(list);
    if (!dialog.isConfirmed())
        return std::nullopt;
    QList<int> ticked;
    for (int place = 0; place < list->count(); ++place)
        if (list->item(place)->checkState() == Qt::Checked)
            ticked << place;
    return ticked;
}

} // namespace tokenline
