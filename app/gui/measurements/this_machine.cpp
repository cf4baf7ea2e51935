#include "app/gui/measurements/this_machine.h"

#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/gui/presets/own_machines.h"
#include "app/gui/widgets/background.h"
#include "app/gui/widgets/form_dialog.h"

namespace tokenline {
namespace {

void offerBandwidth(Session& session, QWidget* window, Bandwidth measured)
{
    const auto& calculation = session.calculation();
    const bool runsOnCpu = calculation && !calculation->scenario.setUp.rig->cpu;
    const Field field = runsOnCpu ? Field::BandwidthGbps : Field::HostBandwidthGbps;
    const QString question =
        Tr::tr("All cores together read system memory at %1.").arg(bandwidthText(measured)) + u"\n\n"_s +
        Tr::tr(
            "Use it in the Calculator for “%1”? It is below the peak that presets give, so estimates will be cautious.")
            .arg(label(field));
    if (FormDialog(window, Tr::tr("This machine"), question).isConfirmed())
        session.set(field, roundedToDigits(measured / gigabytePerSecond, 3));
}

void measureMemory(Session& session, QWidget* window)
{
    runInBackground(window, Tr::tr("Measuring memory bandwidth…"), [&session, window](const Worker& worker) {
        if (const auto measured = measureReadBandwidth(worker.progress))
            worker.post([&session, window, measured] { offerBandwidth(session, window, *measured); });
    });
}

} // namespace

void addMachineProbes(Session& session, QVBoxLayout* column)
{
    addSection(column, Tr::tr("This machine"));
    column->addWidget(button(Tr::tr("Detect its parts…"),
                             [&session, column] { detectMyMachine(session, column->parentWidget()->window()); }));
    column->addWidget(button(Tr::tr("Measure its memory"),
                             [&session, column] { measureMemory(session, column->parentWidget()->window()); }));
}

} // namespace tokenline
