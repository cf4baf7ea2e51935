#include "app/gui/choose/option_actions.h"

#include "app/common/errors.h"
#include "app/common/labels.h"
#include "app/common/option_words.h"
#include "app/common/setup_words.h"
#include "app/gui/widgets/basics.h"
#include "core/base/text.h"
#include "core/resolve/machines.h"

#include <QDialog>

namespace tokenline {

void openOption(Session& session, const Option& option)
{
    auto inputs = session.inputs();
    for (const Field field : allOf<Field>())
        if (specOf(field).decidesEstimate())
            inputs.copy(field, option.inputs);
    const auto machineIn = [](const Inputs& all) { return onlyGroups(all, {FieldGroup::Machine}); };
    const bool replacesMachine = machineIn(inputs) != machineIn(session.inputs()) && !option.bill.empty();
    session.setInputs(session.workspace().withMatchingSet(inputs), Tr::tr("Open"));
    if (replacesMachine)
        Q_EMIT session.noticed(Tr::tr("Every view now goes by this machine. Undo brings back the one that you had."));
}

void addToCompare(Session& session, const Option& option)
{
    auto inputs = session.inputs();
    const auto add = [&inputs](Field field, const std::string& id) {
        auto ids = inputs.list(field);
        if (!id.empty() && !contains(ids, id))
            ids.push_back(id);
        return inputs.setList(field, ids);
    };
    const auto added = add(Field::Shortlist, machineKey(option.inputs, session.workspace().catalogue())).and_then([&] {
        return add(Field::ChosenModels, spelled(option.inputs.value(Field::Model)));
    });
    const QString notice = added ? Tr::tr("%1 and %2 are now ticked in Compare, which goes by its own settings.")
                                       .arg(machineName(*option.scenario.setUp.rig), modelText(option))
                                 : describe(added.error());
    if (added)
        session.setInputs(inputs, label(Field::Shortlist));
    Q_EMIT session.noticed(notice);
}

void showScores(const Session& session, QWidget* parent, const Option& option)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(modelText(option));
    auto* column = new QVBoxLayout(&dialog);
    column->setSpacing(lines(&dialog, 0.8));
    auto* text = plainLabel(evidenceText(option, option.inputs, *session.workspace().knowledge().ratings), Ink::Text);
    text->setObjectName(u"evidence"_s);
    text->setWordWrap(true);
    text->setFixedWidth(lines(&dialog, 30));
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    column->addWidget(text);
    if (const auto* rating = option.candidate.ability.rating) {
        auto* scores = new QGridLayout;
        scores->setVerticalSpacing(2);
        // In two pairs of columns, with a gap between them.
        constexpr int columnsOfPair = 3;
        for (int place = 0; const auto& cells : scoreTable(*rating).rows) {
            const int first = place % 2 * columnsOfPair;
            scores->addWidget(plainLabel(cells[0].text), place / 2, first);
            scores->addWidget(plainLabel(cells[1].text, Ink::Text), place / 2, first + 1, Qt::AlignRight);
            ++place;
        }
        scores->setColumnMinimumWidth(columnsOfPair - 1, lines(&dialog, 2));
        column->addLayout(scores);
    }
    column->addLayout(row({nullptr, button(Tr::tr("Close"), [&dialog] { dialog.accept(); })}));
    column->setSizeConstraint(QLayout::SetFixedSize);
    dialog.exec();
}

} // namespace tokenline
