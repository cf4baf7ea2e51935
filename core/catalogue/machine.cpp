#include "core/catalogue/machine.h"

#include "core/base/numbers.h"
#include "core/base/text.h"

#include <cmath>
#include <regex>

namespace tokenline {
namespace {

constexpr Bandwidth thirdGenerationLane = gigabytePerSecond * 0.985;
constexpr double channelBytes = 8;
constexpr std::size_t longestName = 40;

} // namespace

Bandwidth Link::slotBandwidth() const
{
    return thirdGenerationLane * std::ldexp(lanes, generation - 3);
}

std::optional<Link> linkNamed(std::string_view name)
{
    const auto key = looseKey(name.substr(0, longestName));
    if (key == "pcie")
        return Link();
    if (key == "fabric" || key == "nvlink")
        return Link{.isFabric = true};
    const auto parts = split(key, 'x');
    if (parts.size() != 2 || !contains(nameList("1", "2", "4", "8", "16"), parts[1]))
        return std::nullopt;
    constexpr int newestGeneration = 6;
    for (int generation = 1; generation <= newestGeneration; ++generation)
        if (const auto start = "pcie" + std::to_string(generation); parts[0] == start || parts[0] == start + '0')
            return Link{.generation = generation, .lanes = std::stoi(std::string(parts[1]))};
    return std::nullopt;
}

std::string nameOf(const Link& link)
{
    if (link.isFabric)
        return "fabric";
    return link.generation == 0 ? "pcie" : "pcie" + std::to_string(link.generation) + 'x' + std::to_string(link.lanes);
}

Bandwidth Ram::peak() const
{
    return {megatransfers * 1e6 * channelBytes * channels};
}

std::string Ram::grade() const
{
    return type + '-' + plainNumber(megatransfers);
}

std::optional<Ram> ramNamed(std::string_view name)
{
    static const std::regex spelling(R"(((?:lp)?ddr[3-6]x?)([1-9]\d{2,4})(?:mhz|mts)?(?:x([1-9]\d?))?)");
    const auto key = looseKey(name.substr(0, longestName));
    std::smatch parts;
    if (!std::regex_match(key, parts, spelling))
        return std::nullopt;
    Ram ram{upperCase(parts.str(1)), static_cast<double>(std::stoi(parts[2]))};
    if (parts[3].matched)
        ram.channels = std::stoi(parts[3]);
    return ram;
}

std::string nameOf(const Ram& ram)
{
    return ram.grade() + " x" + plainNumber(ram.channels);
}

} // namespace tokenline
