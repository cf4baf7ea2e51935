#include "app/gui/calculator/headline.h"

#include "app/common/format.h"
#include "app/common/summary.h"
#include "app/gui/look/theme.h"

#include <QPainter>

namespace tokenline {

Headline::Headline()
{
    setObjectName(u"headline"_s);
    setAccessibleName(Tr::tr("Expected"));
    setFixedHeight(lines(this, 3.3));
}

void Headline::display(const Result<Calculation>& calculation)
{
    m_times.clear();
    m_speed = u"–"_s;
    m_meaning = calculation ? Tr::tr("It does not run") : QString();
    m_detail = calculation ? Tr::tr("The rows below do not apply.") : QString();
    if (const auto expected = calculation ? calculation->estimate.expected : std::nullopt) {
        const double sequences = calculation->estimate.sequences;
        m_speed = numberText(expected->tps(), 2);
        m_meaning = sequences > 1 ? Tr::tr("tokens/s each") : Tr::tr("tokens/s expected");
        m_detail = sequences > 1 ? Tr::tr("%1 in all").arg(numberText(expected->tps() * sequences, 2))
                                 : Tr::tr("likely %1").arg(rangeText(*expected));
        m_times = {{durationText(expected->firstToken), Tr::tr("to first token")},
                   {durationText(expected->turn()), Tr::tr("for a turn")}};
    }
    QStringList spoken{m_speed + u' ' + m_meaning, m_detail};
    for (const auto& [time, meaning] : m_times)
        spoken << time + u' ' + meaning;
    setAccessibleDescription(spoken.join(u'\n'));
    update();
}

void Headline::paintEvent(QPaintEvent* /*event*/)
{
    const auto& theme = themeOf(this);
    const double line = fontMetrics().height();
    const QFont huge = scaledFont(font(), 3.1, QFont::DemiBold);
    const QFont large = scaledFont(font(), 1.4, QFont::DemiBold);
    const QFont bold = scaledFont(font(), 1.04, QFont::DemiBold);
    const QFont small = scaledFont(font(), 0.9);
    const auto widthOf = [](const QString& text, const QFont& font) {
        return QFontMetricsF(font).horizontalAdvance(text);
    };
    QPainter painter(this);
    const auto write = [&](const QString& text, const QFont& font, Ink ink, double left, double baseline) {
        painter.setFont(font);
        painter.setPen(theme[ink]);
        painter.drawText(QPointF(left, baseline),
                         QFontMetricsF(font).elidedText(text, Qt::ElideRight, width() - left + 1));
    };
    const double upper = line * 1.35;
    const double lower = line * 2.5;
    const double meaningLeft = widthOf(m_speed, huge) + line * 0.5;
    write(m_speed, huge, m_times.isEmpty() ? Ink::Muted : Ink::Accent, 0, lower);
    write(m_meaning, bold, m_times.isEmpty() ? Ink::Bad : Ink::Text, meaningLeft, upper);
    write(m_detail, small, Ink::Muted, meaningLeft, lower);

    // From the right, for as long as there is room.
    const double taken = meaningLeft + std::max(widthOf(m_meaning, bold), widthOf(m_detail, small)) + line * 0.6;
    double right = width();
    for (auto time = m_times.rbegin(); time != m_times.rend(); ++time) {
        const double left = right - std::max({widthOf(time->first, large), widthOf(time->second, small), line * 3.6});
        if (left < taken)
            break;
        write(time->first, large, Ink::Text, left, upper);
        write(time->second, small, Ink::Muted, left, lower);
        right = left - std::clamp((left - taken) / 5 - line, line * 0.6, line * 2);
    }
    painter.fillRect(0, height() - 1, width(), 1, theme.grid);
}

} // namespace tokenline
