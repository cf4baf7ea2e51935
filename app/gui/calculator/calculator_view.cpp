#include "app/gui/calculator/calculator_view.h"

#include "app/common/errors.h"
#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/gui/calculator/memory_card.h"
#include "app/gui/calculator/speed_card.h"
#include "app/gui/fields/pickers.h"

namespace tokenline {
CalculatorView::CalculatorView(Session& session) : View(session)
{
    auto* results = layOutWith([this](QVBoxLayout* column) { addInputs(column); });
    auto* cards = row({speedCard(session), memoryCard(session)});
    cards->setSpacing(results->spacing());
    cards->setStretch(0, 3);
    cards->setStretch(1, 2);
    results->addLayout(cards);
    results->addWidget(makeChart({ChartKind::Size, ChartKind::Context, ChartKind::Time}), 1);
}

void CalculatorView::addInputs(QVBoxLayout* column)
{
    using enum Field;
    addSection(column, Tr::tr("Hardware"));
    addControls(column, {Device, BandwidthGbps, MemoryGib});
    auto* together = new tokenline::Caption;
    column->addWidget(together);
    follow(m_session, together, [this, together] {
        const auto& calculation = m_session.calculation();
        const bool isMixed = calculation && calculation->scenario.hardware.cards.size() > 1;
        together->setWords(
            isMixed
                ? Tr::tr(
                      "Together: %1 and %2. The fields above show the first card, and a typed value applies to each.")
                      .arg(bandwidthText(calculation->estimate.bandwidth),
                           memoryText(calculation->scenario.hardware.memory()))
                : QString());
    });
    addSection(column, label(Model));
    addControls(column, {Model, Quant, ParamsB, Bits});
    addSection(column, Tr::tr("Work"));
    addControls(column, {Context});
    addSection(column, label(Set));
    addControls(column, {Set});
    column->addSpacing(lines(this, 0.4));
    addFold(column, Tr::tr("Runtime and cache"), {Runtime, Backend, KvType, FlashAttention});
    column->addWidget(new Fold(Tr::tr("Several GPUs and system RAM"), [this](QVBoxLayout* inside) {
        auto* note = new tokenline::Caption;
        auto* controls = new QWidget;
        auto* list = tightLayout<QVBoxLayout>(controls, inside->spacing());
        list->addWidget(otherCardPicker());
        addControls(list, {DeviceCount, Split, HostMemoryGib, HostBandwidthGbps, GpuLayers, CpuMoeLayers});
        inside->addWidget(note);
        inside->addWidget(controls);
        follow(m_session, inside->parentWidget(), [this, note, controls] {
            const bool isDiscrete = !m_session.calculation() || m_session.calculation()->scenario.hardware.host;
            controls->setEnabled(isDiscrete);
            note->setWords(isDiscrete ? QString()
                                      : Tr::tr("These apply to graphics cards. This machine has one memory."));
        });
    }));
    addFold(column, Tr::tr("Prompt and concurrent users"), {PromptTokens, ReplyTokens, Sequences});
    addFold(column, Tr::tr("Exact sizes and adjustable row"),
            {ActiveParamsB, WeightsBytes, KvBytes, UsableGib, SharePercent});
}

QWidget* CalculatorView::otherCardPicker()
{
    const auto choices = [this] {
        auto cards = deviceChoices(m_session.workspace().catalogue(), &Device::isCard);
        cards.insert(cards.begin(), plainChoice({}, Tr::tr("No other card")));
        return cards;
    };
    auto* picker = new Picker(Tr::tr("Add or remove other cards…"), choices, [this](const std::string& id) {
        const std::string present(m_session.inputs().text(Field::Device));
        m_session.set(Field::Device, id.empty() ? present.substr(0, present.find('+')) : present + '+' + id);
    });
    picker->setObjectName(u"other_card"_s);
    follow(m_session, picker, [this, picker] { picker->setEnabled(m_session.inputs().has(Field::Device)); });
    return picker;
}

QString CalculatorView::resultText() const
{
    const auto& calculation = m_session.calculation();
    return calculation ? summaryText(*calculation) : describe(calculation.error());
}

} // namespace tokenline
