#include "app/gui/window/settings.h"

#include "app/common/store.h"

#include <QSettings>

namespace tokenline {

Settings Settings::load()
{
    const auto file = settingsFile();
    return {fromName<ThemeChoice>(utf8(file.value("theme").toString())).value_or(ThemeChoice::System),
            file.value("language").toString(), file.value("geometry").toByteArray(),
            file.value("currency").toString().left(16)};
}

Document Settings::freshDocument() const
{
    auto document = startingDocument();
    const auto local = utf8(QLocale().currencySymbol(QLocale::CurrencyIsoCode));
    const bool takesLocal = currency.isEmpty() && local != currencyOf({}) && currentKnowledge().market->rateOf(local);
    document.inputs.set(Field::Currency, takesLocal ? local : utf8(currency));
    return document;
}

Result<void> Settings::save() const
{
    auto file = settingsFile();
    file.setValue("theme", qs(nameOf(theme)));
    file.setValue("language", language);
    file.setValue("geometry", geometry);
    file.setValue("currency", currency);
    file.sync();
    if (file.status() != QSettings::AccessError)
        return {};
    return fail({.fault = Fault::CannotWrite,
                 .text = utf8(Tr::tr("its folder is read-only or full")),
                 .file = utf8(file.fileName())});
}

} // namespace tokenline
