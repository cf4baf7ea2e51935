#pragma once

#include "app/gui/session/session.h"
#include "app/gui/widgets/basics.h"

namespace tokenline {

/// One of a view's charts, with tabs to choose which and a switch for its axes.
class ChartCard : public Card {
public:
    ChartCard(Session& session, std::vector<ChartKind> kinds);

    ChartKind kind() const;
    /// Adds tabs that show this in the chart's place.
    void offerTable(QWidget* table);

private:
    Session& m_session;
    std::vector<ChartKind> m_kinds;
    QHBoxLayout* m_top;
    QWidget* m_logAxes;
    QWidget* m_view;
};

} // namespace tokenline
