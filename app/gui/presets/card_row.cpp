#include "app/gui/presets/card_row.h"

#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/gui/presets/preset_choices.h"
#include "app/gui/widgets/basics.h"

#include <QLineEdit>
#include <QToolButton>

namespace tokenline {
namespace {

// In lines of text.
constexpr double boxWidth = 6.2;
constexpr double removeWidth = 1.6;

} // namespace

QLineEdit* figureBox(Field field, double value, const std::function<void()>& onChange)
{
    auto* box = new QLineEdit(value > 0 ? fieldText(value, specOf(field).unit, 6) : QString());
    box->setObjectName(qs(nameOf(field)));
    box->setAccessibleName(label(field));
    box->setAlignment(Qt::AlignRight);
    box->setTextMargins(4, 0, 4, 0);
    box->setFixedWidth(lines(box, boxWidth));
    QObject::connect(box, &QLineEdit::textChanged, box, onChange);
    return box;
}

Result<double> figureIn(const QLineEdit* box, Field field)
{
    Inputs typed;
    return typed.parse(field, utf8(box->text()), localDecimalMark()).map([&] {
        return typed.number(field).value_or(0);
    });
}

CardRow::CardRow(const Catalogue& catalogue, const Cards& start, const std::function<void()>& onChange,
                 std::function<void(CardRow*)> onRemove)
    : m_catalogue(catalogue), m_count(figureBox(Field::DeviceCount, start.count, onChange)),
      m_memory(figureBox(Field::MemoryGib, start.memoryGib, onChange)),
      m_bandwidth(figureBox(Field::BandwidthGbps, start.bandwidthGbps, onChange))
{
    if (!start.device.empty() || start.bandwidthGbps > 0)
        m_device = start.device;
    const auto choices = [&catalogue] {
        auto all = deviceChoices(catalogue);
        all.insert(all.begin(), plainChoice({}, Tr::tr("My own figures")));
        return all;
    };
    m_picker = new Picker(label(Field::Device), choices, [this, onChange](const std::string& id) {
        m_device = id;
        m_memory->clear();
        m_bandwidth->clear();
        showDevice();
        onChange();
    });
    m_picker->setObjectName(u"card"_s);
    auto* remove = linkButton(u"×"_s, [this, onRemove = std::move(onRemove)] { onRemove(this); });
    remove->setAccessibleName(Tr::tr("Remove"));
    remove->setToolTip(Tr::tr("Remove"));
    remove->setFixedWidth(lines(this, removeWidth));
    auto* items = row({m_picker, m_count, m_memory, m_bandwidth, remove});
    items->setStretch(0, 1);
    setLayout(items);
    setFocusProxy(m_picker);
    setTabOrder(m_picker, m_count);
    setTabOrder(m_count, m_memory);
    setTabOrder(m_memory, m_bandwidth);
    showDevice();
}

QLayout* CardRow::headings()
{
    auto* names = row({heading(Tr::tr("Cards, or one chip")), nullptr});
    for (const auto& text : {Tr::tr("How many"), label(Field::MemoryGib), label(Field::BandwidthGbps)}) {
        auto* name = plainLabel(text);
        name->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        name->setFixedWidth(lines(name, boxWidth));
        names->addWidget(name);
    }
    names->addSpacing(lines(names->itemAt(0)->widget(), removeWidth) + names->spacing());
    return names;
}

void CardRow::showDevice()
{
    const auto device = m_device && !m_device->empty() ? m_catalogue.device(*m_device).value_or(nullptr) : nullptr;
    const QString withoutPreset = m_device ? Tr::tr("My own figures") : Tr::tr("Choose the device…");
    m_picker->showCurrent(m_device.value_or(""), device ? qs(device->name) : withoutPreset);
    const bool hasMemory = device && !device->memoryGib.empty();
    m_memory->setPlaceholderText(hasMemory ? fieldText(device->memoryGib[0], Unit::Gibibytes) : u"GiB"_s);
    m_bandwidth->setPlaceholderText(device ? fieldText(device->bandwidthGbps, Unit::Gbps) : u"GB/s"_s);
}

Result<Cards> CardRow::cards() const
{
    if (!m_device)
        return fail(errorIn(Field::Device, Fault::Missing));
    const auto count = figureIn(m_count, Field::DeviceCount);
    const auto memory = figureIn(m_memory, Field::MemoryGib);
    const auto bandwidth = figureIn(m_bandwidth, Field::BandwidthGbps);
    for (const auto* figure : {&count, &memory, &bandwidth})
        if (!*figure)
            return fail(figure->error());
    if (m_device->empty() && *bandwidth == 0)
        return fail(errorIn(Field::BandwidthGbps, Fault::Missing));
    return Cards{*m_device, std::max(1.0, *count), *memory, *bandwidth};
}

} // namespace tokenline
