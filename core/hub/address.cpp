#include "core/hub/address.h"

#include "core/base/text.h"
#include "core/hub/problem.h"

#include <charconv>

namespace tokenline {
namespace {

constexpr std::size_t longestName = 96;
constexpr std::size_t longestPath = 1024;
constexpr auto hosts = nameList("huggingface.co", "www.huggingface.co", "hf.co", "www.hf.co");
constexpr auto routesToFiles = nameList("tree", "blob", "resolve", "raw", "blame");
constexpr auto otherSections = nameList("datasets", "spaces", "buckets", "kernels", "collections", "papers", "docs",
                                        "blog", "settings", "organizations", "api", "models");

bool isWordCharacter(char c)
{
    return isLetter(c) || isDigit(c) || c == '_';
}

bool isNameCharacter(char c)
{
    return isWordCharacter(c) || c == '-' || c == '.';
}

/// The rule of huggingface_hub's `validate_repo_id`, for an owner or a repository.
bool isName(std::string_view name)
{
    return !name.empty() && name.size() <= longestName && std::ranges::all_of(name, isNameCharacter) &&
           isWordCharacter(name.front()) && isWordCharacter(name.back()) && !containsText(name, "--") &&
           !containsText(name, "..") && !name.ends_with(".git");
}

std::string percentDecoded(std::string_view text)
{
    constexpr int hexadecimal = 16;
    std::string plain;
    while (!text.empty()) {
        const auto digits = text.substr(1, 2);
        unsigned char byte = 0;
        const bool isEscape =
            text[0] == '%' && digits.size() == 2 &&
            std::from_chars(digits.data(), digits.data() + 2, byte, hexadecimal).ptr == digits.data() + 2;
        plain += isEscape ? static_cast<char>(byte) : text[0];
        text.remove_prefix(isEscape ? 1 + digits.size() : 1);
    }
    return plain;
}

std::string percentEncoded(std::string_view text, std::string_view alsoKept = {})
{
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string encoded;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        if (isNameCharacter(c) || contains(alsoKept, c))
            encoded += c;
        else
            encoded += {'%', digits[byte / digits.size()], digits[byte % digits.size()]};
    }
    return encoded;
}

std::string_view withoutPrefix(std::string_view text, std::string_view prefix)
{
    return lowerCase(text.substr(0, prefix.size())) == prefix ? text.substr(prefix.size()) : text;
}

/// What comes before the first `mark`, and what comes after it.
std::pair<std::string_view, std::string_view> cutAt(std::string_view text, char mark)
{
    const auto at = text.find(mark);
    return {text.substr(0, at), at == std::string_view::npos ? std::string_view() : text.substr(at + 1)};
}

/// What follows the host, if that is Hugging Face's. A user and a password before it are dropped.
std::optional<std::string_view> belowHost(std::string_view text)
{
    const auto [authority, rest] = cutAt(withoutPrefix(withoutPrefix(text, "https://"), "http://"), '/');
    const auto host = lowerCase(authority.substr(authority.rfind('@') + 1));
    return contains(hosts, host) ? std::optional(rest) : std::nullopt;
}

std::string_view unwrapped(std::string_view text)
{
    text = trimmed(text);
    const bool isWrapped =
        text.size() > 2 && contains(nameList("\"\"", "''", "``", "<>"), std::string{text.front(), text.back()});
    return isWrapped ? text.substr(1, text.size() - 2) : text;
}

/// From "REVISION/PATH", where only the revisions of pull requests and conversions may hold a plain slash.
void readLocation(HubAddress& address, std::string_view text)
{
    auto [revision, path] = cutAt(text, '/');
    for (const std::string_view special : {"refs/pr/", "refs/convert/"}) {
        if (text.starts_with(special)) {
            revision = text.substr(0, text.find('/', special.size()));
            path = cutAt(text.substr(special.size()), '/').second;
        }
    }
    address.revision = percentDecoded(revision);
    address.path = percentDecoded(path);
}

HubAddress fromPage(std::string_view text)
{
    const auto [route, query] = cutAt(cutAt(text, '#').first, '?');
    const auto [owner, belowOwner] = cutAt(route, '/');
    const auto [tagged, belowName] = cutAt(belowOwner, '/');
    auto [name, variant] = cutAt(tagged, ':');
    if (name.ends_with(".git"))
        name = name.substr(0, name.rfind('.'));
    HubAddress address{.repository = std::string(owner) + '/' + std::string(name), .variant = percentDecoded(variant)};
    if (const auto [action, location] = cutAt(belowName, '/'); contains(routesToFiles, action) && !location.empty())
        readLocation(address, location);
    for (const auto parameter : split(query, '&'))
        if (const auto [key, value] = cutAt(parameter, '='); key == "show_file_info")
            address.path = percentDecoded(value);
    return address;
}

HubAddress fromShortForm(std::string_view text)
{
    const auto [route, variant] = cutAt(text, ':');
    const auto [owner, belowOwner] = cutAt(withoutPrefix(route, "models/"), '/');
    const auto name = belowOwner.substr(0, belowOwner.find_first_of("@/"));
    HubAddress address{.repository = std::string(owner) + '/' + std::string(name), .variant = std::string(variant)};
    if (const auto rest = belowOwner.substr(name.size()); rest.starts_with('@'))
        readLocation(address, rest.substr(1));
    else if (!rest.empty())
        address.path = percentDecoded(rest.substr(1));
    return address;
}

bool isSound(const HubAddress& address)
{
    const auto [owner, name] = cutAt(address.repository, '/');
    const auto isBlankOrPlain = [](const std::string& text) { return text.empty() || isPlainPath(text); };
    return isName(owner) && isName(name) && !contains(otherSections, lowerCase(owner)) &&
           !contains(hosts, lowerCase(owner)) && isPlainPath(address.revision) && isBlankOrPlain(address.path) &&
           isBlankOrPlain(address.variant);
}

} // namespace

