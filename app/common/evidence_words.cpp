#include "app/common/evidence_words.h"

#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/setup_words.h"

#include <cmath>

namespace tokenline {
namespace {

QString changeText(const Adjustment& adjustment)
{
    const double change = std::round((adjustment.factor - 1) * 100) / 100;
    return (change < 0 ? u"−"_s : u"+"_s) + percentText(std::abs(change));
}

QString setNames(const OwnRuns& own)
{
    constexpr std::size_t mostNames = 2;
    QStringList names;
    for (std::size_t i = 0; i < own.sets.size() && i <= mostNames; ++i)
        names << (i < mostNames ? u'“' + qs(own.sets[i]) + u'”' : u"…"_s);
    return names.join(u", ");
}

QString settingsText(const Scenario& scenario)
{
    const auto& [setUp, job] = scenario;
    QStringList parts{label(setUp.rig->runtime) + u" ("_s + label(setUp.rig->backend) + u')'};
    if (job.users > 1)
        parts << Tr::tr("%1 users").arg(wholeText(job.users));
    if (setUp.settings.split == Split::Tensor)
        parts << Tr::tr("split by tensors");
    if (setUp.settings.draft)
        parts << drafterName(*setUp.settings.draft);
    if (place(setUp, job).host.any())
        parts << Tr::tr("partly in RAM");
    return parts.join(u", ");
}

} // namespace

QString learnedText(const Calculation& calculation)
{
    const auto& setUp = calculation.scenario.setUp;
    const auto& own = setUp.rig->ownRuns;
    const auto& expected = calculation.estimate.expected;
    if (!own || !expected || !setUp.settings.learns)
        return {};
    const auto& generation = expected->learned[Phase::Generation];
    const auto& prompt = expected->learned[Phase::Prompt];
    QStringList changes;
    if (generation.runs > 0)
        changes << Tr::tr("speed %1").arg(changeText(generation));
    if (prompt.runs > 0)
        changes << Tr::tr("prompt %1").arg(changeText(prompt));
    QStringList sentences;
    if (!changes.isEmpty())
        sentences << Tr::tr("Adjusted by your runs (%1) in %2: %3.")
                         .arg(QString::number(generation.runs + prompt.runs), setNames(*own), changes.join(u", "));
    const auto& surprises = own->experience[Phase::Generation].surprises();
    if (surprises.size() > 1 && !surprises[generation.nearest].label.empty())
        sentences << Tr::tr("The most alike is %1.").arg(qs(surprises[generation.nearest].label));
    if (const auto doubted = own->experience[Phase::Generation].doubted() + own->experience[Phase::Prompt].doubted();
        doubted > 0)
        sentences << Tr::tr("Those that are far from all else (%1) count for little.").arg(doubted);
    if (own->impossible > 0)
        sentences << Tr::tr("Your runs that are too fast to be true (%1) do not count.").arg(own->impossible);
    return sentences.join(u' ');
}

Table evidenceTable(const std::vector<NearRun>& runs)
{
    Table table{{label(Field::Model), label(Field::Machine), label(Field::Runtime), Tr::tr("Context"),
                 Tr::tr("Measured"), label(Output::ExpectedTps), Tr::tr("Source")}};
    for (const auto& near : runs) {
        const double depth = near.scenario.job.generationDepth;
        table.rows.append({qs(near.run->label), cardsName(*near.scenario.setUp.rig), settingsText(near.scenario),
                           Cell(wholeText(depth), depth), numberCell(near.run->tps()), numberCell(near.expectedTps),
                           qs(near.run->setup)});
    }
    return table;
}

QString evidenceNote()
{
    return Tr::tr("These are the nearest of a small sample of the published runs. Speeds are tokens/s over all users. "
                  "Expected is for each run's own set-up, and the calibration has seen these runs.");
}

} // namespace tokenline
