#include "core/advice/price_table.h"

#include "core/base/csv.h"
#include "core/base/text.h"
#include "core/import/device_matcher.h"

namespace tokenline {

TOKENLINE_ENUM(PriceColumn, (Item, "item"), (Price, "price"), (Currency, "currency"), (Memory, "memory_gib"));

namespace {

constexpr std::size_t maxRows = 20'000;
constexpr std::size_t shownLength = 80;

/// "Price (EUR)" gives "price" and "EUR".
std::pair<std::string, std::string> splitHeading(std::string_view heading)
{
    auto key = looseKey(heading);
    for (const auto code : commonCurrencies)
        if (key.ends_with(lowerCase(code)))
            return {key.substr(0, key.size() - code.size()), std::string(code)};
    for (const auto sign : nameList("€", "£"))
        if (containsText(heading, sign))
            return {key, splitMoney(sign).currency};
    return {key, {}};
}

std::optional<PriceColumn> columnOf(std::string_view heading)
{
    const auto [key, currency] = splitHeading(heading);
    if (contains(nameList("item", "id", "device", "machine", "name", "card", "gpu", "product", "part", "model"), key))
        return PriceColumn::Item;
    if (contains(nameList("price", "pricein", "priceeach", "each", "unitprice", "cost", "preis", "precio", "prix"),
                 key) ||
        (key.empty() && !currency.empty()))
        return PriceColumn::Price;
    if (key == "currency")
        return PriceColumn::Currency;
    if (contains(nameList("memory", "memorygib", "memorygb", "vram", "vramgb"), key))
        return PriceColumn::Memory;
    return std::nullopt;
}

/// "$" and "¥" mean the currency that is presumed, if that is written with them.
std::string currencyOfSign(std::string_view text, const std::string& presumed)
{
    if (containsText(text, "$"))
        return presumed.ends_with('D') || presumed == "MXN" ? presumed : "USD";
    if (containsText(text, "¥"))
        return presumed == "CNY" ? presumed : "JPY";
    return presumed;
}

class PriceReader {
public:
    PriceReader(const Catalogue& catalogue, TableLayout layout, std::string currency);

    Result<PriceTable> read(std::string_view text) &&;

private:
    Result<void> findColumns();
    Result<void> readRow(const Row& cells, std::size_t line);
    std::string_view cell(const Row& cells, PriceColumn column) const;
    std::string itemNamed(std::string_view name, double memoryGib);

