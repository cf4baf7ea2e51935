#include "core/sizes/usable_memory.h"

namespace tokenline {
namespace {

constexpr double idleCardShare = 0.965;
constexpr double eccShare = 1 - 0.0625;

/// Metal's recommendedMaxWorkingSetSize on macOS 26, from public logs.
Bytes macOsLimit(Bytes installed)
{
    struct Limit {
        double installedGib;
        double usableMib;
    };
    constexpr auto limits = std::to_array<Limit>({{0, 0},
                                                  {8, 5461},
                                                  {16, 12124},
                                                  {18, 13640},
                                                  {24, 18186},
                                                  {32, 25559},
                                                  {36, 28754},
                                                  {48, 38339},
                                                  {64, 53084},
                                                  {96, 79626},
                                                  {128, 110100},
                                                  {192, 165151},
                                                  {256, 228065},
                                                  {512, 475136}});
    const double gib = installed / gibibyte;
    const auto above = std::ranges::upper_bound(limits, gib, {}, &Limit::installedGib);
    const auto& below = *(above - 1);
    if (above == limits.end())
        return mebibyte * (below.usableMib * gib / below.installedGib);
    const double along = (gib - below.installedGib) / (above->installedGib - below.installedGib);
    return mebibyte * (below.usableMib + along * (above->usableMib - below.usableMib));
}

/// Leaves the operating system a share of the memory, and at least `floor` unless that is over half of it.
Bytes lessReserve(Bytes installed, double share, Bytes floor)
{
    return installed - std::min(installed / 2, std::max(installed * share, floor));
}

/// Before macOS 26 the limit was a plain share.
Bytes olderMacOsLimit(Bytes installed)
{
    return installed * (installed <= gibibyte * 32 ? 2.0 / 3 : 0.75);
}

Bytes freeOnCard(Bytes installed, System system)
{
    const Bytes desktop = gibibyte * (system == System::Windows ? 1.4 : 1.1);
    return lessReserve(installed, 1 - idleCardShare, system == System::LinuxHeadless ? Bytes() : desktop);
}

} // namespace

Bytes usableMemory(MemoryRule rule, Bytes installed, System system)
{
    switch (rule) {
    case MemoryRule::Card:
        return freeOnCard(installed, system);
    case MemoryRule::EccCard:
        return freeOnCard(installed * eccShare, system);
    case MemoryRule::MacOs:
        return system == System::MacOs15 ? olderMacOsLimit(installed) : macOsLimit(installed);
    case MemoryRule::HalfShared:
        return installed / 2;
    case MemoryRule::OpenUnified:
        return lessReserve(installed, 11.0 / 128, gibibyte * 1.5);
    case MemoryRule::System:
        return lessReserve(installed, 0.04, std::min(gibibyte * 3, installed / 6));
    }
    return installed;
}

Bytes raisedUsableMemory(MemoryRule rule, Bytes installed, System system)
{
    const Bytes byDefault = usableMemory(rule, installed, system);
    if (rule != MemoryRule::MacOs && rule != MemoryRule::HalfShared)
        return byDefault;
    // Windows' drivers set aside three quarters at most.
    const double keptShare = system == System::Windows ? 0.25 : 8.0 / 128;
    return std::max(byDefault, lessReserve(installed, keptShare, gibibyte * 3));
}

Bytes reportedMemory(MemoryRule rule, Bytes installed)
{
    constexpr double afterFirmware = 0.985;
    return installed * (rule == MemoryRule::EccCard ? eccShare : 1) * afterFirmware;
}

} // namespace tokenline
