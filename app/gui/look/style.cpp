#include "app/gui/look/style.h"

#include "app/common/text.h"
#include "app/gui/look/theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QPainter>
#include <QStyleOption>

namespace tokenline {
namespace {

bool has(const QStyleOption* option, QStyle::StateFlag flag)
{
    return option->state.testFlag(flag);
}

bool showsFocus(const QStyleOption* option)
{
    return has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange);
}

int lineHeight(const QWidget* widget)
{
    return widget ? widget->fontMetrics().height() : QFontMetrics(QApplication::font()).height();
}

void drawBox(QPainter& painter, const QStyleOption* option, const Theme& theme, const QColor& fill, bool isFocused)
{
    const QColor resting = has(option, QStyle::State_MouseOver) ? theme[Ink::Faint] : theme.border;
    fillRounded(painter, option->rect, option->fontMetrics.height() * 0.36, fill,
                isFocused ? theme[Ink::Accent] : resting);
}

/// Strokes a line through points given in units of `size` around `centre`.
void drawGlyph(QPainter& painter, QPointF centre, double size, const QColor& colour, QPolygonF points)
{
    for (auto& point : points)
        point = centre + point * size;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, size * 0.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.restore();
}

void drawChevron(QPainter& painter, const QRectF& area, double lineHeight, const QColor& colour, bool pointsDown)
{
    drawGlyph(painter, area.center(), lineHeight / 4, colour,
              pointsDown ? QPolygonF({{-1, -0.5}, {0, 0.5}, {1, -0.5}}) : QPolygonF({{-0.5, -1}, {0.5, 0}, {-0.5, 1}}));
}

void drawTab(QPainter& painter, const QStyleOptionTab& tab, const Theme& theme)
{
    const bool isSelected = has(&tab, QStyle::State_Selected);
    const int inset = tab.fontMetrics.height() / 2;
    if (showsFocus(&tab))
        fillRounded(painter, tab.rect.adjusted(1, 2, -1, -4), 4, theme.tint(Ink::Accent, 0.14));
    if (isSelected)
        fillRounded(painter, QRectF(tab.rect.left() + inset, tab.rect.bottom() - 2, tab.rect.width() - 2 * inset, 3),
                    1.5, theme[Ink::Accent]);
    painter.save();
    painter.setFont(scaledFont(painter.font(), 1, isSelected ? QFont::DemiBold : QFont::Normal));
    painter.setPen(theme[isSelected ? Ink::Accent : has(&tab, QStyle::State_MouseOver) ? Ink::Text : Ink::Muted]);
    painter.drawText(tab.rect, Qt::AlignCenter | Qt::TextHideMnemonic, tab.text);
    painter.restore();
}

void drawSlider(QPainter& painter, const QStyleOption* option, const QRectF& handle, const Theme& theme)
{
    const QColor accent = theme[has(option, QStyle::State_Enabled) ? Ink::Accent : Ink::Faint];
    const double thickness = handle.height() / 4;
    QRectF groove(option->rect.left() + 1, handle.center().y() - thickness / 2, option->rect.width() - 2, thickness);
    fillRounded(painter, groove, thickness / 2, theme.border);
    groove.setRight(handle.center().x());
    fillRounded(painter, groove, thickness / 2, accent);
    fillRounded(painter, handle, handle.height() / 2, accent);
    const double ring = handle.height() / (has(option, QStyle::State_HasFocus) ? 3.2 : 8);
    fillRounded(painter, handle.adjusted(ring, ring, -ring, -ring), handle.height() / 2 - ring, theme.card);
}

} // namespace

