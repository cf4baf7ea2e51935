#pragma once

#include "core/base/names.h"
#include "core/base/units.h"

#include <string>
#include <vector>

namespace tokenline {

TOKENLINE_ENUM(System, (Windows, "windows"), (LinuxDesktop, "linux-desktop"), (LinuxHeadless, "linux-headless"),
               (MacOs26, "macos-26"), (MacOs15, "macos-15"));

constexpr bool isMacOs(System system)
{
    return system == System::MacOs26 || system == System::MacOs15;
}

/// What joins cards to each other: a PCIe slot, or the maker's own fabric (NVLink, Infinity Fabric).
struct Link {
    bool isFabric = false;
    int generation = 0; ///< With `lanes`, 0 for the card's own.
    int lanes = 0;

    bool operator==(const Link&) const = default;

    /// One way, through the slot.
    Bandwidth slotBandwidth() const;
};

/// From "pcie", "pcie4x8", "PCIe 4.0 x8" or "fabric".
std::optional<Link> linkNamed(std::string_view name);
std::string nameOf(const Link& link);

inline constexpr auto commonLinks = nameList("pcie", "pcie5x16", "pcie5x8", "pcie4x16", "pcie4x8", "pcie4x4",
                                             "pcie3x16", "pcie3x8", "pcie3x4", "pcie3x1", "fabric");

/// System memory as it is sold.
struct Ram {
    std::string type = "DDR5";
    double megatransfers = 5600;
    double channels = 2; ///< Of 64 bits each.

    bool operator==(const Ram&) const = default;

    Bandwidth peak() const;
    /// "DDR4-3200".
    std::string grade() const;
};

/// From "DDR4-3200", "ddr4 3200 MHz" or "DDR5-4800 x12". Two channels, unless it says otherwise.
std::optional<Ram> ramNamed(std::string_view name);
std::string nameOf(const Ram& ram);

/// One or more alike devices. A figure of 0 is the device's own.
struct Cards {
    std::string device; ///< Blank for one that is known by its figures alone.
    double count = 1;
    double memoryGib = 0; ///< Of each.
    double bandwidthGbps = 0;

    bool operator==(const Cards&) const = default;
};

/// The computer around discrete cards. What is blank is its platform's, or else an ordinary desktop's.
struct Host {
    std::string platform;
    double cores = 0;
    std::string ram; ///< As `ramNamed` reads it.
    double memoryGib = 0;
    double bandwidthGbps = 0;

    bool operator==(const Host&) const = default;
};

/// A whole computer: a preset, the user's own, one that was detected, or one that flags describe.
struct Machine {
    std::string id;
    std::string name;
    std::vector<Cards> cards;
    Host host;
    std::string link; ///< As `linkNamed` reads it; blank for the usual one.
    std::optional<System> system;
    double priceUsd = 0;
    std::string priceDate; ///< "2026-09"
    bool isLaunchPrice = false;
    double idleWatts = 0;
    double loadWatts = 0;
    bool isLaptop = false;
    std::string source;

    bool operator==(const Machine&) const = default;
};

/// The preset that "My machine" stands for.
inline constexpr std::string_view myMachineId = "my-machine";
inline constexpr std::size_t maxCardKinds = 16;
inline constexpr double maxAlikeCards = 64;

/// A board and a CPU to put cards in.
struct Platform {
    std::string id;
    std::string name;
    std::string cpu;
    double cores = 0;
    double chiplets = 0; ///< Of an AMD CPU, where they limit what it can read.
    std::string ram;
    double maxCards = 0;
    std::vector<std::string> slots; ///< The narrowest slot with one card, with two, and with more.
    double maxCardWatts = 0;        ///< What its power supply leaves for cards. With `maxRamGib`, 0 is unknown.
    double maxRamGib = 0;
    bool takesRdimms = false;
    std::string source;

    bool operator==(const Platform&) const = default;
};

} // namespace tokenline
