#include "core/base/json.h"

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
    require(!nestsTooDeeply(text), "nesting");
    return Json::parse(text);
}

std::string jsonText(const Json& json)
{
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace tokenline
