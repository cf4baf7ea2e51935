#pragma once

#include "core/base/names.h"
#include "core/placement/placement.h"

#include <QColor>
#include <QFont>

class QWidget;

namespace tokenline {

/// Colours by what they mean, so that one description can be drawn in any theme.
TOKENLINE_ENUM(Ink, (Text, "text"), (Muted, "muted"), (Faint, "faint"), (Accent, "accent"), (Highlight, "highlight"),
               (Good, "good"), (Warn, "warn"), (Bad, "bad"), (Violet, "violet"), (Teal, "teal"));

struct Theme {
    QColor window;
    QColor card;
    QColor border;
    QColor grid;
    EnumArray<Ink, QColor> inks;

    QColor operator[](Ink ink) const { return inks[ink]; }
    /// The ink thinned with the card's colour; opaque, so that it prints the same everywhere.
    QColor tint(Ink ink, double strength) const;
};

const Theme& lightTheme();
const Theme& darkTheme();
const Theme& greyTheme();
const Theme& themeOf(const QWidget* widget);

Ink inkOf(const Placement& placement);
/// For the n-th of several things that must be told apart.
Ink seriesInk(qsizetype index);

TOKENLINE_ENUM(ThemeChoice, (System, "system"), (Light, "light"), (Dark, "dark"));

/// Sets the application's style and font. Call it once, before any window.
void installLook();
void applyTheme(ThemeChoice choice);

QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);
/// A length in lines of the widget's text, so that sizes follow the font.
int lines(const QWidget* widget, double count);

} // namespace tokenline
