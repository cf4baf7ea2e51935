#pragma once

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

} // namespace tokenline
