#pragma once

#include "app/gui/look/theme.h"

#include <QByteArray>
#include <QString>

namespace tokenline {

/// Conveniences that are safe to lose: a damaged file just gives the defaults.
struct Settings {
    ThemeChoice theme = ThemeChoice::System;
    QString language; ///< Empty for the system's.
    QByteArray geometry;

    static Settings load();
    void save() const;
};

} // namespace tokenline
