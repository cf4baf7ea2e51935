#include "core/base/text.h"

namespace tokenline {

std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    for (char& c : lower)
        if (c >= 'A' && c <= 'Z')
            c = static_cast<char>(c - 'A' + 'a');
    return lower;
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

} // namespace tokenline
