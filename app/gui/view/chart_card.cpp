#include "app/gui/view/chart_card.h"

#include "app/gui/charts/chart_view.h"
#include "app/gui/fields/choices.h"
#include "app/gui/figures/figures.h"
#include "core/base/text.h"

#include <QCheckBox>
#include <QTabBar>

namespace tokenline {

ChartCard::ChartCard(Session& session, std::vector<ChartKind> kinds) : m_session(session), m_kinds(std::move(kinds))
{
    auto* title = new Caption(Ink::Text);
    title->setFont(scaledFont(font(), 1.04, QFont::DemiBold));
    auto* top = row({title});
    top->setStretch(0, 1);
    if (m_kinds.size() > 1) {
        std::vector<std::string_view> names(m_kinds.size());
        std::ranges::transform(m_kinds, names.begin(), nameOf<ChartKind>);
        top->addWidget(choiceTabs(session, Field::Chart, names));
    }
    auto* logAxes = new QCheckBox(Tr::tr("Log axes"));
    logAxes->setObjectName(qs(nameOf(Field::Axes)));
    connect(logAxes, &QCheckBox::clicked, this,
            [&session](bool isOn) { session.set(Field::Axes, isOn ? Scale::Log : Scale::Linear); });
    top->addWidget(logAxes);

    auto* view = new ChartView;
    column()->setContentsMargins(lines(this, 1), lines(this, 0.5), lines(this, 1), lines(this, 0.5));
    column()->addLayout(top);
    column()->addWidget(view, 1);
    m_top = top;
    m_logAxes = logAxes;
    m_view = view;
    follow(session, this, [this, title, logAxes, view] {
        view->display([this](const Frame* held) { return chartOf(kind(), m_session, held); }, m_session.isDragging());
        const auto& spec = view->chart().drawn().spec;
        title->setWords(spec.title);
        logAxes->setChecked(spec.frame.x.isLog);
        logAxes->setEnabled(spec.frame.y.names.isEmpty() && !spec.isEmpty());
    });
}

void ChartCard::offerTable(QWidget* table)
{
    auto* tabs = new QTabBar;
    tabs->setObjectName(u"form"_s);
    tabs->setAccessibleName(Tr::tr("Chart or table"));
    tabs->setUsesScrollButtons(false);
    tabs->addTab(Tr::tr("Chart"));
    tabs->addTab(Tr::tr("Table"));
    m_logAxes->hide();
    m_top->addWidget(tabs);
    column()->addWidget(table, 1);
    table->hide();
    connect(tabs, &QTabBar::currentChanged, this, [this, table](int index) {
        m_view->hide();
        table->setVisible(index == 1);
        m_view->setVisible(index == 0);
    });
}

ChartKind ChartCard::kind() const
{
    const auto chosen = m_session.inputs().choice<ChartKind>(Field::Chart);
    return contains(m_kinds, chosen) ? *chosen : m_kinds.front();
}

} // namespace tokenline
