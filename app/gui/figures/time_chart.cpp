#include "app/gui/figures/calculator_charts.h"

#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/summary.h"

namespace tokenline {

ChartSpec timeChart(const Calculation& calculation, const Frame* held)
{
    ChartSpec chart{.title = Tr::tr("Where the time goes")};
    const auto& expected = calculation.estimate.expected;
    if (!expected) {
        chart.message = Tr::tr("These speeds do not apply: the model does not fit.");
        return chart;
    }
    const auto& costs = expected->costs;
    const auto all = allOf<Cost>();
    QList<Cost> parts;
    std::ranges::copy_if(all, std::back_inserter(parts), [&](Cost cost) { return costs[cost].value > 0; });

    // The whole bar on top, then each part on a row of its own, so that none is known by its colour alone.
    QStringList names{Tr::tr("One token")};
    const auto rows = static_cast<double>(parts.size());
    const double total = expected->tpot / millisecond;
    double start = 0;
    for (const Cost cost : parts) {
        const double time = costs[cost] / millisecond;
        const Ink ink = seriesInk(static_cast<int>(cost));
        const QString share =
            u"%1 · %2"_s.arg(QLocale().toString(time, 'f', total < 100 ? 2 : 1) + u" ms"_s, percentText(time / total));
        const QString details = label(cost) + u'\n' + share;
        chart.boxes.append({{start, rows + 0.15, time, 0.7}, ink, 1, {}, Qt::AlignCenter, details});
        chart.boxes.append({{start, rows - static_cast<double>(names.size()) + 0.22, std::max(time, total / 400), 0.56},
                            ink,
                            1,
                            share,
                            Qt::AlignRight,
                            details});
        names << label(cost);
        start += time;
    }
    chart.boxes.append(
        {{total, rows + 0.15, total / 1e4, 0.7}, Ink::Faint, 0, millisecondsText(expected->tpot), Qt::AlignRight});
    chart.frame = {held ? held->x : roundAxis(Tr::tr("Time per token (ms)"), 0, total * 1.2, false),
                   namedAxis(names, Qt::Vertical)};
    chart.message = bottleneckText(*expected);
    return chart;
}

} // namespace tokenline
