#include "core/catalogue/search.h"

#include "core/base/text.h"

#include <utility>

namespace tokenline {
namespace {

constexpr std::size_t maxQueryLength = 200;
constexpr int partialWordCost = 20;
// Outweighs any difference in wording, so that a laptop part never comes before its desktop namesake.
constexpr int unaskedLaptopCost = 1000;
// "3" may be the start of "32" while it is being typed, but not once something has a 3 of its own.
constexpr int partialNumberCost = 100'000;

/// Runs of letters and of digits: "RTX4090Ti" gives rtx, 4090, ti, and "Qwen2.5" gives qwen, 2.5.
std::vector<std::string> wordsOf(std::string_view text)
{
    std::vector<std::string> words;
    const auto lower = lowerCase(text);
    const auto isNumeric = [&](std::size_t i) {
        return isDigit(lower[i]) || (lower[i] == '.' && i > 0 && isDigit(lower[i - 1]) && isDigit(lower[i + 1]));
    };
    const auto isAlphabetic = [&](std::size_t i) {
        return isLetter(lower[i]) || static_cast<unsigned char>(lower[i]) > 127;
    };
    for (std::size_t i = 0; i < lower.size(); ++i) {
        if (!isNumeric(i) && !isAlphabetic(i))
            continue;
        if (i == 0 || !(isNumeric(i) ? isNumeric(i - 1) : isAlphabetic(i - 1)))
            words.emplace_back();
        words.back() += lower[i];
    }
    for (auto& word : words)
        if (word == "mobile" || word == "notebook")
            word = "laptop";
    return words;
}

/// 0 for a whole word or a run of them ("deep seek" has "deepseek"), more for a word's start, -1 if absent.
int wordCost(const std::vector<std::string>& words, std::string_view wanted)
{
    int best = -1;
    for (auto first = words.begin(); first != words.end(); ++first) {
        auto rest = wanted;
        auto word = first;
        while (word != words.end() && rest.starts_with(*word) && (word == first || !isDigit(rest[0])))
            rest.remove_prefix(word++->size());
        if (rest.empty())
            return 0;
        if (word != words.end() && word->starts_with(rest) && (word == first || !isDigit(rest[0])))
            best = isDigit(rest.back()) && isDigit((*word)[rest.size()]) && best != partialWordCost ? partialNumberCost
                                                                                                    : partialWordCost;
        else if (wanted.size() > 3 && isLetter(wanted[0]) && containsText(*first, wanted))
            best = best < 0 ? 2 * partialWordCost : best;
    }
    return best;
}

} // namespace

SearchEntry::SearchEntry(const std::vector<std::string>& names, std::string_view tags) : m_tags(wordsOf(tags))
{
    for (const auto& name : names)
        m_names.push_back(wordsOf(name));
}

int SearchEntry::distance(const std::vector<std::string>& queryWords) const
{
    int best = -1;
    for (const auto& name : m_names) {
        // A size is no other product: "3060" is the 3060 12GB before it is the 3060 Ti.
        const bool endsInSize = name.size() > 2 && name.back() == "gb";
        int total = static_cast<int>(name.size()) - (endsInSize ? 2 : 0);
        const bool holdsAll = std::ranges::all_of(queryWords, [&](const std::string& word) {
            const int cost = wordCost(name, word);
            total += cost < 0 ? partialWordCost / 2 : cost;
            return cost >= 0 || wordCost(m_tags, word) >= 0;
        });
        // "m3" should find the M3 before a name that has an m here and a 3 there.
        for (std::size_t i = 1; holdsAll && i < queryWords.size(); ++i)
            if (std::ranges::search(name, std::span(queryWords).subspan(i - 1, 2)).empty())
                total += 2;
        if (holdsAll && (best < 0 || total < best))
            best = total;
    }
    const bool isUnaskedLaptop = contains(m_tags, "laptop") && !contains(queryWords, "laptop");
    return best >= 0 && isUnaskedLaptop ? best + unaskedLaptopCost : best;
}

std::vector<std::size_t> search(std::span<const SearchEntry> entries, std::string_view query)
{
    const auto words = wordsOf(query.substr(0, maxQueryLength));
    std::vector<std::pair<int, std::size_t>> ranked;
    for (std::size_t i = 0; i < entries.size(); ++i)
        if (const int distance = words.empty() ? 0 : entries[i].distance(words); distance >= 0)
            ranked.emplace_back(distance, i);
    std::ranges::sort(ranked);
    if (!ranked.empty() && ranked.front().first < partialNumberCost)
        std::erase_if(ranked, [](const auto& entry) { return entry.first >= partialNumberCost; });
    std::vector<std::size_t> places(ranked.size());
    std::ranges::transform(ranked, places.begin(), [](const auto& entry) { return entry.second; });
    return places;
}

} // namespace tokenline