    const Catalogue& m_catalogue;
    TableLayout m_layout;
    std::string m_currency;
    DeviceMatcher m_devices;
    std::map<std::string, std::string> m_items; ///< By the loose key of an id or a name.
    EnumArray<PriceColumn, std::optional<std::size_t>> m_columns;
    PriceTable m_table;
    std::size_t m_rows = 0;
};

PriceReader::PriceReader(const Catalogue& catalogue, TableLayout layout, std::string currency)
    : m_catalogue(catalogue), m_layout(std::move(layout)), m_currency(std::move(currency)), m_devices(catalogue)
{
    for (const auto& item : itemsOf(catalogue)) {
        m_items.emplace(looseKey(item), item);
        if (item.starts_with(ramPrefix) || item.starts_with(platformPrefix))
            m_items.emplace(looseKey(item.substr(item.find(':'))), item);
    }
    for (const auto& machine : catalogue.machines())
        m_items.emplace(looseKey(machine->name), machine->id);
    for (const auto& platform : catalogue.platforms())
        m_items.emplace(looseKey(platform->name), itemOf(*platform));
}

Result<void> PriceReader::findColumns()
{
    for (std::size_t place = 0; place < m_layout.header.size(); ++place) {
        const auto& heading = m_layout.header[place];
        const auto column = columnOf(heading);
        if (!column || (column == PriceColumn::Item && m_columns[*column]))
            continue;
        if (m_columns[*column])
            return fail({.fault = Fault::DuplicateColumn, .subject = heading, .line = m_layout.headerLine});
        m_columns[*column] = place;
        if (const auto named = splitHeading(heading).second; column == PriceColumn::Price)
            m_currency = named.empty() ? currencyOfSign(heading, m_currency) : named;
    }
    if (!m_columns[PriceColumn::Item] || !m_columns[PriceColumn::Price])
        return fail({.fault = Fault::NoHeader, .related = {"item", "price"}});
    return {};
}

std::string_view PriceReader::cell(const Row& cells, PriceColumn column) const
{
    return m_columns[column] ? trimmed(cells[*m_columns[column]]) : std::string_view();
}

std::string PriceReader::itemNamed(std::string_view name, double memoryGib)
{
    const auto exact = m_items.find(looseKey(name));
    std::string item = exact == m_items.end() ? std::string() : exact->second;
    if (item.empty()) {
        // The price of "2x RTX 3090" could be for one or for both.
        const auto& hardware = m_devices.hardwareIn(name);
        const auto device = hardware.device.empty() ? nullptr : m_catalogue.device(hardware.device).value_or(nullptr);
        if (!device || hardware.count > 1 || (device->memoryGib.size() > 1 && memoryGib == 0))
            return {};
        item = device->id;
    }
    const auto device = memoryGib > 0 ? entryIn(m_catalogue.devices(), item) : nullptr;
    if (!device)
        return item;
    return contains(device->memoryGib, memoryGib) ? itemOf(*device, memoryGib) : std::string();
}

Result<void> PriceReader::readRow(const Row& cells, std::size_t line)
{
    if (++m_rows > maxRows)
        return fail({.fault = Fault::TooLarge, .subject = "rows", .high = maxRows});
    const auto name = cell(cells, PriceColumn::Item).substr(0, 2 * shownLength);
    const auto priceText = cell(cells, PriceColumn::Price);
    const bool isMarkdownRule = !name.empty() && name.find_first_not_of("-:") == std::string_view::npos;
    if (priceText.empty() || isMarkdownRule || cells == m_layout.header)
        return {};
    const auto memory = parseQuantity(cell(cells, PriceColumn::Memory), Unit::Gibibytes, m_layout.decimalMark);
    const auto item = itemNamed(name, memory.value_or(0));
    if (item.empty()) {
        m_table.skipped.push_back({.fault = Fault::UnknownName, .text = std::string(name), .line = line});
        return {};
    }
    // A price has a budget's unit and range.
    Inputs typed;
    if (auto parsed = typed.parse(Field::Budget, priceText, m_layout.decimalMark); !parsed) {
        parsed.error().subject = m_layout.header[*m_columns[PriceColumn::Price]];
        return parsed;
    }
    const auto stated = cell(cells, PriceColumn::Currency);
    auto currency = isCurrencyCode(upperCase(stated)) ? upperCase(stated) : splitMoney(stated).currency;
    if (currency.empty() && !stated.empty() && stated != "$" && stated != "¥")
        return fail({Fault::UnknownName, "currency", std::string(stated.substr(0, shownLength)), {"USD", "EUR"}});
    if (currency.empty())
        currency = currencyOfSign(stated, m_currency);
    const auto inCell = typed.has(Field::Currency) ? currencyOf(typed) : currencyOfSign(priceText, currency);
    if (!stated.empty() && inCell != currency)
        return fail({Fault::Contradiction, "price", std::string(priceText), {"currency"}});

    const double amount = *typed.number(Field::Budget);
    auto& kept = m_table.prices.try_emplace(priceKey(inCell, item), amount).first->second;
    kept = std::min(kept, amount);
    return {};
}

Result<PriceTable> PriceReader::read(std::string_view text) &&
{
    const auto rows = findColumns().and_then([&] {
        return forEachRow(text, m_layout, [this](const Row& cells, std::size_t line) { return readRow(cells, line); });
    });
    if (!rows)
        return fail(rows.error());
    if (!m_table.prices.empty())
        return std::move(m_table);
    if (m_table.skipped.empty())
        return fail({Fault::Missing, "price"});
    auto first = m_table.skipped.front();
    first.related = nearestNames(first.text, itemsOf(m_catalogue));
    return fail(first);
}

} // namespace

Result<PriceTable> readPriceTable(std::string_view text, const Catalogue& catalogue, const std::string& currency)
{
    auto layout = findLayout(text, [](const Row& cells) {
        return static_cast<int>(
            std::ranges::count_if(cells, [](const auto& cell) { return columnOf(cell).has_value(); }));
    });
    if (!layout)
        return fail({.fault = Fault::NoHeader, .related = {"item", "price"}});
    return PriceReader(catalogue, std::move(*layout), currency).read(text);
}

} // namespace tokenline
