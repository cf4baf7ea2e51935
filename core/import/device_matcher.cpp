#include "core/import/device_matcher.h"

#include "core/base/numbers.h"
#include "core/base/text.h"

namespace tokenline {
namespace {

constexpr std::size_t longestName = 200;
constexpr std::size_t longestFamily = 24;
constexpr double mostCards = 16;

/// Runs of letters and of digits: "RTX4090Ti" gives rtx, 4090, ti.
std::vector<std::string> wordsOf(std::string_view text)
{
    std::vector<std::string> words;
    char previous = ' ';
    for (const char c : lowerCase(text.substr(0, longestName))) {
        if ((isLetter(c) && !isLetter(previous)) || (isDigit(c) && !isDigit(previous)))
            words.emplace_back();
        if (isLetter(c) || isDigit(c))
            words.back() += c;
        previous = c;
    }
    std::ranges::replace(words, std::string("mobile"), std::string("laptop"));
    return words;
}

/// "12gb", "19c" and "pcie" tell apart the presets of one name.
bool isVariant(std::string_view part)
{
    const bool isAmount = !part.empty() && isDigit(part[0]) && (part.ends_with("gb") || part.ends_with('c'));
    return isAmount || part == "pcie" || part.starts_with("sxm");
}

/// An id without what people leave out: "rtx-3060-12gb" is a "3060".
std::string familyOf(const Device& device)
{
    std::string family;
    for (const auto part : split(device.id, '-'))
        if (!isVariant(part) && !contains(nameList("rtx", "gtx", "rx", "apple"), part))
            family += looseKey(part);
    return family;
}

/// A word that makes it another product than the one named so far.
bool changesProduct(std::string_view word)
{
    return contains(
        nameList("ti", "super", "xt", "xtx", "gre", "laptop", "max", "pro", "ultra", "d", "m", "s", "x", "ada", "nvl"),
        word);
}

/// The 2 of "2x RTX 3090", "RTX 3090 x2" or "dual 3090"; 0 if there is none.
double countIn(std::string_view name)
{
    constexpr std::string_view times = "×";
    const auto sign = name.find(times);
    const auto words =
        wordsOf(sign == std::string_view::npos
                    ? std::string(name)
                    : std::string(name.substr(0, sign)).append("x").append(name.substr(sign + times.size())));
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (words[i] != "x")
            continue;
        for (const auto beside : {i - 1, i + 1})
            if (const double count = beside < words.size() ? parseQuantity(words[beside], Unit::Count).value_or(0) : 0;
                count >= 1 && count <= mostCards)
                return count;
    }
    return contains(words, "dual") && !contains(words, "channel") ? 2 : 0;
}

bool agreeOnBandwidth(const std::vector<DevicePtr>& devices)
{
    return std::ranges::all_of(
        devices, [&](const DevicePtr& device) { return device->bandwidthGbps == devices[0]->bandwidthGbps; });
}

/// A driver gives a variant the name of the usual card. Where they are as fast, the usual one will do.
std::vector<DevicePtr> narrowedToName(const std::vector<DevicePtr>& devices, std::string_view key)
{
    const auto named = std::ranges::find(devices, key, [](const DevicePtr& device) { return looseKey(device->name); });
    return named != devices.end() && agreeOnBandwidth(devices) ? std::vector{*named} : devices;
}

} // namespace

DeviceMatcher::DeviceMatcher(const Catalogue& catalogue)
{
    for (const auto& device : catalogue.devices()) {
        for (const auto& name : device->aliases)
            m_byName[looseKey(name)].push_back(device);
        for (const auto& name : {device->id, device->name})
            if (auto& named = m_byName[looseKey(name)]; !contains(named, device))
                named.push_back(device);
        m_byFamily[familyOf(*device)].push_back(device);
    }
}

std::vector<DevicePtr> DeviceMatcher::candidatesFor(std::string_view name) const
{
    if (const auto exact = m_byName.find(looseKey(name)); exact != m_byName.end() && !exact->first.empty())
        return narrowedToName(exact->second, exact->first);
    const auto words = wordsOf(name);
    std::vector<DevicePtr> candidates;
    std::size_t longest = 0;
    for (std::size_t first = 0; first < words.size(); ++first) {
        std::string key;
        for (std::size_t last = first; last < words.size() && key.size() < longestFamily; ++last) {
            key += words[last];
            const auto family = m_byFamily.find(key);
            const bool goesOn = last + 1 < words.size() && changesProduct(words[last + 1]) &&
                                !(words[last + 1] == "x" && countIn(name) > 0);
            // A bare number is a card only at the start or after its brand: a Ryzen 5700 is none.
            const bool isBranded =
                !isDigit(key[0]) || first == 0 ||
                contains(nameList("rtx", "gtx", "rx", "geforce", "radeon", "nvidia", "x", "dual"), words[first - 1]);
            if (family != m_byFamily.end() && key.size() > longest && !goesOn && isBranded) {
                longest = key.size();
                candidates = family->second;
            }
        }
    }
    const auto key = looseKey(name);
    const auto variantsNamed = [&](const DevicePtr& device) {
        return std::ranges::count_if(split(device->id, '-'),
                                     [&](std::string_view part) { return isVariant(part) && containsText(key, part); });
    };
    if (!candidates.empty()) {
        const auto most = variantsNamed(std::ranges::max(candidates, {}, variantsNamed));
        std::erase_if(candidates, [&](const DevicePtr& device) { return variantsNamed(device) < most; });
    }
    // "RTX 4090" is the card whose id has nothing more to it.
    const auto plain = std::ranges::find_if(
        candidates, [](const DevicePtr& device) { return std::ranges::none_of(split(device->id, '-'), isVariant); });
    return plain != candidates.end() && agreeOnBandwidth(candidates) ? std::vector{*plain} : candidates;
}

const NamedHardware& DeviceMatcher::hardwareIn(std::string_view text)
{
    if (const auto known = m_known.find(text); known != m_known.end())
        return known->second;
    std::string list(text.substr(0, longestName * static_cast<std::size_t>(mostCards)));
    std::ranges::replace_if(
        list, [](char c) { return c == '+' || c == '/'; }, ',');
    auto parts = split(list, ',');
    if (m_byName.contains(looseKey(text)))
        parts = {text};

    std::vector<std::string> ids;
    NamedHardware hardware;
    bool isSure = true;
    for (const auto part : parts) {
        const auto candidates = candidatesFor(part);
        // A computer's name or its processor may stand beside the card, but an unknown card spoils the rest.
        if (candidates.empty()) {
            const auto words = wordsOf(part);
            isSure = isSure && std::ranges::find_first_of(words, nameList("nvidia", "rtx", "gtx", "radeon", "arc")) ==
                                   words.end();
            continue;
        }
        hardware.peakGbps = agreeOnBandwidth(candidates) ? candidates[0]->bandwidthGbps : 0;
        isSure = isSure && candidates.size() == 1;
        ids.insert(ids.end(), static_cast<std::size_t>(std::max(1.0, countIn(part))), candidates[0]->id);
    }
    const bool areAlike = !ids.empty() && std::ranges::count(ids, ids[0]) == std::ssize(ids);
    if (!areAlike)
        hardware.peakGbps = 0;
    if (isSure && !ids.empty())
        hardware.device = areAlike ? ids[0] : joined(ids, "+");
    if (areAlike && ids.size() > 1)
        hardware.count = static_cast<double>(ids.size());
    return m_known[std::string(text)] = hardware;
}

} // namespace tokenline
