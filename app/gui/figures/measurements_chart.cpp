#include "app/gui/figures/measurements_chart.h"

#include "app/common/fit_words.h"
#include "app/gui/figures/calculator_charts.h"

namespace tokenline {
namespace {

void addBand(LineSeries& line, const LineFit& fit, const Axis& sizes)
{
    for (const double size : samplesAlong(sizes, 24))
        if (const auto band = fit.predictionBand(gigabyte * size)) {
            line.bandLow << QPointF(size, band->low / millisecond);
            line.bandHigh << QPointF(size, band->high / millisecond);
        }
}

} // namespace

ChartSpec measurementsChart(const Workspace& workspace, const Inputs& inputs, const Frame* held)
{
    ChartSpec chart{.title = Tr::tr("Measured time per token")};
    QList<std::shared_ptr<const FittedSet>> sets;
    for (const auto& id : inputs.list(Field::OtherSets, {std::string(inputs.text(Field::Set))}))
        if (const auto fitted = workspace.fitted(id); fitted && !sets.contains(fitted))
            sets << fitted;

    QList<QPointF> all;
    QStringList names;
    QStringList credits;
    for (qsizetype i = 0; i < sets.size(); ++i) {
        const auto& set = sets[i]->set;
        auto included = measuredPoints(set, true);
        auto leftOut = measuredPoints(set, false);

        included.name = qs(set->name);
        included.ink = i == 0 ? Ink::Text : seriesInk(i);
        included.marker = leftOut.marker = static_cast<Marker>(i % 4);
        leftOut.name = i == 0 ? Tr::tr("Left out of the fit") : QString();
        leftOut.ink = Ink::Faint;
        all << included.points << leftOut.points;
        chart.points << included;
        if (!leftOut.points.isEmpty())
            chart.points << leftOut;
        names << included.name;
        if (!set->credit.empty())
            credits << qs(set->credit);
    }
    if (all.isEmpty())
        return {.title = chart.title,
                .message = Tr::tr("Open, paste or drop the output of llama-bench, llama.cpp, Ollama or mlx-lm, or any "
                                  "table with a size and a speed. Or type runs below.")};

    chart.frame = sizeFrame(all, inputs, held);
    for (qsizetype i = 0; i < sets.size(); ++i) {
        const auto& fit = sets[i]->fit;
        if (!fit)
            continue;
        LineSeries line{(sets.size() > 1 ? names[i] : Tr::tr("Fit")) + u": "_s + lineText(fit->line),
                        linePoints(fit->line, chart.frame.x), i == 0 ? Ink::Violet : seriesInk(i), seriesDash(i)};
        if (i == 0)
            addBand(line, *fit, chart.frame.x);
        chart.lines << line;
    }
    if (const double peak = sets[0]->set->peakGbps; peak > 0)
        chart.lines << peakLine(gigabytePerSecond * peak, chart.frame.x);
    chart.assumptions = Tr::tr("Least squares through: %1").arg(names.join(u", "));
    if (sets[0]->fit && sets[0]->fit->uncertainty)
        chart.credits = Tr::tr("The band should hold 95% of further runs.") + u' ';
    chart.credits += credits.isEmpty() ? QString() : Tr::tr("Measurements: %1.").arg(credits.join(u"; "));
    return chart;
}

} // namespace tokenline
