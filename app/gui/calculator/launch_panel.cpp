#include "app/gui/calculator/launch_panel.h"

#include "app/common/setup_words.h"
#include "app/gui/look/style.h"
#include "app/gui/widgets/basics.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QToolButton>

namespace tokenline {
namespace {

constexpr qsizetype fewestLines = 2;
constexpr qsizetype mostLines = 5;
constexpr int padding = 6;

/// Breaks only at spaces where it can, since a break at a hyphen would look like part of a flag.
QStringList wrapped(const QString& step, qsizetype columns)
{
    QStringList all;
    QStringView rest = step;
    while (rest.size() > columns) {
        qsizetype end = rest.first(columns + 1).lastIndexOf(u" -");
        if (end <= 0)
            end = rest.first(columns + 1).lastIndexOf(u' ');
        if (end <= 0)
            end = columns;
        all << rest.first(end).toString();
        rest = rest.sliced(end).trimmed();
    }
    return all << rest.toString();
}

class CommandBox : public QWidget {
public:
    CommandBox()
    {
        setObjectName(u"command"_s);
        setAccessibleName(Tr::tr("Run it"));
        QFont fixed = scaledFont(font(), 0.86);
        fixed.setFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
        fixed.setStyleHint(QFont::Monospace);
        setFont(fixed);
        setFixedHeight(0);
    }

    void display(const std::optional<Launch>& launch)
    {
        const QString line = launch ? qs(launch->line()) : QString();
        if (line == accessibleDescription() && height() > 0)
            return;
        m_steps.clear();
        for (const auto& step : launch ? launch->steps : Words())
            m_steps << qs(step);
        setAccessibleDescription(line);
        setToolTip(literalTip(line));
        layOut();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { layOut(); }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const auto& theme = themeOf(this);
        QPainter painter(this);
        fillRounded(painter, rect(), 5, theme.window);
        painter.setPen(theme[m_steps.isEmpty() ? Ink::Muted : Ink::Text]);
        painter.drawText(rect().adjusted(padding, padding, 0, 0), Qt::AlignLeft | Qt::AlignTop, m_lines.join(u'\n'));
    }

private:
    void layOut()
    {
        constexpr qsizetype fewestColumns = 10;
        const auto columns =
            std::max(fewestColumns,
                     static_cast<qsizetype>((width() - 2 * padding) / QFontMetricsF(font()).horizontalAdvance(u'0')));
        m_lines.clear();
        for (const auto& step : m_steps.isEmpty() ? QStringList{Tr::tr("Make it fit first.")} : m_steps)
            m_lines << wrapped(step, columns);
        if (m_lines.size() > mostLines) {
            m_lines.resize(mostLines);
            m_lines.back() = m_lines.back().left(columns - 2) + u" …"_s;
        }
        // Shrinking under a held slider would make the view jump back and forth.
        const int needed =
            static_cast<int>(std::max(fewestLines, m_lines.size())) * fontMetrics().lineSpacing() + 2 * padding;
        if (needed > height() || (needed < height() && QApplication::mouseButtons() == Qt::NoButton))
            setFixedHeight(needed);
        update();
    }

    QStringList m_steps;
    QStringList m_lines;
};

} // namespace

QWidget* launchPanel(Session& session)
{
    auto* panel = new QWidget;
    auto* box = new CommandBox;
    auto* shell = plainLabel({});
    auto* hints = new Caption;
    hints->setObjectName(u"launch_hints"_s);
    for (auto* words : std::initializer_list<QWidget*>{shell, hints})
        words->setFont(scaledFont(panel->font(), 0.88));
    auto* copy = linkButton(Tr::tr("Copy"), [box] { copyToClipboard(box, box->accessibleDescription()); });
    auto* column = tightLayout<QVBoxLayout>(panel, 2);
    column->addLayout(row({heading(Tr::tr("Run it")), shell, nullptr, copy}));
    column->addWidget(box);
    column->addWidget(hints);
    follow(session, panel, [=, &session] {
        const auto& calculation = session.calculation();
        std::optional<Launch> launch;
        if (calculation && calculation->estimate.placement.runs())
            launch = launchOf(calculation->scenario, calculation->estimate.placement);
        box->display(launch);
        copy->setEnabled(launch.has_value());
        shell->setText(launch && launch->shell == Shell::PowerShell ? u"PowerShell"_s : QString());
        hints->setWords(launch ? hintsText(*launch) : QString());
    });
    return panel;
}

} // namespace tokenline
