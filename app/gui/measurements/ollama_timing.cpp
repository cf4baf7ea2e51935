#include "app/gui/measurements/ollama_timing.h"

#include "app/common/errors.h"
#include "app/gui/measurements/set_edits.h"
#include "app/gui/widgets/background.h"
#include "app/gui/widgets/form_dialog.h"
#include "app/probes/ollama.h"

#include <QDate>

namespace tokenline {
namespace {

void timeChosen(Session& session, QWidget* window, const QStringList& stored)
{
    const auto ticked =
        askWhich(window, Tr::tr("Time Ollama's models"),
                 Tr::tr("Each is loaded, timed and unloaded. Nothing is downloaded. A line needs at least two sizes."),
                 stored, [](int) { return true; });
    QStringList models;
    for (const int place : ticked.value_or(QList<int>()))
        models << stored[place];
    if (models.isEmpty())
        return;
    const auto id =
        createSet(session, {.name = utf8(Tr::tr("This machine") + u", "_s + QDate::currentDate().toString(Qt::ISODate)),
                            .runtime = "Ollama"});
    const OllamaPlan plan{.catalogue = session.workspace().catalogue()};
    runInBackground(window, Tr::tr("Timing Ollama's models…"), [&session, models, id, plan](const Worker& worker) {
        const auto problems = Ollama(plan, worker.progress).timeAll(models, [&](const Measurement& point) {
            worker.post([&session, id, point] {
                if (const auto set = session.state().own.set(id))
                    editSet(session, set, Tr::tr("Add runs"),
                            [&](MeasurementSet& changed) { changed.points.push_back(point); });
            });
        });
        if (!problems.isEmpty())
            worker.post([&session, problems] { Q_EMIT session.noticed(problems.join(u'\n')); });
    });
}

} // namespace

void timeOllama(Session& session, QWidget* window)
{
    runInBackground(window, Tr::tr("Asking Ollama for its models…"), [&session, window](const Worker& worker) {
        worker.post([&session, window, stored = Ollama({}, worker.progress).localModels()] {
            if (stored && !stored->isEmpty())
                timeChosen(session, window, *stored);
            else
                Q_EMIT session.noticed(stored ? Tr::tr("Ollama has no models yet. Pull two or more of different sizes.")
                                              : describe(stored.error()));
        });
    });
}

} // namespace tokenline
