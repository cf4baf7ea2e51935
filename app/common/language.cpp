#include "app/common/language.h"

#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

namespace tokenline {

QList<std::pair<QString, QString>> languages()
{
    QList<std::pair<QString, QString>> all{{u"en"_s, u"English"_s}};
    for (const auto& file : QDir(u":/i18n"_s).entryInfoList()) {
        const QString code = file.baseName().section(u'_', 1);
        all.emplace_back(code, QLocale(code).nativeLanguageName());
    }
    return all;
}

void applyLanguage(const QString& code)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    // The first of the user's languages that there is a catalogue for; English needs none.
    for (const auto& wanted : code.isEmpty() ? QLocale::system().uiLanguages() : QStringList{code}) {
        const QLocale locale(wanted);
        if (locale.language() == QLocale::English || locale.language() == QLocale::C)
            return;
        const auto install = [&](const QString& name, const QString& folder) {
            auto* translator = new QTranslator(QCoreApplication::instance());
            return translator->load(name + locale.name(), folder) && QCoreApplication::installTranslator(translator);
        };
        if (install(u"tokenline_"_s, u":/i18n"_s)) {
            install(u"qtbase_"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
            return;
        }
    }
}

PlainNumbers::PlainNumbers()
{
    QLocale::setDefault(QLocale::c());
}

PlainNumbers::~PlainNumbers()
{
    QLocale::setDefault(m_before);
}

} // namespace tokenline
