#pragma once

#include "core/inputs/inputs.h"

#include <map>
#include <memory>

namespace tokenline {

/// The inputs that a run's source stated. Unlike `Inputs` it holds only those, and copies share them, since a set may
/// have 200,000 runs.
class RunInputs {
public:
    using Values = std::map<Field, Inputs::Value>;

    RunInputs() = default;
    explicit RunInputs(const Inputs& inputs);

    const Values& values() const;
    Inputs expanded() const;

    bool operator==(const RunInputs& other) const { return m_values == other.m_values || values() == other.values(); }
    bool operator<(const RunInputs& other) const { return m_values != other.m_values && values() < other.values(); }

private:
    std::shared_ptr<const Values> m_values;
};

} // namespace tokenline