bool isPlainPath(std::string_view path)
{
    const auto isOdd = [](unsigned char c) { return c < ' ' || c == '\x7f' || c == '\\'; };
    const auto leaves = [](std::string_view step) { return step.empty() || step == "." || step == ".."; };
    return path.size() <= longestPath && std::ranges::none_of(path, isOdd) &&
           std::ranges::none_of(split(path, '/'), leaves);
}

bool namesHub(std::string_view text)
{
    text = unwrapped(text);
    return withoutPrefix(text, "hf:") != text || belowHost(text);
}

Result<HubAddress> parseHubAddress(std::string_view text)
{
    text = trimmed(withoutPrefix(withoutPrefix(unwrapped(text), "hf://"), "hf:"));
    const auto page = belowHost(text);
    auto address = page ? fromPage(*page) : fromShortForm(text);
    address.variant = std::string(trimmed(address.variant));
    if (address.path.ends_with('/'))
        address.path.pop_back();
    // The text is not repeated in the error, as an address can hold a password.
    if (!isSound(address))
        return fail(hubError(HubProblem::BadAddress));
    return address;
}

std::string hubName(const HubAddress& address)
{
    auto name = "hf:" + address.repository;
    if (address.revision != mainRevision)
        name += '@' + percentEncoded(address.revision);
    if (!address.path.empty())
        name += '/' + percentEncoded(address.path, "/");
    return address.variant.empty() ? name : name + ':' + address.variant;
}

std::string hubPage(const HubAddress& address)
{
    return std::string(hubSite) + '/' + address.repository + "/blob/" + percentEncoded(address.revision) + '/' +
           percentEncoded(address.path, "/");
}

std::string listingRoute(const HubAddress& address)
{
    return "/api/models/" + address.repository + "/tree/" + percentEncoded(address.revision) + "?recursive=true";
}

std::string fileRoute(const HubAddress& address, std::string_view path)
{
    return '/' + address.repository + "/resolve/" + percentEncoded(address.revision) + '/' + percentEncoded(path, "/");
}

} // namespace tokenline
