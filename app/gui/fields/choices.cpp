#include "app/gui/fields/choices.h"

#include "app/common/labels.h"
#include "app/gui/widgets/basics.h"
#include "core/base/text.h"
#include "core/resolve/effective.h"

#include <QCheckBox>
#include <QComboBox>
#include <QTabBar>

namespace tokenline {
namespace {

/// With the present value among them, whatever it is.
std::vector<std::string> offeredFor(Field field, const Result<Calculation>& calculation, const std::string& present)
{
    const auto& all = specOf(field).choices;
    const auto words = calculation ? choicesFor(field, calculation->scenario) : std::vector(all.begin(), all.end());
    std::vector<std::string> offered(words.begin(), words.end());
    if (field == Field::Job)
        offered.insert(offered.begin(), std::string());
    if (!contains(offered, present))
        offered.push_back(present);
    return offered;
}

} // namespace

QWidget* choiceRow(Session& session, Field field, Scope scope)
{
    auto* box = new QComboBox;
    box->setObjectName(qs(nameOf(field)));
    box->setAccessibleName(label(field));
    box->setFocusPolicy(Qt::StrongFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMinimumWidth(lines(box, 5.8));
    auto* widget = new QWidget;
    widget->setToolTip(explanation(field));
    // The job and the runtime are parts of the answer as much as the machine and the model are.
    const bool isMajor = field == Field::Job || field == Field::Runtime;
    widget->setLayout(row({isMajor ? heading(label(field)) : plainLabel(label(field)), nullptr, box}));
    if (isMajor) {
        box->setMinimumWidth(lines(box, 10.5));
        widget->layout()->setContentsMargins(0, lines(box, 0.3), 0, 0);
    }

    QObject::connect(box, &QComboBox::activated, box,
                     [&session, field, scope, box] { session.set(field, utf8(box->currentData().toString()), scope); });
    follow(session, box, [&session, field, scope, box, shown = std::vector<std::string>()]() mutable {
        const auto& calculation = session.calculation(scope);
        const auto& inputs = session.inputsWithin(scope);
        const auto present =
            spelled(calculation ? effectiveValue(field, inputs, calculation->scenario) : inputs.value(field));
        if (auto offered = offeredFor(field, calculation, present); offered != shown) {
            shown = std::move(offered);
            box->clear();
            for (const auto& choice : shown)
                box->addItem(label(field, choice), qs(choice));
        }
        box->setCurrentIndex(static_cast<int>(std::ranges::find(shown, present) - shown.begin()));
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
