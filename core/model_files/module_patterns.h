#pragma once

#include <optional>
#include <regex>
#include <string>
#include <unordered_map>
#include <vector>

namespace tokenline {

/// The names by which a `quantization_config` picks modules: plain ones, wildcards, and "re:" with a regular
/// expression. A plain name picks every module that has it as whole parts of its path.
class ModulePatterns {
public:
    /// Patterns are numbered as they are added.
    void add(std::string pattern);

    /// The number of the first pattern that picks this module. Refuses once all matching has taken too many steps.
    std::optional<std::size_t> firstMatch(const std::string& path) const;
    /// The same among the plain names, and those that end in the only wildcard.
    std::optional<std::size_t> firstName(const std::string& path) const;

private:
    std::size_t m_count = 0;
    std::unordered_map<std::string, std::size_t> m_names;
    std::unordered_map<std::string, std::size_t> m_beginnings;
    std::vector<std::pair<std::regex, std::size_t>> m_expressions;
    mutable long m_stepsLeft = 30'000'000;
};

} // namespace tokenline
