#include "app/common/price_words.h"

#include "app/common/format.h"
#include "app/common/labels.h"
#include "core/base/text.h"

#include <QDate>

namespace tokenline {
namespace {

QDate dateOf(const std::string& month)
{
    return QDate::fromString(qs(month) + u"-01"_s, Qt::ISODate);
}

bool isUsed(const Price& price)
{
    return price.street.condition == Condition::Used;
}

bool isEstimate(const Price& price)
{
    return price.street.isEstimate;
}

QString streetBasisText(const Price& price)
{
    QStringList parts{isUsed(price) ? Tr::tr("used") : Tr::tr("new")};
    if (isEstimate(price))
        parts << Tr::tr("estimate");
    else if (!price.street.date.empty())
        parts << monthText(price.street.date);
    if (isOld(price))
        parts << Tr::tr("old");
    return parts.join(u", ");
}

} // namespace

QString moneyText(double amount, const Inputs& inputs)
{
    return wholeText(amount) + u' ' + qs(currencyOf(inputs));
}

QString monthText(const std::string& date)
{
    return QLocale().toString(dateOf(date), Tr::tr("MMM yyyy", "a month, in Qt's date format"));
}

bool isOld(const Price& price)
{
    constexpr int oldFromMonths = 6;
    const QDate date = dateOf(price.street.date);
    return date.isValid() && date.addMonths(oldFromMonths) <= QDate::currentDate();
}

QString totalText(const Bill& bill, const Inputs& inputs)
{
    const bool isRough = std::ranges::any_of(bill, isEstimate) || std::ranges::any_of(bill, isOld);
    return (isRough ? u"≈ "_s : QString()) + moneyText(totalOf(bill), inputs);
}

QString marksOf(const Bill& bill)
{
    QStringList marks;
    if (std::ranges::any_of(bill, isUsed))
        marks << Tr::tr("used");
    if (std::ranges::any_of(bill, isEstimate))
        marks << Tr::tr("estimate");
    if (std::ranges::any_of(bill, isOld))
        marks << Tr::tr("old");
    if (std::ranges::any_of(bill, &Price::isTyped))
        marks << Tr::tr("typed");
    return marks.join(u", ");
}

QString itemName(const std::string& item, const Catalogue& catalogue)
{
    if (item.starts_with(ramPrefix))
        return Tr::tr("%1, for each GiB").arg(qs(item.substr(ramPrefix.size())));
    if (item.starts_with(platformPrefix)) {
        const auto platform = catalogue.platform(item.substr(platformPrefix.size()));
        return platform ? u"%1 (%2)"_s.arg(qs((*platform)->name), qs((*platform)->cpu)) : qs(item);
    }
    if (catalogue.hasMachine(item))
        return qs((*catalogue.machine(item))->name);
    const auto parts = split(item, '@');
    const auto device = catalogue.device(parts[0]).value_or(nullptr);
    if (!device || device->memoryGib.size() < 2)
        return device ? shortName(*device) : qs(item);
    const double memory = parts.size() > 1 ? parseQuantity(parts[1], Unit::Plain).value_or(0) : device->memoryGib[0];
    return shortName(*device) + u", "_s + memoryText(gibibyte * memory);
}

QString priceBasisText(const Price& price)
{
    QStringList others;
    for (const double amount : price.others)
        others << wholeText(amount);
    const QString list = others.join(u" / ");
    switch (price.basis) {
    case PriceBasis::Street:
        return streetBasisText(price);
    case PriceBasis::Own:
        return others.isEmpty() ? Tr::tr("yours") : Tr::tr("yours; also %1").arg(list);
    case PriceBasis::Document:
        return others.isEmpty() ? Tr::tr("document's") : Tr::tr("document's; yours %1").arg(list);
    }
    return {};
}

QString launchPriceText(const std::string& item, const Catalogue& catalogue)
{
    const auto inYear = [](double usd, const QString& year) {
        return usd > 0 ? moneyText(usd, {}) + (year.isEmpty() ? QString() : u" ("_s + year + u')') : QString();
    };
    if (const auto machine = entryIn(catalogue.machines(), item))
        return inYear(machine->isLaunchPrice ? machine->priceUsd : 0, qs(machine->priceDate).left(4));
    if (const auto device = entryIn(catalogue.devices(), item))
        return inYear(device->launchPriceUsd, device->priceYear > 0 ? QString::number(device->priceYear) : QString());
    return {};
}

QStringList billLines(const Bill& bill, const Inputs& inputs, const Catalogue& catalogue)
{
    QStringList lines;
    for (const auto& price : bill) {
        QString part = itemName(price.item, catalogue);
        if (price.item.starts_with(ramPrefix))
            part = memoryText(gibibyte * price.pieces) + u' ' + qs(price.item.substr(ramPrefix.size()));
        else if (price.pieces > 1)
            part = Tr::tr("%1 × %2 at %3 each").arg(wholeText(price.pieces), part, wholeText(price.each));
        lines << u"%1: %2 (%3)"_s.arg(part, moneyText(price.amount(), inputs), priceBasisText(price));
    }
    return lines;
}

QString datesText(const Knowledge& knowledge)
{
    return Tr::tr("Prices are from %1, scores from %2 and the catalogues from %3.")
        .arg(monthText(knowledge.market->date), monthText(knowledge.ratings->date), monthText(knowledge.catalogueDate));
}

QString rateText(const Inputs& inputs, const Market& market)
{
    const auto currency = currencyOf(inputs);
    const auto rate = rateOf(inputs, market);
    if (currency == currencyOf({}))
        return Tr::tr("They are US street prices, before tax.");
    if (!rate)
        return Tr::tr("No exchange rate is known for %1. Type one.").arg(qs(currency));
    const QString origin = inputs.has(Field::ExchangeRate) ? Tr::tr("yours") : monthText(market.rateOf(currency)->date);
    return Tr::tr("They are US street prices, before tax, at %1 %2 to the dollar (%3).")
        .arg(shortText(*rate, 4), qs(currency), origin);
}

QString importedText(const PriceTable& table)
{
    constexpr std::size_t mostNamed = 5;
    QString text = Tr::tr("Prices imported: %1.").arg(table.prices.size());
    QStringList names;
    for (const auto& row : std::span(table.skipped).first(std::min(mostNamed, table.skipped.size())))
        names << u"“%1” (%2)"_s.arg(qs(withoutControls(row.text)), Tr::tr("line %1").arg(row.line));
    if (!names.isEmpty())
        text += u' ' + Tr::tr("Rows left out because they name no single known part: %1, such as %2.")
                           .arg(QString::number(table.skipped.size()), names.join(u", "));
    return text;
}

} // namespace tokenline
