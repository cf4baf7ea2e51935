#include "app/gui/report/report.h"

#include "app/common/evidence_words.h"
#include "app/common/fit_words.h"
#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/listing_words.h"
#include "app/common/summary.h"
#include "app/gui/figures/claim_chart.h"
#include "app/gui/figures/figures.h"
#include "core/document/carrying.h"
#include "core/resolve/effective.h"

namespace tokenline {
namespace {

constexpr qsizetype maxPrintedRuns = 200;

Table inputTable(const Calculation& calculation)
{
    QList<Cell> cells;
    for (const Field field : allOf<Field>()) {
        const bool isInUse = specOf(field).decidesEstimate() && applies(field, calculation.scenario);
        if (const QString value = isInUse ? valueText(field, calculation) : QString(); !value.isEmpty())
            cells << label(field) << value;
    }
    // In two pairs of columns, to keep the results on the first page.
    const qsizetype half = (cells.size() / 2 + 1) / 2 * 2;
    Table table{{QString(), QString(), QString(), QString()}};
    for (qsizetype i = 0; i < half; i += 2)
        table.rows << cells.mid(i, 2) + cells.mid(half + i, 2);
    return table;
}

QString sourcesOf(const Calculation& calculation)
{
    QStringList sources;
    for (const auto& bank : calculation.scenario.setUp.rig->banks)
        if (bank.device && !bank.device->source.empty())
            sources << qs(bank.device->name + ": " + bank.device->source);
    sources.removeDuplicates();
    if (const auto& model = calculation.scenario.setUp.modelPreset; model && !model->source.empty())
        sources << qs(model->name + ": " + model->repository + ", " + model->source);
    if (calculation.measured && !calculation.measured->set->credit.empty())
        sources << Tr::tr("Measurements: %1.").arg(qs(calculation.measured->set->credit));
    return (sources << u"Tokenline " TOKENLINE_VERSION ""_s).join(u'\n');
}

} // namespace

Paper reportOf(const Session& source)
{
    // A report is for others, so it knows no more than the saved document would, but for the runs that adjust speeds.
    Library runs{.sets = source.state().own.sets};
    runs.add({.sets = source.document().carried.sets});
    const Session session({selfContained(source.document(), source.workspace()), runs}, Session::Storage::Scratch);
    const auto& inputs = session.inputs();
    const auto& calculation = *session.calculation();
    Paper paper(inputs.has(Field::Title) ? qs(inputs.text(Field::Title)) : setupText(calculation));
    const auto addChart = [&, look = Inputs().copy(Field::Colours, inputs).copy(Field::Footer, inputs)](
                              ChartKind kind) { paper.addFigure(figureOf(kind, session, look)); };
    paper.addText(qs(inputs.text(Field::Caption)));
    paper.addHeading(Tr::tr("Inputs"));
    paper.addText(setupText(calculation) + u"; "_s + jobText(calculation.scenario), true);
    paper.addTable(inputTable(calculation));
    paper.addHeading(Tr::tr("Generation speed"));
    paper.addTable(speedTable(calculation));
    paper.addText((QStringList{equationText(calculation), evidenceText(calculation), learnedText(calculation),
                               draftText(calculation), timingText(calculation)} +
                   cautions(calculation))
                      .join(u'\n'));
    paper.addHeading(Tr::tr("Memory"));
    paper.addTable(memoryTable(calculation));
    paper.addText(verdictText(calculation.estimate.placement), true);
    paper.addText(placementText(calculation) + u' ' + roomText(calculation));
    paper.addHeading(Tr::tr("Charts"));
    for (const auto kind : {ChartKind::Size, ChartKind::Context, ChartKind::Time})
        addChart(kind);

    if (inputs.has(Field::Shortlist)) {
        paper.addHeading(label(Field::Shortlist));
        paper.addTable(tableOf(ChartKind::Shortlist, session));
        addChart(ChartKind::Shortlist);
        addChart(ChartKind::Value);
    }
    addChart(ChartKind::HeatMap);
    if (const auto claim = claimOf(session)) {
        paper.addHeading(Tr::tr("The claim"));
        paper.addText((QStringList{claimReply(*claim, inputs)} + claimNotes(*claim)).join(u'\n'));
    }
    if (const auto& measured = calculation.measured) {
        paper.addHeading(Tr::tr("Measurements") + u": "_s + qs(measured->set->name));
        if (measured->fit)
            paper.addTable(fitTable(*measured->fit, *measured->set));
        paper.addText(fitWarnings(*measured->set, measured->fit).join(u'\n'));
        addChart(ChartKind::Measurements);
        auto runs = pointTable(*measured->set, measured->fit);
        if (runs.rows.size() > maxPrintedRuns)
            paper.addText(
                Tr::tr("Only the first %1 runs are listed. Export the table for all of them.").arg(maxPrintedRuns),
                true);
        paper.addTable({runs.headings, runs.rows.mid(0, maxPrintedRuns)});
    }
    paper.addHeading(Tr::tr("Method"));
    paper.addText(Tr::tr("Each token reads every active weight and the cache once, so the ceiling is bandwidth divided "
                         "by bytes read. The expected speed adds the costs of arithmetic, "
                         "layers and hand-overs, with constants fitted to published runs; its range holds about 80% of "
                         "runs that the fit did not see. A fitted line is least squares "
                         "through measurements. Sizes and bandwidth are decimal (GB), and memory is binary (GiB)."));
    paper.addHeading(Tr::tr("Sources and version"));
    paper.addText(sourcesOf(calculation));
    return paper;
}

} // namespace tokenline
