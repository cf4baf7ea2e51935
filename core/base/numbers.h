#pragma once

#include "core/base/error.h"
#include "core/base/names.h"

#include <algorithm>
#include <optional>
#include <string_view>

namespace tokenline {

/// The unit that a value is held in. It decides which suffixes may be typed.
enum class Unit {
    Plain,
    Count,
    Tokens,
    ByteCount,
    Gigabytes,
    Gibibytes,
    Gbps,
    Billions,
    Bits,
    Percent,
    Milliseconds,
    TokensPerSecond,
    Money
};

constexpr bool isWhole(Unit unit)
{
    return unit == Unit::Count || unit == Unit::Tokens || unit == Unit::ByteCount;
}

/// How many of `unit` one `suffix` is: "GiB" is 1.074 Gigabytes.
std::optional<double> suffixFactor(std::string_view suffix, Unit unit);

/// Reads "4.9", "4,9", "1 008", "3.56 GiB" or "32k". Either decimal mark is taken. "1,234" could be a fraction or a
/// thousand: it is a fraction if its mark is `decimalMark`, a thousand if the value must be whole, and else an error.
Result<double> parseQuantity(std::string_view text, Unit unit, char decimalMark = '.');

/// "4,000 EUR", "EUR 4000" or "€4000", taken apart. "$" and "¥" stand for several currencies, so they name none.
struct Money {
    std::string_view figure;
    std::string currency;
};
Money splitMoney(std::string_view text);
/// Those that are known beside a number, where any three letters could be a word.
inline constexpr auto commonCurrencies =
    nameList("USD", "EUR", "GBP", "JPY", "CNY", "CAD", "AUD", "INR", "CHF", "SEK", "NOK", "DKK", "PLN", "CZK", "HUF",
             "BRL", "MXN", "KRW", "NZD", "SGD", "HKD", "TWD", "ZAR");
bool isCurrencyCode(std::string_view text);

/// The decimal mark that a number such as "4,9 GB" proves, if it proves one.
std::optional<char> provenDecimalMark(std::string_view text);

/// What follows the number in "4.9 GB".
std::string_view suffixOf(std::string_view text);

/// The shortest text that reads back as `value`, the same in every locale.
std::string plainNumber(double value);
double roundedToDigits(double value, int significantDigits);

/// False for NaN too.
inline bool allWithin(std::initializer_list<double> values, double low, double high)
{
    return std::ranges::all_of(values, [=](double value) { return value >= low && value <= high; });
}

} // namespace tokenline
