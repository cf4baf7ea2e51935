#pragma once

#include "app/gui/charts/chart_spec.h"
#include "app/gui/session/session.h"

namespace tokenline {

const Result<Listings>& machinesOf(const Session& session);
const Result<Listings>& modelsOf(const Session& session);

/// Price against speed, with the best-value frontier.
ChartSpec valueChart(const Session& session, const Frame* held);
/// The shortlist as bars, and as lines of time against size.
ChartSpec shortlistChart(const Session& session, const Frame* held);
ChartSpec shortlistLinesChart(const Session& session, const Frame* held);
/// Every model's speed on the present hardware.
ChartSpec modelsChart(const Session& session, const Frame* held);
/// The shortlist against the chosen models.
ChartSpec heatMapChart(const Session& session);

struct Bar {
    QString name;
    double value;
    QString text;
    Ink ink = Ink::Accent;
    double reach = 0; ///< The top of its range, shown paler.
};

void addBars(ChartSpec& chart, const QList<Bar>& bars, const Frame* held);

} // namespace tokenline
