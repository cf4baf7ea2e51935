#include "core/import/words.h"

#include "core/base/text.h"

namespace tokenline {
namespace {

bool isLowerCase(char c)
{
    return c >= 'a' && c <= 'z';
}

bool isWordLetter(char c)
{
    return isLetter(c) || static_cast<unsigned char>(c) > 127;
}

/// A capital after two small letters starts a word, unless it ends one, as in "GiB".
bool startsWord(std::string_view text, std::size_t at)
{
    return at > 1 && at + 1 < text.size() && isLetter(text[at]) && !isLowerCase(text[at]) &&
           isLowerCase(text[at - 1]) && isLowerCase(text[at - 2]);
}

} // namespace

TextWords::TextWords(std::string_view text)
{
    const auto endWord = [this] {
        if (m_text.back() != ' ')
            m_text += ' ';
    };
    for (std::size_t i = 0; i < text.size(); ++i) {
        // Chinese and Japanese keyboards give brackets of their own.
        if (const auto rest = text.substr(i);
            !isLetter(text[i]) && (rest.starts_with("（") || rest.starts_with("）"))) {
            endWord();
            i += std::string_view("（").size() - 1;
            continue;
        }
        if (!isWordLetter(text[i]) || startsWord(text, i))
            endWord();
        if (text[i] == '/')
            m_text += "per ";
        else if (isWordLetter(text[i]))
            m_text += text[i];
    }
    endWord();
    m_text = lowerCase(m_text);
}

std::string_view TextWords::find(Phrases phrases) const
{
    for (const auto phrase : phrases)
        for (auto at = m_text.find(phrase); at != std::string::npos; at = m_text.find(phrase, at + 1))
            if (m_text[at - 1] == ' ' && m_text[at + phrase.size()] == ' ')
                return phrase;
    return {};
}

bool TextWords::is(Phrases phrases) const
{
    return contains(phrases, trimmed(m_text));
}

bool mentionsAny(std::string_view text, std::initializer_list<std::string_view> parts)
{
    const auto lower = lowerCase(text);
    return std::ranges::any_of(parts, [&](std::string_view part) { return containsText(lower, part); });
}

} // namespace tokenline
