#include "app/common/importing.h"

#include "app/common/errors.h"
#include "app/common/files.h"
#include "app/common/store.h"
#include "app/common/table_columns.h"
#include "core/learning/own_runs.h"
#include "core/learning/run_table.h"

#include <QFileInfo>
#include <QUuid>

namespace tokenline {
namespace {

QString describe(SkipReason reason)
{
    using enum SkipReason;
    return paired<SkipReason, QString>({
        {MixedTest, Tr::tr("prompt and generation timed together")},
        {UnknownTest, Tr::tr("a test that is neither a prompt nor generation")},
        {UnclearBatch, Tr::tr("a speed that could be each user's or the total")},
        {PartlyShared, Tr::tr("a reply that shared the server for part of its time")},
        {OneToken, Tr::tr("a run of one token, which times nothing")},
        {ShortPrompt, Tr::tr("a prompt that was cached or too short to time")},
        {NoTiming, Tr::tr("nothing was generated")},
        {ErrorReply, Tr::tr("an error reply")},
        {SummaryRow, Tr::tr("a total or an average")},
        {InReply, Tr::tr("a table that the model may have written in its reply")},
        {RaggedRow, Tr::tr("a row with more or fewer values than there are columns")},
        {BadValue, Tr::tr("a value that is cut off, no number or impossible")},
    })[reason];
}

Result<std::vector<MeasurementSet>> setsIn(const std::string& text, const Library& library)
{
    if (isRunTable(text))
        return setOfRunTable(text).map([](MeasurementSet set) { return std::vector{std::move(set)}; });
    const auto import = importMeasurements(text, rememberedAnswers);
    if (!import)
        return fail(import.error());
    if (import->runs.empty() && import->otherRuns.empty())
        return fail(import->firstDoubt().value_or(nothingToImport()));
    return sized(*import, workspaceOf({.presets = library.presets}).catalogue()).intoSets();
}

} // namespace

QCommandLineOption ownRunsOption()
{
    return {u"own-runs"_s, Tr::tr("Learn from the runs in this file too."), u"FILE"_s};
}

Result<void> addOwnRuns(Library& library, const QCommandLineParser& parser, const Inputs& inputs)
{
    for (const auto& path : parser.values(ownRunsOption())) {
        auto sets = readText(path).and_then([&](const std::string& text) { return setsIn(text, library); });
        if (!sets)
            return fail(inFile(path)(sets.error()));
        for (auto& set : *sets) {
            set.id = utf8(QUuid::createUuid().toString(QUuid::WithoutBraces));
            set.name = utf8(QFileInfo(path).fileName());
            placeOn(set, inputs);
            library.sets.push_back(std::make_shared<const MeasurementSet>(std::move(set)));
        }
    }
    return {};
}

Result<Import> importFiles(const QStringList& paths, const ColumnAnswers& answers)
{
    Import all;
    for (const auto& path : paths) {
        auto one = readText(path)
                       .and_then([&](const std::string& text) { return importMeasurements(text, answers); })
                       .map_error(inFile(path));
        if (!one)
            return one;
        // Line numbers would not say which file they are in.
        for (auto& skips : one->skipped)
            if (paths.size() > 1)
                skips.firstLines.clear();
        for (auto& table : one->tables)
            if (table.doubt)
                table.doubt->file = utf8(path);
        if (one->isEmpty() && !one->firstDoubt())
            one->unrecognised.push_back(utf8(path));
        all.merge(std::move(*one));
        if (const auto fits = all.checkSize(); !fits)
            return fail(fits.error());
    }
    return all;
}

QStringList importNotes(const Import& import)
{
    QStringList lines;
    for (const auto reason : allOf<SkipReason>()) {
        const auto& skips = import.skipped[reason];
        if (skips.count == 0)
            continue;
        QStringList places;
        for (const auto line : skips.firstLines)
            places << QString::number(line);
        if (skips.count > skips.firstLines.size() && !places.isEmpty())
            places << u"…"_s;
        const QString where = places.isEmpty() ? QString() : u" ("_s + Tr::tr("line %1").arg(places.join(u", ")) + u')';
        lines << Tr::tr("Skipped %1: %2.").arg(skips.count).arg(describe(reason) + where);
    }
    for (const auto& path : import.unrecognised)
        lines << describe(inFile(qs(path))(nothingToImport()));
    for (const auto& table : import.tables)
        lines << (table.doubt ? describe(*table.doubt) + u' ' + Tr::tr("The table was not read.") : guessText(table));
    lines.removeAll(QString());
    lines.removeDuplicates();
    return lines;
}

QString rememberedText()
{
    return Tr::tr("The columns were read as you said for a table with these headings.");
}

QString untickedText(std::size_t count)
{
    return count == 0 ? QString() : Tr::tr("Left out of the fit for their different set-up: %1.").arg(count);
}

QString unsizedText(const std::vector<Measurement>& points)
{
    const auto isUnsized = [](const Measurement& point) { return !point.isPlottable(); };
    const auto count = static_cast<std::size_t>(std::ranges::count_if(points, isUnsized));
    return count == 0 ? QString() : unsizedText(count, *std::ranges::find_if(points, isUnsized));
}

QString unsizedText(std::size_t count, const Measurement& first)
{
    return first.weightsBytes > 0
               ? Tr::tr("Runs that need their model: %1. An MoE reads only part of its file, and “%2” is not in the "
                        "catalogue.")
                     .arg(count)
                     .arg(qs(first.label))
               : Tr::tr("Runs that need their model: %1. The text does not give its size.").arg(count);
}

Error nothingToImport()
{
    return {Fault::NoTimings};
}

} // namespace tokenline
