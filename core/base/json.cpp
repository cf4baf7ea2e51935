#include "core/base/json.h"

#include "core/base/text.h"

namespace tokenline {
namespace {

constexpr int maxDepth = 64;

/// The parser's own depth callback takes quadratic time on long arrays, so the brackets are counted beforehand.
bool nestsTooDeeply(std::string_view text)
{
    int depth = 0;
    bool inString = false;
    for (std::size_t i = 0; i < text.size() && depth <= maxDepth; ++i) {
        const char c = text[i];
        if (inString && c == '\\')
            ++i;
        else if (c == '"')
            inString = !inString;
        else if (!inString)
            depth += static_cast<int>(c == '[' || c == '{') - static_cast<int>(c == ']' || c == '}');
    }
    return depth > maxDepth;
}

} // namespace

Json parseJson(std::string_view text)
{
    if (nestsTooDeeply(text))
        throw BadContent({.fault = Fault::TooLarge, .subject = "nesting", .high = maxDepth});
    return Json::parse(text);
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
