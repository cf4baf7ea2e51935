#include "app/gui/measurements/run_import.h"

#include "app/common/errors.h"
#include "app/common/importing.h"
#include "app/common/table_columns.h"
#include "app/gui/measurements/column_preview.h"
#include "app/gui/measurements/set_edits.h"
#include "app/gui/widgets/background.h"

#include <QFileInfo>
#include <QTimer>
#include <QWidget>

namespace tokenline {
namespace {

struct ImportRequest {
    QString name;
    std::function<Result<Import>(const ColumnAnswers&)> read;
    Preview preview = Preview::WhereInDoubt;
    std::map<Row, std::vector<Column>> answered; ///< By headings.

    bool asksAbout(const TablePreview& table) const
    {
        return !answered.contains(table.headings) &&
               (preview == Preview::Always || table.doubt || !guessText(table).isEmpty());
    }
};

void start(Session& session, QWidget* window, const ImportRequest& request);

void askAndRestart(Session& session, QWidget* window, ImportRequest request, const std::vector<TablePreview>& tables)
{
    for (const auto& table : tables) {
        if (!request.asksAbout(table))
            continue;
        const auto columns = askColumns(window, table);
        if (!columns)
            return;
        request.answered[table.headings] = *columns;
        if (const auto kept = rememberAnswers(table.headings, *columns); !kept)
            Q_EMIT session.noticed(describe(kept.error()));
    }
    start(session, window, request);
}

void work(Session& session, QWidget* window, const ImportRequest& request, const Catalogue& catalogue,
          const Worker& worker)
{
    bool usesRemembered = false;
    const auto import = request.read([&](const Row& headings) -> std::vector<std::optional<Column>> {
        if (const auto given = request.answered.find(headings); given != request.answered.end())
            return {given->second.begin(), given->second.end()};
        auto remembered = rememberedAnswers(headings);
        usesRemembered = usesRemembered || !remembered.empty();
        return remembered;
    });
    if (!worker.progress(0.7))
        return;
    if (!import)
        return worker.post([&session, cause = describe(import.error())] { Q_EMIT session.noticed(cause); });
    if (std::ranges::any_of(import->tables, [&](const TablePreview& table) { return request.asksAbout(table); }))
        // Once this job is over, so that its progress does not show behind the question.
        return worker.post([&session, window, request, tables = import->tables] {
            QTimer::singleShot(0, window, [=, &session] { askAndRestart(session, window, request, tables); });
        });

    auto notes = importNotes(*import);
    if (usesRemembered)
        notes << rememberedText();
    if (import->isEmpty() && notes.isEmpty())
        notes << describe(nothingToImport());
    auto sets = std::make_shared<std::vector<MeasurementSet>>(sized(*import, catalogue).intoSets());
    if (worker.progress(0.9))
        worker.post([&session, name = request.name, notes, sets] {
            const QString outcome = sets->empty() ? QString() : addRuns(session, std::move(*sets), name);
            Q_EMIT session.noticed((outcome + u' ' + notes.join(u' ')).trimmed());
        });
}

void start(Session& session, QWidget* window, const ImportRequest& request)
{
    runInBackground(window, Tr::tr("Reading measurements…"),
                    [=, &session, catalogue = session.workspace().catalogue()](const Worker& worker) {
                        work(session, window, request, catalogue, worker);
                    });
}

} // namespace

void importFilesInto(Session& session, QWidget* window, const QStringList& paths, Preview preview)
{
    const auto read = [paths](const ColumnAnswers& answers) { return importFiles(paths, answers); };
    if (!paths.isEmpty())
        start(session, window, {QFileInfo(paths[0]).completeBaseName(), read, preview});
}

void importTextInto(Session& session, QWidget* window, const QString& text, Preview preview)
{
    const auto read = [text](const ColumnAnswers& answers) { return importMeasurements(utf8(text), answers); };
    start(session, window, {Tr::tr("My runs"), read, preview});
}

} // namespace tokenline