void fillRounded(QPainter& painter, const QRectF& area, double radius, const QColor& fill, const QColor& outline)
{
    const double inset = outline.isValid() ? 0.5 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline.isValid() ? QPen(outline) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

Style::Style() : QProxyStyle(u"fusion"_s) {}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    const auto& theme = themeOf(widget);
    const bool isPressed = has(option, State_Sunken) || (has(option, State_On) && element != PE_PanelButtonTool);
    switch (element) {
    case PE_PanelButtonCommand:
        return drawBox(*painter, option, theme, isPressed ? theme.tint(Ink::Accent, 0.16) : theme.card,
                       has(option, State_HasFocus));
    case PE_PanelButtonTool:
        if (has(option, State_MouseOver) || showsFocus(option))
            fillRounded(*painter, option->rect, 4, theme.tint(Ink::Accent, 0.12));
        return;
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); !frame || frame->lineWidth == 0)
            break;
        if (widget && widget->property(invalidProperty).toBool())
            return fillRounded(*painter, option->rect, 5, theme.tint(Ink::Bad, 0.08), theme[Ink::Bad]);
        return drawBox(*painter, option, theme, theme.card, has(option, State_HasFocus));
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        fillRounded(*painter, option->rect, 3, has(option, State_On) ? theme[Ink::Accent] : theme.card,
                    theme[has(option, State_On) ? Ink::Accent : Ink::Muted]);
        if (has(option, State_On))
            drawGlyph(*painter, QRectF(option->rect).center(), option->rect.height() / 4.0, theme.card,
                      QPolygonF({{-1, 0}, {-0.3, 0.7}, {1, -0.7}}));
        return;
    case PE_IndicatorArrowDown:
    case PE_IndicatorArrowRight:
        return drawChevron(*painter, option->rect, lineHeight(widget) * 0.85, theme[Ink::Muted],
                           element == PE_IndicatorArrowDown);
    case PE_FrameFocusRect:
        if (widget && !widget->inherits("QCheckBox") && !qobject_cast<const QAbstractItemView*>(widget))
            return;
        break;
    case PE_PanelScrollAreaCorner:
        return painter->fillRect(option->rect, theme.card);
    case PE_FrameTabBarBase:
        return;
    default:
        break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const
{
    const auto& theme = themeOf(widget);
    if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option); tab && element == CE_TabBarTab)
        return drawTab(*painter, *tab, theme);
    if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, theme.card);
        return painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), theme.border);
    }
    if (element == CE_MenuBarEmptyArea)
        return painter->fillRect(option->rect, theme.card);
    if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option); item && element == CE_MenuBarItem) {
        painter->fillRect(option->rect, has(option, State_Selected) ? theme.tint(Ink::Accent, 0.14) : theme.card);
        painter->setPen(theme[Ink::Text]);
        return painter->drawText(option->rect, Qt::AlignCenter | Qt::TextShowMnemonic, item->text);
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const
{
    const auto& theme = themeOf(widget);
    switch (control) {
    case CC_ComboBox:
        drawBox(*painter, option, theme, theme.card, has(option, State_HasFocus));
        return drawChevron(*painter, subControlRect(control, option, SC_ComboBoxArrow, widget), lineHeight(widget),
                           theme[Ink::Muted], true);
    case CC_Slider:
        return drawSlider(*painter, option,
                          QRectF(subControlRect(control, option, SC_SliderHandle, widget).left(), option->rect.top(),
                                 lineHeight(widget), lineHeight(widget)),
                          theme);
    case CC_ScrollBar:
        painter->fillRect(option->rect, theme.card);
        return fillRounded(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3),
                           3, theme[Ink::Faint]);
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                              const QWidget* widget) const
{
    const int line = lineHeight(widget);
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton:
        return {size.width() + line * 3 / 2, line * 7 / 4};
    case CT_ComboBox:
        return {usual.width() + line / 2, line * 7 / 4};
    case CT_LineEdit:
        return {usual.width(), line * 8 / 5};
    case CT_TabBarTab:
        return {size.width() + line / 4, line * 7 / 4};
    case CT_ItemViewItem:
        return {usual.width() + line / 2, std::max(usual.height(), line * 3 / 2)};
    default:
        return usual;
    }
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const
{
    const int line = lineHeight(widget);
    if (control == CC_ComboBox && part == SC_ComboBoxEditField)
        return option->rect.adjusted(line / 2, 1, -line * 3 / 2, -1);
    if (control == CC_ComboBox && part == SC_ComboBoxArrow)
        return option->rect.adjusted(option->rect.width() - line * 7 / 4, 0, 0, 0);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_SliderThickness:
    case PM_SliderLength:
    case PM_SliderControlThickness:
        return lineHeight(widget);
    case PM_ScrollBarExtent:
        return 11;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget, QStyleHintReturn* data) const
{
    switch (hint) {
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    case SH_ComboBox_Popup:
    case SH_ComboBox_AllowWheelScrolling:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

} // namespace tokenline
