#include "app/gui/choose/choose_view.h"

#include "app/common/advice_words.h"
#include "app/common/errors.h"
#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/rule_words.h"

#include "app/gui/choose/option_table.h"
#include "app/gui/choose/pick_card.h"
#include "app/gui/fields/choices.h"
#include "app/gui/figures/options_chart.h"
#include "app/gui/presets/preset_choices.h"
#include "app/gui/presets/price_editor.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QTabBar>
#include <QToolButton>

namespace tokenline {
namespace {

constexpr int mostWaysOut = 6;

Caption* smallPrint(const QString& name)
{
    auto* caption = new Caption;
    caption->setObjectName(name);
    caption->setFont(scaledFont(caption->font(), 0.9));
    return caption;
}

void fixModel(Session& session, const std::string& id)
{
    auto inputs = session.inputs();
    if (!id.empty() && id != inputs.text(Field::Model))
        inputs = session.workspace().edited(inputs, Field::Model, Inputs().set(Field::Model, id));
    session.setInputs(inputs.set(Field::FixedModel, id.empty() ? "" : nameOf(Switch::On)), label(Field::Model));
}

} // namespace

ChooseView::ChooseView(Session& session, Scope scope, const std::function<void()>& showCalculator)
    : View(session, scope)
{
    auto* results = layOutWith([this](QVBoxLayout* column) { addInputs(column); });
    results->addLayout(
        row({choiceTabs(session, Field::Question, {namesOf<Question>.begin(), namesOf<Question>.end()}), nullptr}));
    // In a small window the answers scroll, where they would else make it larger than the screen.
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    auto* content = new QWidget;
    auto* answers = tightLayout<QVBoxLayout>(content, results->spacing());
    auto* picks = tightLayout<QHBoxLayout>(nullptr, results->spacing());
    for (auto*& card : m_picks)
        picks->addWidget(card = new PickCard(session, showCalculator), 1);
    answers->addLayout(picks);
    answers->addWidget(makeRemark());
    auto* options = makeChart({ChartKind::Options});
    options->offerTable(new OptionTable(session, showCalculator));
    addDates(options->column());
    answers->addWidget(options, 1);
    scroller->setWidget(content);
    results->addWidget(scroller, 1);
    follow(session, this, [this] { refresh(); });
}

void ChooseView::addInputs(QVBoxLayout* column)
{
    using enum Field;
    if (m_scope != Scope::Buy) {
        addMachine(column);
        addControls(column, {MemoryGib, HostRam, HostMemoryGib}, FieldRow::Form::ValueOnly);
    }
    addJob(column);
    addModel(column);
    if (m_scope != Scope::Run)
        addPrices(column);
    addRemainingFolds(column);
    if (m_scope == Scope::Upgrade) {
        std::vector inUse{Quant};
        std::ranges::copy_if(allOf<Field>(), std::back_inserter(inUse),
                             [](Field field) { return specOf(field).group == FieldGroup::Runtime; });
        addFold(column, Tr::tr("How the chosen model runs now"), inUse);
    }
}

void ChooseView::addJob(QVBoxLayout* column)
{
    addControls(column, {Field::Job});
    auto* shape = smallPrint(u"job_summary"_s);
    column->addWidget(shape);
    follow(m_session, shape, [this, shape] {
        const auto& calculation = m_session.calculation(m_scope);
        shape->setWords(calculation ? turnShapeText(calculation->scenario.job) : QString());
    });
    if (m_scope != Scope::Run)
        addControls(column, {Field::Budget, Field::Currency});
    addControls(column, {Field::MinTps, Field::Sequences});
}

void ChooseView::addModel(QVBoxLayout* column)
{
    const QString any = Tr::tr("The best that will run");
    auto* picker = new Picker(
        label(Field::Model),
        [this, any] {
            const auto& workspace = m_session.workspace();
            auto choices = withOrigins(modelChoices(workspace.catalogue()), Field::Model, workspace);
            choices.insert(choices.begin(), plainChoice({}, any));
            return choices;
        },
        [this](const std::string& id) { fixModel(m_session, id); });
    picker->setObjectName(qs(nameOf(Field::Model)));
    addSection(column, label(Field::Model));
    addControl(column, Field::Model, picker);

    // These choose among models, and so mean nothing once one is fixed.
    auto* filters = new QWidget;
    auto* inside = tightLayout<QVBoxLayout>(filters, column->spacing());
    if (m_scope != Scope::Upgrade)
        addControls(inside, {Field::EnoughTier});
    for (const Field field : {Field::NeedsVision, Field::NeedsTools, Field::OpenLicence})
        addSwitch(inside, field, Switch::Off);
    column->addWidget(filters);
    follow(m_session, picker, [this, picker, filters, any] {
        const auto& calculation = m_session.calculation(m_scope);
        const bool isFixed = calculation && calculation->inputs.isOn(Field::FixedModel);
        const auto model = isFixed ? calculation->scenario.setUp.modelPreset : nullptr;
        picker->showCurrent(model ? model->id : std::string(), model ? qs(model->name) : any);
        filters->setVisible(!isFixed);
    });
}

void ChooseView::addPrices(QVBoxLayout* column)
{
    addSection(column, Tr::tr("Consider"));
    addSwitch(column, Field::Used, Switch::On);
    addSwitch(column, Field::Laptops, Switch::Off);
    addSwitch(column, Field::Servers, Switch::Off);
    addControls(column, {Field::Vendor});
    addSection(column, Tr::tr("Prices"), linkButton(Tr::tr("Edit…"), [this] { editPrices(m_session, window()); }));
    addControls(column, {Field::ExchangeRate});
    auto* rate = column->parentWidget()->findChild<QLineEdit*>(qs(nameOf(Field::ExchangeRate)));
    follow(m_session, column->parentWidget(), [this, rate] {
        const auto& inputs = m_session.inputs();
        const auto known = rateOf(inputs.only({Field::Currency}), *m_session.workspace().knowledge().market);
        rate->setPlaceholderText(known ? fieldText(*known, Unit::Plain) : QString());
        rate->parentWidget()->setVisible(currencyOf(inputs) != currencyOf({}));
    });
}

void ChooseView::addDates(QVBoxLayout* column)
{
    auto* dates = smallPrint(u"dates"_s);
    auto* load = linkButton(Tr::tr("Load newer data…"), [this] { loadNewerData(m_session, window()); });
    load->setFont(dates->font());
    auto* both = row({dates, load});
    both->setStretch(0, 1);
    column->addLayout(both);
    follow(m_session, dates, [this, dates] {
        const auto& knowledge = m_session.workspace().knowledge();
        dates->setWords(datesText(knowledge) +
                        (m_scope == Scope::Run ? QString() : u' ' + rateText(m_session.inputs(), *knowledge.market)));
    });
}

QWidget* ChooseView::makeRemark()
{
    auto* card = new Card;
    m_remark = new Caption(Ink::Text);
    m_remark->setObjectName(u"answer"_s);
    card->column()->addWidget(m_remark);
    for (std::size_t place = 0; place < mostWaysOut; ++place) {
        m_waysOut << linkButton({}, [this, place] {
            const WayOut way = adviceOf(m_session)->waysOut.at(place);
            m_session.edit(way.field, way.change, m_scope);
        });
        m_waysOut.back()->setObjectName(u"way_out"_s);
        card->column()->addWidget(m_waysOut.back());
    }
    return m_remarkCard = card;
}

void ChooseView::refresh()
{
    // Another question's view is about to take this one's place.
    if (adviceScope(m_session.inputs()) != m_scope)
        return;
    const auto& advice = adviceOf(m_session);
    for (std::size_t place = 0; auto* card : m_picks) {
        const bool exists = advice && place < advice->picks.size();
        if (exists)
            card->display(advice->picks[place], *advice);
        card->setVisible(exists);
        ++place;
    }
    for (std::size_t place = 0; auto* way : m_waysOut) {
        const bool exists = advice && place < advice->waysOut.size();
        if (exists)
            way->setText(wayOutText(advice->waysOut[place], *advice));
        way->setVisible(exists);
        ++place;
    }
    QString remark = advice ? remarkText(*advice) : describe(advice.error());
    if (const auto& calculation = m_session.calculation(m_scope))
        for (const auto& broken : calculation->broken)
            remark = (ruleText(broken) + u' ' + remark).trimmed();
    m_remark->setWords(remark);
    m_remarkCard->setVisible(!remark.isEmpty());
}

QString ChooseView::resultText() const
{
    const auto& advice = adviceOf(m_session);
    return advice ? adviceText(*advice, m_session.workspace().knowledge()) : describe(advice.error());
}

} // namespace tokenline
