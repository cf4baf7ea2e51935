#include "app/gui/calculator/calculator_view.h"

#include "app/common/errors.h"
#include "app/common/labels.h"
#include "app/gui/calculator/memory_card.h"
#include "app/gui/calculator/speed_card.h"

namespace tokenline {

CalculatorView::CalculatorView(Session& session) : View(session)
{
    auto* results = layOutWith([this](QVBoxLayout* column) { addInputs(column); });
    auto* cards = row({speedCard(session), memoryCard(session)});
    cards->setSpacing(results->spacing());
    cards->setStretch(0, 4);
    cards->setStretch(1, 3);
    results->addLayout(cards);
    results->addWidget(makeChart({ChartKind::Size, ChartKind::Context, ChartKind::Time}), 1);
}

void CalculatorView::addInputs(QVBoxLayout* column)
{
    using enum Field;
    addMachine(column);
    addControls(column, {BandwidthGbps, MemoryGib});
    addSection(column, label(Model));
    addControls(column, {Model, Quant, ParamsB, Bits});
    addControls(column, {Job, Context, Runtime});
    addRemainingFolds(column);
    addFold(column, Tr::tr("Fitted line and rows"), {Set, SharePercent});
}

QString CalculatorView::resultText() const
{
    const auto& calculation = m_session.calculation();
    return calculation ? summaryText(*calculation) : describe(calculation.error());
}

} // namespace tokenline
