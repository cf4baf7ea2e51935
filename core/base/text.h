#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace tokenline {

// ASCII only and blind to the locale, since ids, units and column names are ASCII.
constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}
constexpr bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

std::string lowerCase(std::string_view text);
std::string upperCase(std::string_view text);

/// With a space for each control character, which terminals obey and XML forbids.
std::string withoutControls(std::string_view text);

/// Without the white space around it, no-break spaces included.
std::string_view trimmed(std::string_view text);

std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// Lower-case letters and digits alone: "Bandwidth (GBps)" and "bandwidth_gbps" give the same key.
std::string looseKey(std::string_view text);

/// The candidates that a mistyped name is nearest to, by edit distance.
std::vector<std::string> nearestNames(std::string_view name, std::vector<std::string> candidates,
                                      std::size_t count = 3);

inline bool containsText(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

template <typename Range, typename Value>
bool contains(const Range& range, const Value& value)
{
    return std::find(range.begin(), range.end(), value) != range.end();
}

} // namespace tokenline
