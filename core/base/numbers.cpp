#include "core/base/numbers.h"

#include "core/base/names.h"
#include "core/base/text.h"
#include "core/base/units.h"

#include <charconv>
#include <cmath>
#include <span>

namespace tokenline {
namespace {

struct Suffix {
    std::string_view text;
    double factor;
};

constexpr auto byteSuffixes = std::to_array<Suffix>({{"b", 1},
                                                     {"byte", 1},
                                                     {"bytes", 1},
                                                     {"kb", 1e3},
                                                     {"mb", 1e6},
                                                     {"gb", 1e9},
                                                     {"tb", 1e12},
                                                     {"mo", 1e6},
                                                     {"go", 1e9},
                                                     {"kib", 1024},
                                                     {"mib", mebibyte.value},
                                                     {"gib", gibibyte.value},
                                                     {"tib", gibibyte.value * 1024}});
constexpr auto tokenSuffixes =
    std::to_array<Suffix>({{"k", 1024}, {"m", 1024 * 1024}, {"token", 1}, {"tokens", 1}, {"ktokens", 1024}});
constexpr auto billionSuffixes = std::to_array<Suffix>({{"m", 1e-3}, {"b", 1}, {"bn", 1}, {"t", 1e3}});
constexpr auto bitSuffixes = std::to_array<Suffix>({{"bit", 1}, {"bits", 1}, {"bpw", 1}});
constexpr auto percentSuffixes = std::to_array<Suffix>({{"%", 1}});
constexpr auto timeSuffixes = std::to_array<Suffix>(
    {{"ns", 1e-6}, {"us", 1e-3}, {"µs", 1e-3}, {"ms", 1}, {"s", 1e3}, {"sec", 1e3}, {"seconds", 1e3}});
constexpr auto rateSuffixes = std::to_array<Suffix>({{"t/s", 1},
                                                     {"tok/s", 1},
                                                     {"tk/s", 1},
                                                     {"token/s", 1},
                                                     {"tokens/s", 1},
                                                     {"tok/sec", 1},
                                                     {"tokens/sec", 1},
                                                     {"tps", 1}});

std::optional<double> lookUp(std::span<const Suffix> suffixes, std::string_view text, double scale = 1)
{
    const auto found = std::ranges::find(suffixes, text, &Suffix::text);
    return found == suffixes.end() ? std::nullopt : std::optional(found->factor / scale);
}

/// A number taken apart: "-1 234,5e3 GB" has the mantissa "-1234,5", the exponent "e3" and the suffix "GB".
struct Spelling {
    std::string mantissa;
    std::string_view exponent;
    std::string_view suffix;
};

/// The length of the space or apostrophe that starts `text`, if a group of three digits follows it.
std::size_t groupGap(std::string_view text)
{
    for (const std::string_view gap : nameList(" ", "'", "\u2019", "\u00a0", "\u202f"))
        if (text.starts_with(gap)) {
            const auto rest = text.substr(gap.size());
            return std::ranges::find_if_not(rest, isDigit) - rest.begin() == 3 ? gap.size() : 0;
        }
    return 0;
}

/// With its length in bytes. The full-width digits and marks that Chinese and Japanese keyboards give count as ASCII.
std::pair<char, std::size_t> firstCharacter(std::string_view text)
{
    constexpr int fullWidthOffset = 0x60;
    if (text.size() >= 3 && text.starts_with("\xef\xbc"))
        return {static_cast<char>(static_cast<unsigned char>(text[2]) - fullWidthOffset), 3};
    return {text.empty() ? '\0' : text[0], 1};
}

Spelling spell(std::string_view text)
{
    Spelling spelling;
    text = trimmed(text);
    if (text.starts_with('-'))
        spelling.mantissa = "-";
    if (text.starts_with('-') || text.starts_with('+'))
        text.remove_prefix(1);
    for (auto next = firstCharacter(text); isDigit(next.first) || next.first == '.' || next.first == ',';
         next = firstCharacter(text)) {
        spelling.mantissa += next.first;
        text.remove_prefix(next.second);
        text.remove_prefix(groupGap(text));
    }
    if (text.starts_with('e') || text.starts_with('E')) {
        spelling.exponent = text.substr(0, text.find_first_not_of("+-0123456789", 1));
        text.remove_prefix(spelling.exponent.size());
    }
    spelling.suffix = trimmed(text);
    return spelling;
}

/// True for "1,234" and "12.345.678" with that mark: one to three digits, then groups of three.
bool isGrouped(std::string_view digits, char mark)
{
    if (!contains(digits, mark))
        return false;
    const auto groups = split(digits.substr(digits.starts_with('-') ? 1 : 0), mark);
    const auto isGroup = [](std::string_view group) {
        return group.size() == 3 && std::ranges::all_of(group, isDigit);
    };
    return !groups[0].empty() && groups[0].size() <= 3 && groups[0][0] != '0' &&
           std::ranges::all_of(groups[0], isDigit) && std::all_of(groups.begin() + 1, groups.end(), isGroup);
}

constexpr char otherMark(char mark)
{
    return mark == '.' ? ',' : '.';
}

} // namespace

std::optional<double> suffixFactor(std::string_view suffix, Unit unit)
{
    auto key = lowerCase(suffix);
    std::erase(key, ' ');
    if (key.empty())
        return 1;
    switch (unit) {
    case Unit::ByteCount:
        return lookUp(byteSuffixes, key);
    case Unit::Gigabytes:
        return lookUp(byteSuffixes, key, gigabyte.value);
    case Unit::Gibibytes:
        // Memory is sold in binary units under decimal names: a "24 GB" card holds 24 GiB.
        if (key.size() == 2)
            key.insert(1, "i");
        return lookUp(byteSuffixes, key, gibibyte.value);
    case Unit::Gbps:
        return key.ends_with("/s") ? lookUp(byteSuffixes, key.substr(0, key.size() - 2), gigabyte.value) : std::nullopt;
    case Unit::Tokens:
        return lookUp(tokenSuffixes, key);
    case Unit::Billions:
        return lookUp(billionSuffixes, key);
    case Unit::Bits:
        return lookUp(bitSuffixes, key);
    case Unit::Percent:
        return lookUp(percentSuffixes, key);
    case Unit::Milliseconds:
        return lookUp(timeSuffixes, key.substr(0, key.find("/tok")));
    case Unit::TokensPerSecond:
        return lookUp(rateSuffixes, key);
    default:
        return std::nullopt;
    }
}

bool isCurrencyCode(std::string_view text)
{
    return text.size() == 3 && std::ranges::all_of(text, isLetter) && text == upperCase(text);
}

Money splitMoney(std::string_view text)
{
    text = trimmed(text);
    const auto start = std::min(text.size(), text.find_first_of("+-.,0123456789"));
    const auto end = std::max(start, text.find_last_of("0123456789") + 1);
    const auto codeIn = [](std::string_view mark) {
        auto code = upperCase(trimmed(mark));
        if (code == "€" || code == "EURO" || code == "EUROS")
            code = "EUR";
        else if (code == "£")
            code = "GBP";
        return contains(commonCurrencies, code) ? code : std::string();
    };
    if (auto code = codeIn(text.substr(0, start)); !code.empty())
        return {text.substr(start), std::move(code)};
    if (auto code = codeIn(text.substr(end)); !code.empty())
        return {text.substr(0, end), std::move(code)};
    return {text};
}

std::string_view suffixOf(std::string_view text)
{
    return spell(text).suffix;
}

std::optional<char> provenDecimalMark(std::string_view text)
{
    const auto digits = spell(text).mantissa;
    const auto last = digits.find_last_of(".,");
    if (last == std::string::npos || last + 1 == digits.size() || digits.find(digits[last]) != last ||
        isGrouped(digits, digits[last]))
        return std::nullopt;
    return digits[last];
}

Result<double> parseQuantity(std::string_view text, Unit unit, char decimalMark)
{
    const auto refuse = [&](Fault fault) { return fail({.fault = fault, .text = std::string(trimmed(text))}); };
    auto figure = trimmed(text);
    for (const auto sign : nameList("$", "€", "£", "¥")) {
        figure.remove_prefix(unit == Unit::Money && figure.starts_with(sign) ? sign.size() : 0);
        figure.remove_suffix(unit == Unit::Money && figure.ends_with(sign) ? sign.size() : 0);
    }
    auto [digits, exponent, suffix] = spell(figure);
    const auto factor = suffixFactor(suffix, unit);
    if (!factor)
        return refuse(Fault::NotANumber);

    if (const auto last = digits.find_last_of(".,"); last != std::string::npos) {
        const char mark = digits[last];
        const bool mustBeWhole = (isWhole(unit) || unit == Unit::Money) && *factor == 1 && exponent.empty();
        if (isGrouped(digits, mark) && (mustBeWhole || digits.find(mark) != last))
            std::erase(digits, mark);
        else if (isGrouped(digits, mark) && mark != decimalMark && exponent.empty())
            return refuse(Fault::AmbiguousNumber);
        else if (isGrouped(std::string_view(digits).substr(0, last), otherMark(mark)))
            std::erase(digits, otherMark(mark));
        std::ranges::replace(digits, ',', '.');
    }
    digits += exponent;

    double value = 0;
    const auto [end, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    value *= *factor;
    if (problem != std::errc() || end != digits.data() + digits.size() || !std::isfinite(value))
        return refuse(Fault::NotANumber);
    return isWhole(unit) && *factor != 1 ? std::round(value) : value;
}

std::string plainNumber(double value)
{
    std::array<char, 64> text{};
    const bool isOrdinary = value == 0 || (std::abs(value) >= 1e-6 && std::abs(value) < 1e18);
    const auto format = isOrdinary ? std::chars_format::fixed : std::chars_format::scientific;
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value, format).ptr};
}

double roundedToDigits(double value, int significantDigits)
{
    std::array<char, 32> text{};
    const char* end = std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::scientific,
                                    significantDigits - 1)
                          .ptr;
    std::from_chars(text.data(), end, value);
    return value;
}

} // namespace tokenline
