#include "core/model_files/module_patterns.h"

#include "core/base/text.h"
#include "core/model_files/refusal.h"

#include <utility>

namespace tokenline {
namespace {

constexpr std::string_view expressionMark = "re:";
constexpr std::size_t longestPattern = 500;
constexpr double mostExpressions = 2000;

/// std::regex backtracks without a limit of its own, so it reads through an iterator that counts its steps.
struct MeteredIterator {
    using iterator_category = std::bidirectional_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at = nullptr;
    long* stepsLeft = nullptr;

    const char& operator*() const { return *at; }
    MeteredIterator& operator++() { return *this = {at + 1, stepsLeft}; }
    MeteredIterator& operator--() { return *this = {at - 1, stepsLeft}; }
    MeteredIterator operator++(int) { return std::exchange(*this, {at + 1, stepsLeft}); }
    MeteredIterator operator--(int) { return std::exchange(*this, {at - 1, stepsLeft}); }
    bool operator==(const MeteredIterator& other) const
    {
        if (stepsLeft) {
            --*stepsLeft;
            if (*stepsLeft < 0)
                refuse(Refusal::Quantisation, {std::string(expressionMark)});
        }
        return at == other.at;
    }
};

std::regex compiled(const std::string& expression, const std::string& pattern)
{
    // Repeated groups and large counts would let a short pattern recurse until the stack overflows.
    static const std::regex unbounded(R"([)}*+?]\{|\)[*+]|[}*+?][*+]|\{[^}]*\d\d)");
    if (pattern.size() > longestPattern || std::regex_search(expression, unbounded))
        refuse(Refusal::Quantisation, {pattern});
    try {
        // The last assertion makes every way through the pattern pass the meter.
        return std::regex("(?:" + expression + ")(?:$|)", std::regex::nosubs);
    } catch (const std::regex_error&) {
        refuse(Refusal::Quantisation, {pattern});
    }
}

std::string expressionOfWildcards(std::string_view pattern)
{
    std::string expression = pattern.starts_with('*') ? "" : R"((?:.*\.)?)";
    for (const char c : pattern) {
        if (c == '*')
            expression += expression.ends_with(".*") ? "" : ".*";
        else if (c == '?')
            expression += '.';
        else
            expression.append(containsText(R"(.\+(){}|^$)", {&c, 1}) ? "\\" : "").push_back(c);
    }
    return expression + R"((?:\.|$))";
}

} // namespace

void ModulePatterns::add(std::string pattern)
{
    const std::size_t number = m_count++;
    const auto firstWildcard = pattern.find_first_of("*?[");
    if (pattern.starts_with(expressionMark)) {
        m_expressions.emplace_back(compiled(pattern.substr(expressionMark.size()), pattern), number);
    } else if (firstWildcard == std::string::npos) {
        for (const std::string_view ending : {".weight", "."})
            if (pattern.ends_with(ending))
                pattern.erase(pattern.size() - ending.size());
        m_names.emplace(std::move(pattern), number);
    } else if (firstWildcard + 1 == pattern.size() && pattern.back() == '*') {
        m_beginnings.emplace(pattern.substr(0, firstWildcard), number);
    } else {
        m_expressions.emplace_back(compiled(expressionOfWildcards(pattern), pattern), number);
    }
    requireAtMost(static_cast<double>(m_expressions.size()), mostExpressions, "patterns");
}

std::optional<std::size_t> ModulePatterns::firstName(const std::string& path) const
{
    std::size_t first = m_count;
    const auto lookUp = [&](const auto& patterns, std::size_t begin, std::size_t end) {
        if (const auto found = patterns.find(path.substr(begin, end - begin)); found != patterns.end())
            first = std::min(first, found->second);
    };
    for (std::size_t end = 0; m_count > 0 && end <= path.size(); ++end) {
        if (!m_beginnings.empty())
            lookUp(m_beginnings, 0, end);
        const bool endsPart = end == path.size() || path[end] == '.';
        for (std::size_t begin = 0; endsPart && !m_names.empty() && begin < end; ++begin)
            if (begin == 0 || path[begin - 1] == '.')
                lookUp(m_names, begin, end);
    }
    return first < m_count ? std::optional(first) : std::nullopt;
}

std::optional<std::size_t> ModulePatterns::firstMatch(const std::string& path) const
{
    const auto named = firstName(path);
    const MeteredIterator begin{path.data(), &m_stepsLeft};
    const MeteredIterator end{path.data() + path.size(), &m_stepsLeft};
    for (const auto& [expression, number] : m_expressions)
        if (number < named.value_or(m_count) &&
            std::regex_search(begin, end, expression, std::regex_constants::match_continuous))
            return number;
    return named;
}

} // namespace tokenline
