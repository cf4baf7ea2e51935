#include "core/base/json.h"

#include "core/base/text.h"

namespace tokenline {
namespace {

constexpr int maxDepth = 64;

template <typename Visit>
void forEachOutsideStrings(std::string_view text, Visit visit)
{
    bool inString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (inString && text[at] == '\\')
            ++at;
        else if (text[at] == '"')
            inString = !inString;
        else if (!inString)
            visit(at);
    }
}

} // namespace

std::string withoutNonFinite(std::string_view text)
{
    constexpr auto words = nameList("-Infinity", "Infinity", "NaN");
    constexpr std::string_view null = "null";
    std::string result;
    std::size_t copied = 0;
    forEachOutsideStrings(text, [&](std::size_t at) {
        const auto word =
            std::ranges::find_if(words, [&](std::string_view w) { return text.substr(at).starts_with(w); });
        if (at < copied || word == words.end())
            return;
        result.append(text.substr(copied, at - copied)).append(null);
        result.append(std::max(word->size(), null.size()) - null.size(), ' ');
        copied = at + word->size();
    });
    return result.append(text.substr(copied));
}

Json parseJson(std::string_view text)
{
    // The parser's own depth callback takes quadratic time on long arrays, so the brackets are counted beforehand.
    int depth = 0;
    bool mayHoldNonFinite = false;
    forEachOutsideStrings(text, [&](std::size_t at) {
        const char c = text[at];
        depth += static_cast<int>(c == '[' || c == '{') - static_cast<int>(c == ']' || c == '}');
        if (depth > maxDepth)
            throw BadContent({.fault = Fault::TooLarge, .subject = "nesting", .high = maxDepth});
        mayHoldNonFinite |= c == 'I' || c == 'N';
    });
    return mayHoldNonFinite ? Json::parse(withoutNonFinite(text)) : Json::parse(text);
}

std::string jsonText(const Json& json)
{
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

void refuseName(std::string_view subject, std::string_view name, std::span<const std::string_view> known)
{
    constexpr std::size_t shownLength = 80;
    throw BadContent({Fault::UnknownName, std::string(subject), std::string(name.substr(0, shownLength)),
                      nearestNames(name, {known.begin(), known.end()})});
}

void requireKnownKeys(const Json& object, std::string_view subject, std::initializer_list<std::string_view> known)
{
    require(object.is_object(), subject);
    for (auto member = object.begin(); member != object.end(); ++member)
        if (!contains(known, member.key()))
            refuseName(subject, member.key(), known);
}

} // namespace tokenline
