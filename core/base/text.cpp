#include "core/base/text.h"

#include <numeric>
#include <utility>

namespace tokenline {
namespace {

constexpr std::size_t longestName = 200;

std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j)
            diagonal =
                std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)}));
    }
    return row.back();
}

} // namespace

std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    for (char& c : lower)
        if (c >= 'A' && c <= 'Z')
            c = static_cast<char>(c - 'A' + 'a');
    return lower;
}

std::string upperCase(std::string_view text)
{
    std::string upper(text);
    for (char& c : upper)
        if (c >= 'a' && c <= 'z')
            c = static_cast<char>(c - 'a' + 'A');
    return upper;
}

std::string withoutControls(std::string_view text)
{
    std::string printable(text);
    std::ranges::replace_if(
        printable, [](unsigned char c) { return c < ' ' || c == '\x7f'; }, ' ');
    return printable;
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    constexpr std::string_view noBreakSpace = "\u00a0";
    while (!text.empty() && (contains(blanks, text.front()) || text.starts_with(noBreakSpace)))
        text.remove_prefix(text.starts_with(noBreakSpace) ? noBreakSpace.size() : 1);
    while (!text.empty() && (contains(blanks, text.back()) || text.ends_with(noBreakSpace)))
        text.remove_suffix(text.ends_with(noBreakSpace) ? noBreakSpace.size() : 1);
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator)
{
    std::string text;
    for (const auto& part : parts)
        text.append(&part == parts.data() ? "" : separator).append(part);
    return text;
}

std::string looseKey(std::string_view text)
{
    auto key = lowerCase(text);
    std::erase_if(key, [](char c) { return !isDigit(c) && !isLetter(c); });
    return key;
}

std::vector<std::string> nearestNames(std::string_view name, std::vector<std::string> candidates, std::size_t count)
{
    const auto key = looseKey(name.substr(0, longestName));
    std::vector<std::pair<std::size_t, std::size_t>> ranked;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        const auto candidate = looseKey(candidates[i]);
        // A name that holds the whole text is nearer than any misspelling: "4090" means "rtx-4090".
        ranked.emplace_back(containsText(candidate, key) ? candidate.size() : 100 * editDistance(key, candidate), i);
    }
    std::ranges::sort(ranked);
    std::vector<std::string> nearest;
    for (std::size_t i = 0; i < std::min(count, ranked.size()); ++i)
        nearest.push_back(std::move(candidates[ranked[i].second]));
    return nearest;
}

} // namespace tokenline
