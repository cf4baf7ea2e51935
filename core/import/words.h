#pragma once

#include <string>
#include <string_view>

namespace tokenline {

/// Text as lower-case words, with "/" as "per", and "tokensPerSecond" and "tg128" taken apart.
class TextWords {
public:
    using Phrases = std::initializer_list<std::string_view>;

    explicit TextWords(std::string_view text);

    /// The first of these words or phrases that it holds; empty if none.
    std::string_view find(Phrases phrases) const;
    bool has(Phrases phrases) const { return !find(phrases).empty(); }
    /// It is one of these phrases, and no more.
    bool is(Phrases phrases) const;

private:
    std::string m_text = " ";
};

/// A search of the bytes in any letter case, to spare most texts the cost of taking their words apart.
bool mentionsAny(std::string_view text, std::initializer_list<std::string_view> parts);

} // namespace tokenline
