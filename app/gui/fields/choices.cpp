#include "app/gui/fields/choices.h"

#include "app/common/labels.h"
#include "app/gui/widgets/basics.h"
#include "core/resolve/edits.h"
#include "core/runtimes/runtimes.h"

#include <QCheckBox>
#include <QComboBox>
#include <QTabBar>

namespace tokenline {
namespace {

template <typename Enums>
std::vector<std::string_view> namesIn(const Enums& values)
{
    std::vector<std::string_view> names(values.size());
    std::ranges::transform(values, names.begin(), [](auto value) { return nameOf(value); });
    return names;
}

std::vector<std::string_view> offeredFor(Field field, const Session& session)
{
    const auto& calculation = session.calculation();
    if (calculation && (field == Field::Runtime || field == Field::Backend)) {
        const auto devices = *resolveDevices(session.inputs(), session.workspace().catalogue());
        return field == Field::Runtime ? namesIn(runtimesFor(devices))
                                       : namesIn(backendsFor(devices, calculation->scenario.hardware.runtime));
    }
    return {specOf(field).choices.begin(), specOf(field).choices.end()};
}

} // namespace

QWidget* choiceRow(Session& session, Field field)
{
    auto* box = new QComboBox;
    box->setObjectName(qs(nameOf(field)));
    box->setAccessibleName(label(field));
    box->setFocusPolicy(Qt::StrongFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMinimumWidth(lines(box, 5.8));
    auto* widget = new QWidget;
    widget->setToolTip(explanation(field));
    widget->setLayout(row({plainLabel(label(field)), nullptr, box}));

    QObject::connect(box, &QComboBox::activated, box,
                     [&session, field, box] { session.set(field, utf8(box->currentData().toString())); });
    follow(session, box, [&session, field, box, shown = std::vector<std::string_view>()]() mutable {
        if (const auto offered = offeredFor(field, session); offered != shown) {
            shown = offered;
            box->clear();
            for (const auto choice : offered)
                box->addItem(label(field, choice), qs(choice));
        }
        const auto& calculation = session.calculation();
        box->setCurrentIndex(
            std::max(0, box->findData(qs(calculation ? effectiveText(field, session.inputs(), calculation->scenario)
                                                     : session.inputs().text(field)))));
    });
    return widget;
}

QTabBar* choiceTabs(Session& session, Field field, const std::vector<std::string_view>& offered)
{
    auto* tabs = new QTabBar;
    tabs->setObjectName(qs(nameOf(field)));
    tabs->setAccessibleName(label(field));
    tabs->setUsesScrollButtons(false);
    tabs->setExpanding(false);
    for (const auto choice : offered)
        tabs->addTab(label(field, choice));
    QObject::connect(tabs, &QTabBar::currentChanged, tabs, [&session, field, offered](int index) {
        session.set(field, offered[static_cast<std::size_t>(index)]);
    });
    follow(session, tabs, [&session, field, offered, tabs] {
        const auto found = std::ranges::find(offered, session.inputs().text(field));
        const QSignalBlocker blocker(tabs);
        tabs->setCurrentIndex(found == offered.end() ? 0 : static_cast<int>(found - offered.begin()));
    });
    return tabs;
}

QCheckBox* switchBox(Session& session, Field field, Switch fallback)
{
    auto* box = new QCheckBox(label(field));
    box->setObjectName(qs(nameOf(field)));
    box->setToolTip(explanation(field));
    QObject::connect(box, &QCheckBox::clicked, box,
                     [&session, field](bool isOn) { session.set(field, isOn ? Switch::On : Switch::Off); });
    follow(session, box, [&session, field, fallback, box] {
        box->setChecked(session.inputs().choice(field, fallback) == Switch::On);
    });
    return box;
}

} // namespace tokenline
