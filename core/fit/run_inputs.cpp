#include "core/fit/run_inputs.h"

namespace tokenline {

RunInputs::RunInputs(const Inputs& inputs)
{
    Values stated;
    for (const Field field : allOf<Field>())
        if (inputs.has(field))
            stated.emplace_hint(stated.end(), field, inputs.value(field));
    m_values = std::make_shared<const Values>(std::move(stated));
}

const RunInputs::Values& RunInputs::values() const
{
    static const Values none;
    return m_values ? *m_values : none;
}

Inputs RunInputs::expanded() const
{
    Inputs inputs;
    for (const auto& [field, value] : values()) {
        if (const auto* number = std::get_if<double>(&value))
            inputs.set(field, *number);
        else
            inputs.set(field, std::get<std::string>(value));
    }
    return inputs;
}

} // namespace tokenline
