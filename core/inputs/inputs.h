#pragma once

#include "core/inputs/fields.h"

#include <variant>

namespace tokenline {

/// What a person has set. A blank field takes its preset's value or its default. Every value held is valid.
class Inputs {
public:
    using Value = std::variant<std::monostate, double, std::string>;

    /// Reads typed text; blank text clears the field. A budget that names its currency sets that too.
    Result<void> parse(Field field, std::string_view text, char decimalMark = '.');

    /// Brings the number into the field's range first.
    Inputs& set(Field field, double number);
    Inputs& set(Field field, std::string_view text);
    template <Named Enum>
    Inputs& set(Field field, Enum choice)
    {
        return set(field, nameOf(choice));
    }
    Inputs& setValue(Field field, const Value& value);
    Inputs& clear(std::initializer_list<Field> fields);
    Inputs& clear(FieldGroup group);
    Inputs& clearOwnedBy(Field preset);
    /// Sets a preset, dropping the overrides of the old one.
    Inputs& choose(Field preset, std::string_view id) { return clearOwnedBy(preset).set(preset, id); }
    Inputs only(std::initializer_list<Field> fields) const;

    /// Takes over every field that `other` has set.
    Inputs& overlay(const Inputs& other);
    Inputs& copy(Field field, const Inputs& from);

    const Value& value(Field field) const { return m_values[field]; }
    bool has(Field field) const { return m_values[field].index() != 0; }
    /// Set, in place of a value that a chosen preset would give.
    bool overridesPreset(Field field) const;
    std::optional<double> number(Field field) const;
    /// The number, or else the field's fallback, or else 0.
    double numberOrDefault(Field field) const;
    std::string_view text(Field field) const;
    template <Named Enum>
    std::optional<Enum> choice(Field field) const
    {
        return fromName<Enum>(text(field));
    }
    template <Named Enum>
    Enum choice(Field field, Enum fallback) const
    {
        return choice<Enum>(field).value_or(fallback);
    }

    bool isOn(Field field) const { return choice<Switch>(field) == Switch::On; }

    /// A field that holds ids between commas, after `first` and without repeats.
    std::vector<std::string> list(Field field, std::vector<std::string> first = {}) const;
    /// Fails past `maxListLength`.
    Result<void> setList(Field field, const std::vector<std::string>& ids);

    bool operator==(const Inputs&) const = default;

private:
    EnumArray<Field, Value> m_values;
};

inline constexpr std::size_t maxListLength = 16;
inline constexpr std::size_t maxTextLength = 4096;

/// As `Inputs::parse` reads it back.
std::string spelled(const Inputs::Value& value);

inline Error errorIn(Field field, Fault fault, std::string_view text = {})
{
    return {fault, std::string(nameOf(field)), std::string(text)};
}

} // namespace tokenline
