#include "app/gui/presets/own_machines.h"

#include "app/common/builtin.h"
#include "app/common/store.h"
#include "app/gui/presets/machine_editor.h"
#include "app/gui/widgets/background.h"
#include "app/probes/platform.h"
#include "core/resolve/machines.h"
#include "core/resolve/own_presets.h"

namespace tokenline {
namespace {

void keep(Session& session, const Machine& machine)
{
    const auto& workspace = session.workspace();
    // A device that only the open document has must outlast it.
    Presets added{.devices = presetsOf({.cards = machine.cards}, workspace.catalogue()).devices,
                  .machines = {std::make_shared<const Machine>(machine)}};
    std::erase_if(added.devices, [](const DevicePtr& device) {
        return entryIn(builtinKnowledge().catalogue.devices(), device->id) != nullptr;
    });
    session.change(Tr::tr("Keep as a preset"), [&](State& state) {
        state.own.add({added});
        auto& inputs = state.document.inputs;
        inputs = workspaceOf(state.own, state.document.carried)
                     .edited(inputs, Field::Machine, Inputs().set(Field::Machine, machine.id));
    });
}

/// `machine` has an id only if it is the user's own already.
void edit(Session& session, QWidget* window, const Machine& machine, const QString& introduction)
{
    const auto workspace = session.sharedWorkspace();
    const auto& catalogue = workspace->catalogue();
    MachineEditor editor(window, catalogue, machine, introduction);
    editor.setMine(machine.id == myMachineId || !catalogue.hasMachine(myMachineId));
    if (!editor.isConfirmed())
        return;
    const auto name = utf8(editor.name());
    auto id = editor.isMine() ? std::string(myMachineId) : machine.id;
    if (!editor.isMine() && (id.empty() || id == myMachineId))
        id = freshId(name, [&](const std::string& each) { return each == myMachineId || catalogue.hasMachine(each); });
    keep(session, ownMachine(editor.machine().value(), id, name));
}

QString findingsText(const Findings& found, const Catalogue& catalogue)
{
    QStringList sentences{Tr::tr("Check what was found. The kind of RAM cannot be detected, so choose it.")};
    if (found.graphics.empty())
        sentences = {Tr::tr("No graphics card was found here, so describe your machine.")};
    for (const auto& part : found.graphics) {
        const QString name = qs(part.name.empty() ? "PCI " + part.pciId : part.name);
        const auto matches = candidatesFor(part, catalogue).size();
        if (matches == 0)
            sentences << Tr::tr("“%1” is not in the catalogue.").arg(name);
        else if (matches > 1)
            sentences << Tr::tr("Several presets match “%1”.").arg(name);
    }
    return sentences.join(u' ');
}

} // namespace

void editMachine(Session& session, QWidget* window)
{
    const auto& workspace = session.workspace();
    auto machine = machineOf(session.inputs(), workspace.catalogue()).value_or(Machine());
    if (workspace.originOf(Field::Machine, machine.id) != Origin::Own)
        machine = ownMachine(machine, {}, {});
    edit(session, window, machine, Tr::tr("It is kept as a preset. Blank figures are the device's own."));
}

void detectMyMachine(Session& session, QWidget* window)
{
    runInBackground(window, Tr::tr("Looking at this machine…"), [&session, window](const Worker& worker) {
        const auto found = lookAtThisMachine();
        if (!worker.progress(1))
            return;
        worker.post([&session, window, found] {
            const auto& catalogue = session.workspace().catalogue();
            auto machine = machineFrom(found.graphics, {.memoryGib = found.ramGib}, found.system, catalogue);
            machine.id = myMachineId;
            edit(session, window, machine, findingsText(found, catalogue));
        });
    });
}

void useMyMachine(Session& session, QWidget* window)
{
    if (session.workspace().catalogue().hasMachine(myMachineId))
        session.set(Field::Machine, myMachineId);
    else
        detectMyMachine(session, window);
}

} // namespace tokenline
