#pragma once

#include "core/calibration/calibration.h"
#include "core/runtimes/runtimes.h"

#include <span>

namespace tokenline {

/// A memory and the processor that reads it.
struct Engine {
    Bandwidth bandwidth;
    double vectorFlops = 0;
    double matrixFlops = 0;
    Tuning tuning;
    double cores = 0; ///< Of a CPU.
};

/// Alike devices of a rig. Memory is for each of them, and 0 where it is unknown.
struct Bank {
    DevicePtr device; ///< Null for a typed one.
    double count = 1;
    MemoryRule memoryRule = MemoryRule::Card;
    Bytes memory;
    Bytes free; ///< What the system leaves by default.
    Engine engine;

    bool isTyped() const { return !device || device->isTyped(); }
};

/// The CPU beside a GPU, which takes what spills.
struct Cpu {
    Bytes memory;
    Bytes free;
    Bandwidth peak;            ///< Of its memory, of which the cores may reach only a part.
    bool sharesMemory = false; ///< With the GPU.
    Engine engine;
};

/// A machine as one runtime drives it: all that an estimate needs to know of the two, worked out once.
struct Rig {
    Machine machine;         ///< With every blank filled in.
    std::vector<Bank> banks; ///< Largest first. The card that drives the desktop stands alone.
    std::optional<Cpu> cpu;  ///< Absent where the CPU is the only device.
    Runtime runtime = Runtime::LlamaCpp;
    Backend backend = Backend::Cuda;
    std::optional<Bytes> typedUsable; ///< For each device, in place of every memory rule.
    Link link;
    Bandwidth linkBandwidth;    ///< Between cards, one way.
    Bandwidth slotBandwidth;    ///< From system RAM to a card.
    bool ignoresSystem = false; ///< The system that was asked for does not run on this machine.
    std::shared_ptr<const Calibration> calibration;
    std::shared_ptr<const OwnRuns> ownRuns; ///< Null where the user has none on these devices.

    const RuntimeRules& rules() const { return rulesOf(runtime); }
    System system() const { return *machine.system; }
    bool hasCards() const { return cpu && !cpu->sharesMemory; }
    bool canSpill() const { return cpu && rules().usesGgml; }
    bool knowsMemory() const;

    /// What Ollama goes by to choose a context.
    Bytes graphicsMemory() const;
    /// For each device, with the system's limit on unified memory raised; absent where there is no such limit.
    std::optional<Bytes> raisedLimit() const;
};

using RigPtr = std::shared_ptr<const Rig>;

/// Machines with the same key share the user's runs.
std::string devicesKey(std::span<const Cards> all);

/// The sum of `each` over every single device.
template <typename Each>
auto sumOver(std::span<const Bank> banks, Each each)
{
    std::remove_cvref_t<std::invoke_result_t<Each, const Bank&>> sum{};
    for (const auto& bank : banks)
        sum += std::invoke(each, bank) * bank.count;
    return sum;
}

inline double countOf(std::span<const Bank> banks)
{
    return sumOver(banks, [](const Bank&) { return 1.0; });
}

} // namespace tokenline
