#include "app/gui/calculator/memory_gauge.h"

#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/memory_words.h"
#include "app/gui/look/style.h"
#include "app/gui/look/theme.h"

#include <QApplication>
#include <QPainter>

namespace tokenline {
namespace {

// In lines of text.
constexpr double titleHeight = 1.6;
constexpr double barPitch = 2.25;
constexpr double legendHeight = 1.2;

constexpr std::array partInks{Ink::Accent, Ink::Highlight, Ink::Faint, Ink::Violet, Ink::Teal};

QString memoryName(const Rig& rig, const Placement& placement)
{
    if (!rig.cpu)
        return label(Field::HostMemoryGib);
    if (!rig.hasCards())
        return Tr::tr("On the GPU");
    return countOf(rig.banks) > 1 && !placement.isOnOneCard ? Tr::tr("%1 cards").arg(wholeText(countOf(rig.banks)))
                                                            : Tr::tr("Card");
}

} // namespace

MemoryGauge::MemoryGauge()
{
    setObjectName(u"memory"_s);
    setAccessibleName(Tr::tr("Memory"));
    setFixedHeight(0);
}

void MemoryGauge::display(const Result<Calculation>& calculation)
{
    m_placement = calculation ? calculation->estimate.placement : Placement();
    m_bars.clear();
    if (calculation) {
        const auto& rig = *calculation->scenario.setUp.rig;
        const Bytes installed = m_placement.isOnOneCard ? rig.banks[0].memory : sumOver(rig.banks, &Bank::memory);
        m_bars.append({memoryName(rig, m_placement), m_placement.onDevice, m_placement.usable, installed});
        if (m_placement.host.any() && rig.hasCards())
            m_bars.append({label(Field::HostMemoryGib), m_placement.onHost, rig.cpu->free, rig.cpu->memory});
        else if (m_placement.host.any())
            m_bars.append({Tr::tr("On the CPU"), m_placement.onHost,
                           std::max(Bytes(), rig.cpu->free - m_placement.onDevice.total()), installed});
    }
    setAccessibleDescription(verdictText(m_placement));
    // Shrinking under a held slider would make the view jump back and forth.
    const int needed = lines(this, titleHeight + barPitch * static_cast<double>(m_bars.size()) + legendHeight);
    if (needed > height() || (needed < height() && QApplication::mouseButtons() == Qt::NoButton))
        setFixedHeight(needed);
    update();
}

void MemoryGauge::paintVerdict(QPainter& painter) const
{
    const auto& theme = themeOf(this);
    const double line = fontMetrics().height();
    const QRectF area(0, 0, width(), line * 1.42);
    painter.setFont(scaledFont(font(), 1.04, QFont::DemiBold));
    painter.drawText(area, Qt::AlignVCenter, Tr::tr("Memory"));
    if (!m_placement.verdict)
        return;
    const double room = width() - painter.fontMetrics().horizontalAdvance(Tr::tr("Memory")) - line * 1.6;
    const Ink ink = inkOf(m_placement);
    const auto marks = paired<Verdict, QString>({{Verdict::Fits, u"✓ "_s},
                                                 {Verdict::Tight, u"! "_s},
                                                 {Verdict::Spills, u"! "_s},
                                                 {Verdict::TooLarge, u"× "_s}});
    painter.setFont(scaledFont(font(), 0.94, QFont::DemiBold));
    const QString text = painter.fontMetrics().elidedText(marks[*m_placement.verdict] + verdictText(m_placement),
                                                          Qt::ElideRight, static_cast<int>(room));
    const QRectF badge = area.adjusted(width() - painter.fontMetrics().horizontalAdvance(text) - line * 1.2, 0, 0, 0);
    fillRounded(painter, badge, badge.height() / 2, theme.tint(ink, 0.15));
    painter.setPen(theme[ink]);
    painter.drawText(badge, Qt::AlignCenter, text);
}

void MemoryGauge::paintBar(QPainter& painter, const Bar& bar, double top) const
{
    const auto& theme = themeOf(this);
    const double line = fontMetrics().height();
    const QRectF words(0, top, width(), line * 1.1);
    const Bytes used = bar.use.total();
    painter.setPen(theme[Ink::Muted]);
    painter.drawText(words, Qt::AlignVCenter, bar.name);
    painter.drawText(words, Qt::AlignVCenter | Qt::AlignRight,
                     bar.installed.value > 0 ? Tr::tr("%1 of %2").arg(memoryText(used), memoryText(bar.installed))
                                             : memoryText(used));

    const QRectF track(0, words.bottom() + 1, width(), line * 0.8);
    const Bytes whole = std::max({bar.installed, bar.usable, used, Bytes{1}});
    const auto widthOf = [&](Bytes bytes) { return track.width() * (bytes / whole); };
    fillRounded(painter, track, 3, theme.grid);
    double left = 0;
    for (std::size_t i = 0; const auto& [name, part] : memoryParts(bar.use)) {
        painter.fillRect(QRectF(left, track.top(), widthOf(part), track.height()), theme[partInks[i++]]);
        left += widthOf(part);
    }
    if (!m_placement.verdict)
        return;
    const double limit = widthOf(bar.usable);
    if (left > limit)
        painter.fillRect(QRectF(limit, track.top(), left - limit, track.height()),
                         QBrush(theme.card, Qt::BDiagPattern));
    painter.fillRect(QRectF(std::clamp(limit - 1, 0.0, track.right() - 2), track.top() - 1, 2, track.height() + 3),
                     theme[Ink::Text]);
}

void MemoryGauge::paintLegend(QPainter& painter, double top) const
{
    const auto& theme = themeOf(this);
    const double line = fontMetrics().height();
    const auto parts = memoryParts(m_placement.needed);
    const auto textsWith = [&](bool hasFigures) {
        QStringList texts;
        for (const auto& [name, bytes] : parts)
            texts << (hasFigures ? name + u' ' + QLocale().toString(bytes / gibibyte, 'f', 1) : name);
        return texts << Tr::tr("usable");
    };
    const double swatchRoom = line * 0.75;
    const double gap = line * 0.5;
    const auto fits = [&](const QStringList& texts) {
        return painter.fontMetrics().horizontalAdvance(texts.join(QString())) +
                   (swatchRoom + gap) * static_cast<double>(texts.size()) - gap <=
               width();
    };
    QStringList texts = textsWith(fits(textsWith(true)));
    if (!m_placement.verdict || !fits(texts))
        texts.removeLast();
    QRectF area(0, top, width(), line * legendHeight);
    for (qsizetype i = 0; i < texts.size(); ++i) {
        const QRectF swatch(area.left(), area.center().y() - line * 0.27, line * 0.54, line * 0.54);
        if (i < parts.size())
            fillRounded(painter, swatch, 2, theme[partInks[static_cast<std::size_t>(i)]]);
        else
            painter.fillRect(QRectF(swatch.center().x(), swatch.top() - 1, 2, swatch.height() + 2), theme[Ink::Text]);
        painter.drawText(area.adjusted(swatchRoom, 0, 0, 0), Qt::AlignVCenter, texts[i]);
        area.setLeft(area.left() + swatchRoom + painter.fontMetrics().horizontalAdvance(texts[i]) + gap);
    }
}

void MemoryGauge::paintEvent(QPaintEvent* /*event*/)
{
    const double line = fontMetrics().height();
    QPainter painter(this);
    paintVerdict(painter);
    painter.setFont(scaledFont(font(), 0.88));
    double top = line * titleHeight;
    for (const auto& bar : m_bars) {
        paintBar(painter, bar, top);
        top += line * barPitch;
    }
    if (!m_bars.isEmpty())
        paintLegend(painter, top);
}

} // namespace tokenline
