#pragma once

#include "app/gui/session/session.h"
#include "app/gui/widgets/basics.h"

namespace tokenline {

class TierBadge;

/// One pick: what it is, its two figures, why, and the ways on.
class PickCard : public Card {
public:
    PickCard(Session& session, std::function<void()> showCalculator);

    void display(const Pick& pick, const Advice& advice);

private:
    Session& m_session;
    OptionPtr m_option;
    Caption* m_role;
    QToolButton* m_price;
    Caption* m_name;
    Caption* m_model;
    Caption* m_details;
    TierBadge* m_tier;
    std::array<Caption*, 2> m_figures;
    QToolButton* m_speedUnit;
    Caption* m_paceUnit;
    Caption* m_why;
};

} // namespace tokenline
