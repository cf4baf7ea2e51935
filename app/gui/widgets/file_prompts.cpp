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
    dialog.selectFile(suggestedName);
    while (dialog.exec() == QDialog::Accepted) {
        // Qt adds no ending to a name that has a dot in it, as "llama-3.1" has.
        const QString named = dialog.selectedFiles().constFirst();
        if (endings.contains(QFileInfo(named).suffix().toLower()))
            return named;
        const QString path =
            named + u'.' + endings.value(filters.indexOf(dialog.selectedNameFilter()), endings.front());
        if (!QFileInfo::exists(path))
            return path;
        // Shown again with the whole name, the dialog asks before replacing the file.
        dialog.selectFile(path);
    }
    return {};
}

bool succeeded(QWidget* parent, const Result<void>& result)
{
    if (!result)
        showMessage(parent, describe(result.error()));
    return result.has_value();
}

} // namespace tokenline
