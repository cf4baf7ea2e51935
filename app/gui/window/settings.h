#pragma once

#include "app/gui/look/theme.h"
#include "core/document/document.h"

#include <QByteArray>
#include <QString>

namespace tokenline {

/// Conveniences that are safe to lose: a damaged file just gives the defaults.
struct Settings {
    ThemeChoice theme = ThemeChoice::System;
    QString language; ///< Empty for the system's.
    QByteArray geometry;

    QString currency;

    /// The first screen, in the currency last used.
    Document freshDocument() const;

    static Settings load();
    Result<void> save() const;
};

} // namespace tokenline
