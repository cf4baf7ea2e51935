#include "app/gui/compare/compare_page.h"

#include "app/common/errors.h"
#include "app/common/labels.h"
#include "app/common/rule_words.h"
#include "app/gui/compare/listing_table.h"
#include "app/gui/fields/choices.h"
#include "app/gui/fields/field_row.h"
#include "app/gui/fields/pickers.h"
#include "app/gui/figures/compare_charts.h"
#include "app/gui/widgets/form_dialog.h"
#include "core/base/text.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QShortcut>
#include <QTabBar>

namespace tokenline {

ComparePage::ComparePage(Session& session, CompareMode mode, std::function<void()> showCalculator)
    : View(session, mode == CompareMode::Devices ? Scope::AnyMachine : Scope::AnyModel), m_mode(mode),
      m_search(new QLineEdit), m_answer(new Caption(Ink::Text))
{
    auto* results = layOutWith([this](QVBoxLayout* column) { addInputs(column); });
    m_table = new ListingTable(session, mode, m_scope, columnsFor(mode), std::move(showCalculator));
    m_search->setObjectName(u"find"_s);
    m_search->setPlaceholderText(Tr::tr("Search"));
    m_search->setAccessibleName(Tr::tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_search->setTextMargins(4, 0, 0, 0);
    m_search->setFixedWidth(lines(this, 12));
    m_answer->setObjectName(u"answer"_s);
    connect(m_search, &QLineEdit::textChanged, this, [this] { refresh(); });
    new QShortcut(QKeySequence::Find, this, m_search, [this] { m_search->setFocus(Qt::ShortcutFocusReason); });

    auto* card = new Card;
    card->column()->setContentsMargins(lines(this, 0.7), lines(this, 0.5), lines(this, 0.7), lines(this, 0.5));
    card->column()->addLayout(
        row({choiceTabs(session, Field::Mode, {namesOf<CompareMode>.begin(), namesOf<CompareMode>.end()}), nullptr,
             m_search}));
    card->column()->addWidget(m_answer);
    card->column()->addWidget(m_table, 1);
    results->addWidget(card, 1);
    using enum ChartKind;
    results->addWidget(makeChart(mode == CompareMode::Devices ? std::vector{Value, Shortlist, ShortlistLines}
                                                              : std::vector{Models, HeatMap}),
                       1);
    follow(session, card, [this] { refresh(); });
}

void ComparePage::addInputs(QVBoxLayout* column)
{
    using enum Field;
    if (m_mode == CompareMode::Devices) {
        addSection(column, label(Model));
        addControls(column, {Model, Quant, Job, Context, Runtime});
        addSection(column, Tr::tr("Filters"));
        addControls(column, {Budget, MinTps, Kind, Vendor});
        addSwitch(column, FitsOnly, Switch::Off);
        addSection(column, Tr::tr("Prices"));
        addControls(column, {Currency, ExchangeRate, ComputerPrice});
        addSwitch(column, Used, Switch::On);
        column->addWidget(button(Tr::tr("Add a build with mixed cards…"), [this] { addMixedBuild(); }));
    } else {
        addMachine(column);
        addControls(column, {MemoryGib});
        addSection(column, label(Quant));
        addControls(column, {Quant, Job, Context, Runtime});
        addSection(column, Tr::tr("Filters"));
        addControls(column, {MinTps});
        addSwitch(column, FitsOnly, Switch::Off);
    }
    addRemainingFolds(column);
}

void ComparePage::addMixedBuild()
{
    FormDialog dialog(this, label(Field::Shortlist), Tr::tr("Choose the cards that share one machine."));
    const auto& catalogue = m_session.workspace().catalogue();
    std::array<DevicePtr, 4> cards;
    for (auto& card : cards) {
        auto* picker =
            new Picker(Tr::tr("Choose the device…"), [&] { return deviceChoices(catalogue, &Device::isCard); }, {});
        picker->setObjectName(u"card%1"_s.arg(dialog.column()->count()));
        picker->onChosen([&card, &catalogue, picker](const std::string& id) {
            picker->showCurrent(id, qs((card = *catalogue.device(id))->name));
        });
        dialog.column()->addWidget(picker);
    }
    if (!dialog.isConfirmed())
        return;
    std::vector<std::string> ids;
    for (const auto& card : cards)
        if (card)
            ids.push_back(card->id);
    if (!ids.empty())
        m_session.setList(Field::Shortlist, m_session.inputs().list(Field::Shortlist, {joined(ids, "+")}));
}

bool ComparePage::isSought(const Listing& listing)
{
    const auto hasFound = [this](const Cards& cards) { return m_found.contains(cards.device); };
    return m_found.contains(listing.key()) ||
           (listing.offer && std::ranges::any_of(listing.offer->rig->machine.cards, hasFound));
}

void ComparePage::refresh()
{
    const auto& inputs = m_session.inputsWithin(m_scope);
    const auto& listings = m_mode == CompareMode::Devices ? machinesOf(m_session) : modelsOf(m_session);
    if (const QString sought = m_search->text().trimmed(); sought != std::exchange(m_sought, sought)) {
        m_found.clear();
        const auto& catalogue = m_session.workspace().catalogue();
        const auto note = [this](const auto& presets) {
            for (const auto& preset : searchIn(presets, utf8(m_sought)))
                m_found.insert(preset->id);
        };
        if (m_mode == CompareMode::Models) {
            note(catalogue.models());
        } else {
            note(catalogue.devices());
            note(catalogue.machines());
            // A whole computer is listed as its chip.
            for (const auto& machine : searchIn(catalogue.machines(), utf8(m_sought)))
                m_found.insert(machine->cards[0].device);
        }
    }
    // What the user has searched for, pinned or priced stays in sight even when a filter rules it out.
    std::vector<const Listing*> shown;
    for (const auto& listing : listings ? std::span(*listings) : std::span<const Listing>()) {
        const bool isOwn =
            listing.isPinned || (listing.offer && listing.offer->price() && listing.offer->price()->isTyped());
        if (m_sought.isEmpty() ? listing.standing != Standing::RuledOut || isOwn : isSought(listing))
            shown.push_back(&listing);
    }
    m_table->display(shown);
    QString answer = listings ? QString() : describe(listings.error());
    if (listings && m_mode == CompareMode::Devices)
        answer = requirementText(*listings, inputs, m_session.workspace().knowledge());
    if (const auto& calculation = m_session.calculation(m_scope))
        for (const auto& broken : calculation->broken)
            answer = (ruleText(broken) + u' ' + answer).trimmed();
    if (answer.isEmpty() && shown.empty())
        answer = Tr::tr("Nothing matches. Try fewer words.");
    m_answer->setWords(answer);
}

Table ComparePage::table() const
{
    return listingTable(m_table->listingModel().listings(), m_mode, m_session.inputs());
}

QString ComparePage::resultText() const
{
    return (m_answer->words() + u'\n' + toPlainText(table())).trimmed() + u'\n';
}

} // namespace tokenline
