// The baseline: a Qt Charts window with twelve points and two lines, and nothing else.
#include "tests/benchmarks/probes.h"

#include <QChartView>
#include <QLineSeries>
#include <QScatterSeries>

using namespace tokenline::benchmark;

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QChartView view;
    const QList<QXYSeries*> all{new QScatterSeries, new QLineSeries, new QLineSeries};
    const auto fill = [&](int step) {
        for (qsizetype series = 0; series < all.size(); ++series) {
            QList<QPointF> points;
            for (int x = 0; x < 12; x += series == 0 ? 1 : 11)
                points << QPointF(x, x * (5 - static_cast<double>(series) - step % 50 * 0.02));
            all[series]->replace(points);
        }
    };
    fill(0);
    for (auto* series : all)
        view.chart()->addSeries(series);
    view.chart()->createDefaultAxes();
    view.setRenderHint(QPainter::Antialiasing);
    view.resize(1280, 800);
    new AfterFirstChart([&] {
        report(peakMebibytes());
        report(quantile(stepTimes(fill), 0.5));
        std::_Exit(0);
    });
    view.show();
    return QApplication::exec();
}
