#include "core/setup/rig.h"

#include "core/base/numbers.h"
#include "core/sizes/usable_memory.h"

#include <cmath>

namespace tokenline {

bool Rig::knowsMemory() const
{
    return typedUsable || std::ranges::all_of(banks, [](const Bank& bank) { return bank.memory.value > 0; });
}

std::string devicesKey(std::span<const Cards> all)
{
    std::string key;
    for (const auto& cards : all)
        key += (cards.device.empty() ? plainNumber(cards.bandwidthGbps) : cards.device) + '+';
    return key;
}

Bytes Rig::graphicsMemory() const
{
    if (backend == Backend::Cpu)
        return {};
    return sumOver(banks, hasCards() ? &Bank::memory : &Bank::free);
}

std::optional<Bytes> Rig::raisedLimit() const
{
    const auto& bank = banks[0];
    if (hasCards())
        return std::nullopt;
    const Bytes raised = raisedUsableMemory(bank.memoryRule, bank.memory, system());
    // In half gibibytes, as one would type it.
    const Bytes rounded = gibibyte * (std::floor(raised / gibibyte * 2) / 2);
    return rounded > bank.free ? std::optional(rounded) : std::nullopt;
}

} // namespace tokenline
