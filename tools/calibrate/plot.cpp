#include "tools/calibrate/plot.h"

#include "app/gui/report/chart_export.h"

namespace tokenline::calibrate {

std::string accuracyPlot(const std::vector<Prediction>& predictions)
{
    ChartSpec chart{.frame = {{u"Measured tokens/s"_s, 2, 1000, true}, {u"Predicted tokens/s"_s, 2, 1000, true}}};
    for (const auto& [kind, marker] : {std::pair("dense", Marker::Circle),
                                       {"long", Marker::Square},
                                       {"moe", Marker::Triangle},
                                       {"offload", Marker::Diamond}}) {
        PointSeries series{.name = qs(kind), .ink = seriesInk(chart.points.size()), .marker = marker, .size = 0.6};
        for (const auto& prediction : predictions)
            if (prediction.run->kind == kind)
                series.points << QPointF(prediction.run->measuredTps, prediction.tps);
        chart.points << series;
    }
    chart.lines.append({u"exact, ±10%"_s,
                        {{2, 2}, {1000, 1000}},
                        Ink::Muted,
                        Dash::Dashed,
                        0.5,
                        {{2, 1.8}, {1000, 900}},
                        {{2, 2.2}, {1000 / 1.1, 1000}}});
    return toSvg({chart,
                  {.font = figureFont(13),
                   .size = {640, 560},
                   .title = u"Each run, predicted without its source"_s,
                   .isVector = true}})
        .toStdString();
}

} // namespace tokenline::calibrate
