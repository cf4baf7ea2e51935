#include "app/gui/measurements/set_edits.h"

#include "app/common/errors.h"
#include "app/common/importing.h"
#include "app/common/store.h"
#include "app/gui/widgets/background.h"

#include <QFileInfo>
#include <QUuid>

namespace tokenline {
namespace {

void importInto(Session& session, QWidget* window, const QString& name, std::function<Result<Import>()> read)
{
    runInBackground(
        window, Tr::tr("Reading measurements…"),
        [&session, name, read = std::move(read), catalogue = session.workspace().catalogue()](const Worker& worker) {
            const auto import = read().and_then([](Import found) {
                return found.isEmpty() && found.unrecognised.empty() ? fail(nothingToImport())
                                                                     : Result<Import>(std::move(found));
            });
            auto points =
                import && worker.progress(0.7) ? toMeasurements(import->runs, catalogue) : std::vector<Measurement>();
            if (!worker.progress(0.9))
                return;
            const QStringList notes = import ? skippedText(*import) : QStringList{describe(import.error())};
            const auto runtime = points.empty() ? std::string() : import->runs[0].runtime;
            worker.post([&session, name, notes, runtime, points = std::move(points)] {
                const QString outcome = points.empty() ? QString() : addPoints(session, points, name, runtime);
                Q_EMIT session.noticed((outcome + u' ' + notes.join(u' ')).trimmed());
            });
        });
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
    set.id = utf8(QUuid::createUuid().toString(QUuid::WithoutBraces));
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

QString addPoints(Session& session, std::vector<Measurement> points, const QString& name, const std::string& runtime)
{
    const auto chosen = chosenSet(session);
    const bool appends = isOwnSet(session, chosen);
    if (points.size() + (appends ? chosen->points.size() : 0) > maxPoints)
        return describe({.fault = Fault::TooLarge, .subject = "rows", .high = maxPoints});
    const QString added = Tr::tr("Runs added: %1.").arg(points.size());
    std::size_t unticked = 0;
    const auto add = [&](MeasurementSet& set) {
        std::ranges::move(points, std::back_inserter(set.points));
        unticked = keepOneSetup(set.points);
        if (set.runtime.empty())
            set.runtime = runtime;
    };
    if (appends) {
        editSet(session, chosen, Tr::tr("Add runs"), add);
    } else {
        MeasurementSet set{.name = utf8(name)};
        add(set);
        createSet(session, std::move(set));
    }
    return (added + u' ' + untickedText(unticked)).trimmed();
}

void importFilesInto(Session& session, QWidget* window, const QStringList& paths)
{
    if (!paths.isEmpty())
        importInto(session, window, QFileInfo(paths[0]).completeBaseName(), [paths] { return importFiles(paths); });
}

void importTextInto(Session& session, QWidget* window, const QString& text)
{
    importInto(session, window, Tr::tr("My runs"), [text] { return importMeasurements(utf8(text)); });
}

} // namespace tokenline
