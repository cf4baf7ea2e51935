#include "app/gui/look/theme.h"

#include "app/common/text.h"
#include "app/gui/look/style.h"

#include <QApplication>
#include <QToolTip>
#include <QWidget>

namespace tokenline {
namespace {

constexpr auto systemIsDark = "systemIsDark";

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < 128;
}

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.card, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme[Ink::Text]);
        palette.setColor(QPalette::Disabled, role, theme[Ink::Faint]);
    }
    for (const auto role : {QPalette::Base, QPalette::ToolTipBase, QPalette::HighlightedText})
        palette.setColor(role, theme.card);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::Highlight, theme[Ink::Accent]);
    palette.setColor(QPalette::Link, theme[Ink::Accent]);
    palette.setColor(QPalette::PlaceholderText, theme[Ink::Muted]);
    return palette;
}

} // namespace

QColor Theme::tint(Ink ink, double strength) const
{
    const auto mix = [=](int from, int to) { return qRound(from + (to - from) * strength); };
    const QColor& to = inks[ink];
    return {mix(card.red(), to.red()), mix(card.green(), to.green()), mix(card.blue(), to.blue())};
}

const Theme& lightTheme()
{
    static const Theme theme{0xf3f5f8U,
                             0xffffffU,
                             0xd9dee6U,
                             0xeceff3U,
                             {{0x1b2230U, 0x5f6b7eU, 0xaab3c2U, 0x1f6fd1U, 0xc2550aU, 0x17793cU, 0x946200U, 0xc4302bU,
                               0x7b4bc4U, 0x0b7f86U}}};
    return theme;
}

const Theme& darkTheme()
{
    static const Theme theme{0x13171eU,
                             0x1d232dU,
                             0x364050U,
                             0x29313eU,
                             {{0xe8ecf2U, 0x9ba7b9U, 0x5c687bU, 0x62a5ffU, 0xffa050U, 0x5fd38dU, 0xf0c04aU, 0xff7d75U,
                               0xb896ffU, 0x46c8cfU}}};
    return theme;
}

const Theme& greyTheme()
{
    static const Theme theme{0xffffffU,
                             0xffffffU,
                             0xbbbbbbU,
                             0xe8e8e8U,
                             {{0x000000U, 0x555555U, 0xaaaaaaU, 0x222222U, 0x000000U, 0x333333U, 0x666666U, 0x444444U,
                               0x555555U, 0x777777U}}};
    return theme;
}

const Theme& themeOf(const QWidget* widget)
{
    return isDark(widget ? widget->palette() : QApplication::palette()) ? darkTheme() : lightTheme();
}

Ink inkOf(const Placement& placement)
{
    using enum Verdict;
    constexpr auto inks =
        paired<Verdict, Ink>({{Fits, Ink::Good}, {Tight, Ink::Warn}, {Spills, Ink::Highlight}, {TooLarge, Ink::Bad}});
    return placement.limit == Limit::FitsAsRaised ? Ink::Warn : inks[placement.verdict.value_or(Fits)];
}

Ink seriesInk(qsizetype index)
{
    constexpr std::array inks{Ink::Accent, Ink::Highlight, Ink::Teal, Ink::Violet,
                              Ink::Good,   Ink::Bad,       Ink::Warn, Ink::Muted};
    return inks[static_cast<std::size_t>(index) % inks.size()];
}

void installLook()
{
    // Our own palette hides the system's from here on.
    qApp->setProperty(systemIsDark, isDark(QApplication::palette()));
    QApplication::setStyle(new Style);
    auto font = QApplication::font();
    font.setFamilies({u"Inter"_s, font.family()});
    font.setPointSizeF(std::max(font.pointSizeF(), 9.75));
    QApplication::setFont(font);
}

void applyTheme(ThemeChoice choice)
{
    const bool wantsDark =
        choice == ThemeChoice::System ? qApp->property(systemIsDark).toBool() : choice == ThemeChoice::Dark;
    const auto palette = paletteOf(wantsDark ? darkTheme() : lightTheme());
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QFont scaledFont(QFont font, double factor, QFont::Weight weight)
{
    if (font.pixelSize() > 0)
        font.setPixelSize(qRound(font.pixelSize() * factor));
    else
        font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

int lines(const QWidget* widget, double count)
{
    return qRound(widget->fontMetrics().height() * count);
}

} // namespace tokenline
