#include "app/gui/view/view.h"

#include "app/common/labels.h"
#include "app/common/setup_words.h"
#include "app/gui/fields/choices.h"
#include "app/gui/fields/pickers.h"
#include "app/gui/figures/figures.h"
#include "app/gui/presets/own_machines.h"
#include "core/base/text.h"

#include <QCheckBox>
#include <QToolButton>

namespace tokenline {

View::View(Session& session, Scope scope) : m_session(session), m_scope(scope) {}

Table View::table() const
{
    return tableOf(chartKind(), m_session);
}

QVBoxLayout* View::layOutWith(const std::function<void(QVBoxLayout*)>& fillInputs)
{
    const int gap = lines(this, 0.75);
    auto* columns = tightLayout<QHBoxLayout>(this, gap);
    columns->setContentsMargins(gap, gap, gap, gap);
    columns->addWidget(sidePanel(fillInputs));
    auto* results = tightLayout<QVBoxLayout>(nullptr, gap);
    columns->addLayout(results, 1);
    return results;
}

void View::addControl(QVBoxLayout* column, Field field, QWidget* control)
{
    m_fields.push_back(field);
    column->addWidget(control);
}

void View::addControls(QVBoxLayout* column, std::initializer_list<Field> fields, FieldRow::Form form)
{
    for (const Field field : fields)
        addControl(column, field, controlFor(m_session, field, form, m_scope));
}

void View::addSwitch(QVBoxLayout* column, Field field, Switch fallback)
{
    addControl(column, field, switchBox(m_session, field, fallback));
}

void View::addMachine(QVBoxLayout* column)
{
    addSection(column, label(Field::Machine),
               linkButton(Tr::tr("Edit…"), [this] { editMachine(m_session, window()); }));
    addControls(column, {Field::Device});
    m_fields.push_back(Field::Machine);
    auto* host = new Caption;
    host->setObjectName(u"host_summary"_s);
    host->setFont(scaledFont(font(), 0.9));
    column->addWidget(host);
    follow(m_session, host, [this, host] {
        const auto& calculation = m_session.calculation(m_scope);
        if (!calculation || ignores(m_scope, Field::Device, m_session.inputs()))
            return host->setWords({});
        const auto& rig = *calculation->scenario.setUp.rig;
        const bool isMixed = rig.machine.cards.size() > 1;
        host->setWords(hostText(rig) + (isMixed
                                            ? u'\n' + Tr::tr("The sliders show the largest card, and set every card.")
                                            : QString()));
    });
}

void View::addFold(QVBoxLayout* column, const QString& title, const std::vector<Field>& fields)
{
    m_fields.insert(m_fields.end(), fields.begin(), fields.end());
    auto* fold = new Fold(title, [this, fields](QVBoxLayout* inside) {
        for (const Field field : fields)
            inside->addWidget(controlFor(m_session, field, FieldRow::Form::WithSlider, m_scope));
    });
    column->addWidget(fold);
    follow(m_session, fold, [this, fold, fields, start = startingDocument().inputs] {
        const auto& inputs = m_session.inputs();
        const auto changed = std::ranges::count_if(fields, [&](Field field) {
            return inputs.has(field) && inputs.value(field) != start.value(field) && !ignores(m_scope, field, inputs);
        });
        fold->setRemark(changed > 0 ? Tr::tr("%1 changed").arg(changed) : QString());
    });
}

void View::addRemainingFolds(QVBoxLayout* column)
{
    const std::array<std::pair<FieldGroup, QString>, 4> folds{{
        {FieldGroup::Runtime, Tr::tr("Runtime settings")},
        {FieldGroup::Job, Tr::tr("Prompt, reply and users")},
        {FieldGroup::Machine, Tr::tr("Cards, CPU and RAM")},
        {FieldGroup::Model, Tr::tr("Exact sizes")},
    }};
    column->addSpacing(lines(this, 0.2));
    const std::vector speculation{Field::Drafter, Field::DraftTokens, Field::Text, Field::Acceptance};
    for (const auto& [group, title] : folds) {
        std::vector<Field> fields;
        for (const Field field : allOf<Field>())
            if (specOf(field).group == group && !contains(m_fields, field) && !contains(speculation, field) &&
                !ignores(m_scope, field, {}))
                fields.push_back(field);
        if (!fields.empty())
            addFold(column, title, fields);
        if (group == FieldGroup::Runtime && !ignores(m_scope, Field::Drafter, {}))
            addFold(column, Tr::tr("Speculation"), speculation);
    }
}

} // namespace tokenline
