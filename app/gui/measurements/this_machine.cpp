#include "app/gui/measurements/this_machine.h"

#include "app/common/errors.h"
#include "app/common/format.h"
#include "app/common/importing.h"
#include "app/common/labels.h"
#include "app/common/summary.h"
#include "app/gui/fields/pickers.h"
#include "app/gui/measurements/set_edits.h"
#include "app/gui/widgets/background.h"
#include "app/gui/widgets/form_dialog.h"
#include "app/probes/ollama.h"
#include "app/probes/platform.h"
#include "core/base/text.h"

#include <QDate>

namespace tokenline {
namespace {

/// Adds a picker for one part. It starts on a preset only where exactly one matches.
void askAboutPart(FormDialog& dialog, const Catalogue& catalogue, const QString& found,
                  const std::vector<DevicePtr>& candidates, std::string& answer)
{
    const auto choices = [&catalogue, candidates] {
        auto all = deviceChoices(catalogue);
        std::ranges::stable_partition(all, [&](const Choice& choice) {
            return std::ranges::any_of(candidates, [&](const DevicePtr& device) { return device->id == choice.id; });
        });
        all.push_back(plainChoice({}, Tr::tr("Leave it out")));
        return all;
    };
    auto* picker = new Picker(found, choices, {});
    const auto show = [picker, &catalogue, &answer, isUnknown = candidates.empty()](const std::string& id) {
        answer = id;
        picker->showCurrent(id, !id.empty() ? qs(catalogue.device(id).value()->name)
                                : isUnknown ? Tr::tr("Not recognised: choose one…")
                                            : Tr::tr("Several match: choose one…"));
    };
    picker->onChosen(show);
    show(candidates.size() == 1 ? candidates[0]->id : std::string());
    dialog.column()->addWidget(plainLabel(found));
    dialog.column()->addWidget(picker);
}

void confirmMachine(Session& session, QWidget* window, const DetectedMachine& machine)
{
    const auto workspace = session.sharedWorkspace();
    const auto& catalogue = workspace->catalogue();
    FormDialog dialog(window, Tr::tr("This machine"),
                      Tr::tr("It has %1 of RAM. Check these presets before they are used.")
                          .arg(memoryText(gibibyte * machine.ramGib)));
    std::vector<std::string> answers(std::max<std::size_t>(1, machine.graphics.size()));
    for (std::size_t i = 0; const auto& part : machine.graphics)
        askAboutPart(dialog, catalogue, qs(part.name.empty() ? "PCI " + part.pciId : part.name),
                     candidatesFor(part, catalogue), answers[i++]);
    if (machine.graphics.empty())
        askAboutPart(dialog, catalogue, Tr::tr("No graphics part was found. Which memory does it have?"),
                     searchIn(catalogue.devices(), "cpu"), answers[0]);
    if (!dialog.isConfirmed())
        return;

    // A card is used in preference to the graphics inside the processor.
    std::erase(answers, "");
    const auto isDiscrete = [&](const std::string& id) { return catalogue.device(id).value()->isDiscrete(); };
    const bool hasCard = std::ranges::any_of(answers, isDiscrete);
    std::erase_if(answers, [&](const std::string& id) { return hasCard && !isDiscrete(id); });
    auto inputs = session.inputs();
    if (!answers.empty()) {
        const bool areAlike = !hasCard || std::ranges::count(answers, answers[0]) == std::ssize(answers);
        inputs = workspace->edited(inputs, Field::Device,
                                   Inputs().set(Field::Device, areAlike ? answers[0] : joined(answers, "+")));
        inputs.set(Field::DeviceCount, hasCard && areAlike ? static_cast<double>(answers.size()) : 1);
    }
    session.setInputs(inputs.set(hasCard || answers.empty() ? Field::HostMemoryGib : Field::MemoryGib, machine.ramGib),
                      Tr::tr("This machine"));
    if (session.calculation() && !answers.empty())
        Q_EMIT session.noticed(Tr::tr("The Calculator now uses: %1")
                                   .arg(hardwareName(session.calculation()->scenario.hardware, session.inputs())));
}

void offerBandwidth(Session& session, QWidget* window, Bandwidth measured)
{
    const auto& calculation = session.calculation();
    const bool runsOnCpu =
        calculation && !calculation->scenario.hardware.host && calculation->scenario.hardware.backend == Backend::Cpu;
    const Field field = runsOnCpu ? Field::BandwidthGbps : Field::HostBandwidthGbps;
    const QString question =
        Tr::tr("All cores together read system memory at %1.").arg(bandwidthText(measured)) + u"\n\n"_s +
        Tr::tr(
            "Use it in the Calculator for “%1”? It is below the peak that presets give, so estimates will be cautious.")
            .arg(label(field));
    if (FormDialog(window, Tr::tr("This machine"), question).isConfirmed())
        session.set(field, roundedToDigits(measured / gigabytePerSecond, 3));
}

} // namespace

void detectHardware(Session& session, QWidget* window)
{
    runInBackground(window, Tr::tr("Looking at this machine…"), [&session, window](const Worker& worker) {
        if (const auto machine = detectMachine(); worker.progress(1))
            worker.post([&session, window, machine] { confirmMachine(session, window, machine); });
    });
}

void measureMemory(Session& session, QWidget* window)
{
    runInBackground(window, Tr::tr("Measuring memory bandwidth…"), [&session, window](const Worker& worker) {
        if (const auto measured = measureReadBandwidth(worker.progress))
            worker.post([&session, window, measured] { offerBandwidth(session, window, *measured); });
    });
}

void addMachineProbes(Session& session, QVBoxLayout* column)
{
    addSection(column, Tr::tr("This machine"));
    column->addWidget(button(Tr::tr("Find its presets…"),
                             [&session, column] { detectHardware(session, column->parentWidget()->window()); }));
    column->addWidget(button(Tr::tr("Measure its memory"),
                             [&session, column] { measureMemory(session, column->parentWidget()->window()); }));
}

} // namespace tokenline
