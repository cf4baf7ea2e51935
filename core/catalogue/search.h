#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tokenline {

/// Something to search for, prepared once from the names that it goes by.
class SearchEntry {
public:
    /// `tags` match but do not describe: "laptop", or a vendor.
    explicit SearchEntry(const std::vector<std::string>& names, std::string_view tags = {});

    /// Lower is closer; negative if a word of the query is absent.
    int distance(const std::vector<std::string>& queryWords) const;

private:
    std::vector<std::vector<std::string>> m_names;
    std::vector<std::string> m_tags;
};

/// The places of the entries that hold every word of the query, closest first. Case, spacing and order do not matter.
std::vector<std::size_t> search(std::span<const SearchEntry> entries, std::string_view query);

} // namespace tokenline
