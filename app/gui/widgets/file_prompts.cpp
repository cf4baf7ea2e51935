#include "app/gui/widgets/file_prompts.h"

#include "app/common/errors.h"
#include "app/gui/widgets/basics.h"

#include <QFileDialog>

namespace tokenline {

QString askSavePath(QWidget* parent, const QString& suggestedName, const QStringList& endings)
{
    QStringList filters;
    for (const auto& ending : endings)
        filters << u"%1 (*.%2)"_s.arg(ending == u"tokenline" ? u"Tokenline"_s : ending.toUpper(), ending);
    QFileDialog dialog(parent, Tr::tr("Save as"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    // The dialog adds the ending itself, so that it asks before replacing the file that will really be written.
    dialog.setDefaultSuffix(endings.front());
    dialog.selectFile(suggestedName);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(endings.value(filters.indexOf(filter))); });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

bool succeeded(QWidget* parent, const Result<void>& result)
{
    if (!result)
        showMessage(parent, describe(result.error()));
    return result.has_value();
}

} // namespace tokenline
