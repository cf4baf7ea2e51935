#include "core/placement/team.h"

#include "core/sizes/usable_memory.h"

namespace tokenline {

Team::Team(const SetUp& setUp, bool isOneCard)
    : m_setUp(setUp), m_banks(setUp.rig->banks), m_count(isOneCard ? 1 : countOf(m_banks))
{
    if (isOneCard) {
        m_leader = *std::ranges::max_element(
            m_banks, {}, [](const Bank& bank) { return std::tuple(bank.memory, bank.engine.bandwidth, bank.free); });
        m_leader->count = 1;
        m_banks = {&*m_leader, 1};
    }
}

Bytes Team::usableOf(const Bank& bank) const
{
    const auto& rig = *m_setUp.rig;
    const auto& settings = m_setUp.settings;
    if (rig.typedUsable)
        return *rig.typedUsable;
    if (settings.memoryShare > 0)
        return std::min(bank.free, reportedMemory(bank.memoryRule, bank.memory) * settings.memoryShare);
    const bool placesByItself =
        rig.backend != Backend::Cpu && settings.policy == LayerPolicy::Auto && !settings.gpuLayers;
    return placesByItself ? std::max(Bytes(), bank.free - rig.rules().margin) : bank.free;
}

Bytes Team::usable() const
{
    const auto each = [this](const Bank& bank) { return usableOf(bank); };
    if (m_setUp.rig->rules().needsEqualShards)
        return each(*std::ranges::min_element(m_banks, {}, each)) * m_count;
    return sumOver(m_banks, each);
}

double Team::shareOf(const Bank& bank) const
{
    const auto& rig = *m_setUp.rig;
    const bool isEqual = m_banks.size() == 1 || rig.rules().needsEqualShards ||
                         std::ranges::any_of(m_banks, [](const Bank& each) { return each.memory.value == 0; });
    return isEqual ? 1 / m_count : bank.memory / sumOver(m_banks, &Bank::memory);
}

double Team::cacheCopies() const
{
    if (!splitsTensors() || !m_setUp.rig->rules().needsEqualShards)
        return 1;
    const double divisible = m_setUp.model.latentAttention ? 1 : std::max(1.0, m_setUp.model.kvHeads);
    return std::max(1.0, m_count / divisible);
}

Bandwidth Team::bandwidth() const
{
    const auto each = [](const Bank& bank) { return bank.engine.bandwidth; };
    const auto [slowest, fastest] = std::ranges::minmax_element(m_banks, {}, each);
    if (splitsTensors())
        return m_setUp.rig->rules().needsEqualShards ? each(*slowest) * m_count : sumOver(m_banks, each);
    if (each(*slowest) == each(*fastest))
        return each(*slowest);
    return Bytes{1} / sumOver(m_banks, [&](const Bank& bank) { return Bytes{shareOf(bank)} / each(bank); });
}

} // namespace tokenline
