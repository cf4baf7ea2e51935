#include "app/gui/presets/machine_editor.h"

#include "app/common/builtin.h"
#include "app/common/errors.h"
#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/setup_words.h"
#include "app/gui/presets/card_row.h"
#include "app/gui/presets/preset_choices.h"
#include "core/base/text.h"
#include "core/resolve/effective.h"
#include "core/resolve/machines.h"
#include "core/resolve/own_presets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

namespace tokenline {
namespace {

constexpr int longestName = 200;
constexpr auto commonRam =
    nameList("DDR3-1600", "DDR3-1866", "DDR4-2133", "DDR4-2400", "DDR4-2666", "DDR4-2933", "DDR4-3000", "DDR4-3200",
             "DDR4-3600", "DDR4-4000", "DDR5-4800", "DDR5-5200", "DDR5-5600", "DDR5-6000", "DDR5-6400", "DDR5-6800",
             "DDR5-7200", "DDR5-8000", "LPDDR5-6400", "LPDDR5X-7500", "LPDDR5X-8533");

QComboBox* dropDown(const QString& name, const QString& title, const std::function<void()>& onChange)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QObject::connect(box, &QComboBox::activated, box, onChange);
    return box;
}

/// Adds the item if the box lacks it.
void select(QComboBox* box, const QString& text, const QVariant& value)
{
    if (box->findData(value) < 0)
        box->addItem(text, value);
    box->setCurrentIndex(box->findData(value));
}

QString channelsText(double channels)
{
    return channels == 1 ? Tr::tr("One channel") : Tr::tr("%1 channels").arg(wholeText(channels));
}

QFormLayout* formIn(QWidget* parent)
{
    auto* form = tightLayout<QFormLayout>(parent, 6);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

/// All of one width, so that two forms line up.
QLabel* rowName(const QString& text)
{
    auto* name = plainLabel(text);
    name->setMinimumWidth(lines(name, 8));
    return name;
}

} // namespace

MachineEditor::MachineEditor(QWidget* parent, const Catalogue& catalogue, const Machine& start,
                             const QString& introduction)
    : FormDialog(parent, label(Field::Machine), introduction), m_catalogue(catalogue),
      m_cardColumn(tightLayout<QVBoxLayout>(nullptr, 4)),
      m_addCard(button(Tr::tr("Add a different card"), [this] { addCard({}); })), m_computer(new QWidget),
      m_startingHost(start.host), m_system(dropDown(u"system"_s, label(Field::System), [this] { refresh(); })),
      m_name(new QLineEdit(qs(start.name))), m_isMine(new QCheckBox(Tr::tr("This is my machine"))),
      m_summary(new Caption)
{
    setMinimumWidth(lines(this, 42));
    column()->addLayout(CardRow::headings());
    column()->addLayout(m_cardColumn);
    column()->addLayout(row({m_addCard, nullptr}));
    column()->addWidget(m_computer);
    addHost(start);

    for (const System system : allOf<System>())
        m_system->addItem(label(system), qs(nameOf(system)));
    m_system->setCurrentIndex(m_system->findData(qs(nameOf(start.system.value_or(
        completed(start, catalogue).value_or(Machine()).system.value_or(System::LinuxDesktop))))));
    m_name->setObjectName(u"name"_s);
    m_name->setAccessibleName(Tr::tr("Name"));
    m_name->setMaxLength(longestName);
    m_name->setTextMargins(4, 0, 4, 0);
    m_summary->setObjectName(u"summary"_s);
    auto* form = formIn(nullptr);
    form->addRow(rowName(label(Field::System)), row({m_system, nullptr}));
    form->addRow(rowName(Tr::tr("Name")), row({m_name, m_isMine}));
    column()->addLayout(form);
    column()->addWidget(m_summary);
    column()->addStretch();
    connect(m_isMine, &QCheckBox::toggled, this, [this] { refresh(); });

    for (const auto& cards : start.cards.empty() ? std::vector<Cards>(1) : start.cards)
        addCard(cards);
    m_cards[0]->setFocus();
}

void MachineEditor::addCard(const Cards& cards)
{
    const auto remove = [this](CardRow* removed) {
        m_cards.removeOne(removed);
        removed->hide();
        removed->deleteLater();
        if (m_cards.isEmpty())
            addCard({});
        refresh();
    };
    m_cards << new CardRow(
        m_catalogue, cards, [this] { refresh(); }, remove);
    m_cardColumn->addWidget(m_cards.back());
    m_cards.back()->show();
    m_cards.back()->setFocus();
    refresh();
    tabInReadingOrder(this);
}

void MachineEditor::addHost(const Machine& start)
{
    const auto changed = [this] { refresh(); };
    m_platform = new Picker(
        label(Field::Host), [this] { return platformChoices(m_catalogue); },
        [this](const std::string& id) {
            m_cores->clear();
            choosePlatform(id);
            refresh();
        });
    m_platform->setObjectName(u"host"_s);
    m_cores = figureBox(Field::HostCores, start.host.cores, changed);
    m_ramSize = figureBox(Field::HostMemoryGib, start.host.memoryGib, changed);
    m_ramSize->setPlaceholderText(fieldText(usualRamGib, Unit::Gibibytes));
    m_ramGrade = dropDown(u"host_ram"_s, label(Field::HostRam), changed);

    for (const auto grade : commonRam)
        m_ramGrade->addItem(qs(grade), qs(grade));
    m_channels = dropDown(u"channels"_s, Tr::tr("Memory channels"), changed);
    for (const double channels : {1, 2, 4, 6, 8, 12})
        m_channels->addItem(channelsText(channels), channels);
    m_link = dropDown(u"link"_s, label(Field::Link), changed);
    m_link->addItem(Tr::tr("The usual one"), QString());
    for (const auto link : commonLinks)
        m_link->addItem(label(Field::Link, link), qs(link));
    if (const auto link = linkNamed(start.link))
        select(m_link, label(Field::Link, nameOf(*link)), qs(nameOf(*link)));
    choosePlatform(start.host.platform);
    if (const auto ram = ramNamed(start.host.ram)) {
        select(m_ramGrade, qs(ram->grade()), qs(ram->grade()));
        select(m_channels, channelsText(ram->channels), ram->channels);
    }

    auto* form = formIn(m_computer);
    form->setContentsMargins(0, lines(this, 0.5), 0, 0);
    form->addRow(heading(Tr::tr("The computer around the cards")));
    auto* cpu = row({m_platform, plainLabel(label(Field::HostCores)), m_cores});
    cpu->setStretch(0, 1);
    form->addRow(rowName(label(Field::Host)), cpu);
    form->addRow(rowName(label(Field::HostMemoryGib)), row({m_ramSize, m_ramGrade, m_channels, nullptr}));
    form->addRow(rowName(label(Field::Link)), row({m_link, nullptr}));
}

void MachineEditor::choosePlatform(const std::string& id)
{
    m_platformId = id;
    m_platform->showCurrent(id, platformName(id, m_catalogue));
    const auto platform = id.empty() ? nullptr : m_catalogue.platform(id).value_or(nullptr);
    const Ram ram = platform ? ramNamed(platform->ram).value() : Ram();
    m_cores->setPlaceholderText(wholeText(platform ? platform->cores : usualCores));
    select(m_ramGrade, qs(ram.grade()), qs(ram.grade()));
    select(m_channels, channelsText(ram.channels), ram.channels);
}

Result<Host> MachineEditor::host() const
{
    const auto cores = figureIn(m_cores, Field::HostCores);
    const auto size = figureIn(m_ramSize, Field::HostMemoryGib);
    if (!cores || !size)
        return fail(cores ? size.error() : cores.error());
    auto ram = ramNamed(utf8(m_ramGrade->currentText())).value();
    ram.channels = m_channels->currentData().toDouble();
    // A bandwidth that was typed or measured stands until the RAM is described anew.
    const bool isAsBefore =
        m_platformId == m_startingHost.platform && ram == ramNamed(m_startingHost.ram).value_or(Ram());
    return Host{m_platformId, *cores, nameOf(ram), *size, isAsBefore ? m_startingHost.bandwidthGbps : 0};
}

Result<Machine> MachineEditor::machine() const
{
    Machine machine{.link = utf8(m_link->currentData().toString()),
                    .system = fromName<System>(utf8(m_system->currentData().toString()))};
    for (const auto* each : m_cards) {
        const auto cards = each->cards();
        if (!cards)
            return fail(cards.error());
        machine.cards.push_back(*cards);
    }
    const auto devices = devicesOf(machine, m_catalogue);
    if (!devices)
        return fail(devices.error());
    if (devices->front() && !devices->front()->isDiscrete())
        return ownMachine({.cards = machine.cards, .system = machine.system}, {}, {});
    return host().map([&](const Host& around) {
        machine.host = around;
        return machine;
    });
}

void MachineEditor::refresh()
{
    if (m_cards.isEmpty())
        return;
    const auto first = m_cards[0]->cards();
    const auto device = first && !first->device.empty() ? m_catalogue.device(first->device).value_or(nullptr) : nullptr;
    m_computer->setEnabled(!device || device->isDiscrete());
    m_addCard->setEnabled(m_computer->isEnabled() && std::cmp_less(m_cards.size(), maxCardKinds));
    if (const auto systems = systemsFor(device.get());
        first && !contains(systems, fromName<System>(utf8(m_system->currentData().toString()))))
        m_system->setCurrentIndex(m_system->findData(qs(nameOf(systems[0]))));

    const auto rig = machine().and_then([this](const Machine& described) {
        return rigOf(described, {}, {m_catalogue, builtinKnowledge().calibration}, FileFormat::Any);
    });
    setConfirmable(rig.has_value());
    m_summary->setInk(rig || rig.error().fault == Fault::Missing ? Ink::Muted : Ink::Bad);
    if (!rig)
        return m_summary->setWords(describe(rig.error()));
    m_suggestedName = isMine() ? Tr::tr("My machine") : Tr::tr("Other machine");
    m_name->setPlaceholderText(m_suggestedName);
    const QString ramSpeed =
        (*rig)->hasCards() ? u" · "_s + Tr::tr("RAM at %1").arg(bandwidthText((*rig)->cpu->peak)) : QString();
    m_summary->setWords(cardsName(**rig) + u" · "_s + hostText(**rig) + ramSpeed);
}

QString MachineEditor::name() const
{
    const QString typed = m_name->text().trimmed();
    return typed.isEmpty() ? m_suggestedName : typed;
}

bool MachineEditor::isMine() const
{
    return m_isMine->isChecked();
}

void MachineEditor::setMine(bool isMine)
{
    m_isMine->setChecked(isMine);
}

} // namespace tokenline
