#pragma once

#include "core/setup/set_up.h"

namespace tokenline {

/// The devices that work on a model, and how it is dealt out among them. It must not outlive the set-up.
class Team {
public:
    Team(const SetUp& setUp, bool isOneCard);
    Team(const Team&) = delete;
    Team& operator=(const Team&) = delete;

    std::span<const Bank> banks() const { return m_banks; }
    double count() const { return m_count; }
    bool splitsTensors() const { return m_count > 1 && m_setUp.settings.split == Split::Tensor; }

    /// What the runtime may use of all of them.
    Bytes usable() const;
    /// The share of the model that one such device takes: equal, or in proportion to its memory.
    double shareOf(const Bank& bank) const;
    /// Under equal tensor shards each card keeps at least one key head, and the whole of a latent cache.
    double cacheCopies() const;
    /// The rate at which they together can read the model.
    Bandwidth bandwidth() const;

private:
    Bytes usableOf(const Bank& bank) const;

    const SetUp& m_setUp;
    std::optional<Bank> m_leader;
    std::span<const Bank> m_banks;
    double m_count;
};

} // namespace tokenline
