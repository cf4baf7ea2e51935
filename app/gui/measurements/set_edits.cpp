#include "app/gui/measurements/set_edits.h"

#include "app/common/errors.h"
#include "app/common/importing.h"
#include "app/common/store.h"

#include <QTableView>
#include <QUuid>

namespace tokenline {
namespace {

constexpr std::size_t mostNewSets = 500;

std::string newId()
{
    return utf8(QUuid::createUuid().toString(QUuid::WithoutBraces));
}

bool isOtherMachine(const MeasurementSet& set, const MeasurementSet& added)
{
    const auto differ = [](const std::string& a, const std::string& b) { return !a.empty() && !b.empty() && a != b; };
    return differ(set.machine, added.machine) || differ(set.device, added.device);
}

void absorb(MeasurementSet& set, MeasurementSet& added)
{
    std::ranges::move(added.points, std::back_inserter(set.points));
    std::ranges::move(added.otherRuns, std::back_inserter(set.otherRuns));
    if (set.runtime.empty())
        set.runtime = added.runtime;
    if (set.machine.empty())
        set.machine = added.machine;
    if (set.device.empty() && set.peakGbps == 0) {
        set.device = added.device;
        set.peakGbps = added.peakGbps;
    }
}

} // namespace

SetPtr chosenSet(const Session& session)
{
    return session.workspace().library().set(session.inputs().text(Field::Set));
}

bool isOwnSet(const Session& session, const SetPtr& set)
{
    const auto stored = set ? session.state().own.set(set->id) : nullptr;
    return stored && (stored == set || *stored == *set);
}

std::string createSet(Session& session, MeasurementSet set)
{
    set.id = newId();
    session.change(Tr::tr("New set"), [&](State& state) {
        state.own.sets.push_back(std::make_shared<const MeasurementSet>(set));
        state.document.inputs.set(Field::Set, set.id);
    });
    return set.id;
}

void editSet(Session& session, const SetPtr& set, const QString& description,
             const std::function<void(MeasurementSet&)>& modify)
{
    MeasurementSet changed = *set;
    modify(changed);
    if (changed == *set)
        return;
    if (!isOwnSet(session, set)) {
        if (changed.name == set->name)
            changed.name = utf8(Tr::tr("%1 (copy)").arg(qs(set->name)));
        createSet(session, std::move(changed));
        return;
    }
    session.change(description, [&](State& state) {
        state.own.add({.sets = {std::make_shared<const MeasurementSet>(std::move(changed))}});
        state.document.carried.apply({.sets = {set}}, {});
        // A set belongs to its device, so the Calculator follows it there.
        if (auto& inputs = state.document.inputs;
            state.own.set(set->id)->device != set->device && inputs.text(Field::Set) == set->id)
            inputs = workspaceOf(state.own, state.document.carried).edited(inputs, Field::Set, inputs);
    });
}

void deleteChosenSet(Session& session)
{
    const auto set = chosenSet(session);
    if (!isOwnSet(session, set))
        return;
    session.change(Tr::tr("Delete"), [&](State& state) {
        state.own.apply({.sets = {set}}, {});
        state.document.carried.apply({.sets = {set}}, {});
        state.document.inputs.clear({Field::Set});
    });
}

QString addRuns(Session& session, std::vector<MeasurementSet> sets, const QString& name)
{
    const auto chosen = chosenSet(session);
    const bool joins = sets.size() == 1 && isOwnSet(session, chosen) && !isOtherMachine(*chosen, sets[0]);
    std::size_t points = 0;
    std::size_t otherRuns = 0;
    for (const auto& set : sets) {
        points += set.points.size();
        otherRuns += set.otherRuns.size();
    }
    if (joins && std::max(points + chosen->points.size(), otherRuns + chosen->otherRuns.size()) > maxPoints)
        return describe({.fault = Fault::TooLarge, .subject = "rows", .high = maxPoints});
    if (sets.size() > mostNewSets)
        return describe({.fault = Fault::TooLarge, .subject = "sets", .high = mostNewSets});

    QStringList outcome{Tr::tr("Runs added: %1.").arg(points)};
    if (otherRuns > 0)
        outcome << Tr::tr("Prompt, batch and speculative runs kept beside them: %1.").arg(otherRuns);
    if (sets.size() > 1)
        outcome << Tr::tr("Sets made, one for each student or device: %1.").arg(sets.size());
    std::size_t unticked = 0;
    if (joins) {
        editSet(session, chosen, Tr::tr("Add runs"), [&](MeasurementSet& set) {
            absorb(set, sets[0]);
            unticked = keepOneSetup(set.points);
        });
    } else {
        std::vector<SetPtr> made;
        for (auto& set : sets) {
            set.id = newId();
            set.name = set.machine.empty() ? utf8(name) : set.machine;
            unticked += keepOneSetup(set.points);
            made.push_back(std::make_shared<const MeasurementSet>(std::move(set)));
        }
        session.change(Tr::tr("New set"), [&](State& state) {
            state.own.sets.insert(state.own.sets.end(), made.begin(), made.end());
            state.document.inputs.set(Field::Set, made[0]->id);
        });
    }
    return (outcome << untickedText(unticked)).join(u' ').trimmed();
}

std::vector<bool> selectedRows(const QTableView& table)
{
    std::vector<bool> isSelected(static_cast<std::size_t>(table.model()->rowCount()));
    for (const auto& range : table.selectionModel()->selection())
        std::fill_n(isSelected.begin() + range.top(), range.height(), true);
    return isSelected;
}

void eraseMarked(std::vector<Measurement>& runs, const std::vector<bool>& isMarked)
{
    std::erase_if(runs, [&, first = runs.data()](const Measurement& run) {
        return isMarked[static_cast<std::size_t>(&run - first)];
    });
}

} // namespace tokenline
