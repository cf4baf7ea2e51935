#pragma once

#include "app/gui/charts/chart_spec.h"
#include "app/gui/view/view.h"

namespace tokenline {

class ListingTable;

/// From a reported speed back to the bandwidth that it needs.
class ClaimView : public View {
public:
    ClaimView(Session& session, std::function<void()> showCalculator);

    QString resultText() const override;

private:
    ListingTable* m_capable;
};

/// The claimed speed beside the ceiling and the expected one.
ChartSpec claimChart(const Session& session, const Frame* held);

} // namespace tokenline
