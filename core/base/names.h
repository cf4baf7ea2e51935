#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace tokenline {

/// Specialised beside each enumeration: its names in files and flags, in the enumerators' order.
template <typename Enum>
inline constexpr auto namesOf = nullptr;

template <typename Enum>
concept Named = requires { namesOf<Enum>.size(); };

template <typename... Text>
constexpr auto nameList(Text... names)
{
    return std::array{std::string_view(names)...};
}

template <Named Enum>
constexpr std::string_view nameOf(Enum value)
{
    return namesOf<Enum>[static_cast<std::size_t>(value)];
}

template <Named Enum>
constexpr std::optional<Enum> fromName(std::string_view name)
{
    const auto found = std::ranges::find(namesOf<Enum>, name);
    if (found == namesOf<Enum>.end())
        return std::nullopt;
    return static_cast<Enum>(found - namesOf<Enum>.begin());
}

template <Named Enum>
constexpr auto allOf()
{
    std::array<Enum, namesOf<Enum>.size()> values{};
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = static_cast<Enum>(i);
    return values;
}

/// One value for each enumerator.
template <Named Enum, typename Value>
struct EnumArray : std::array<Value, namesOf<Enum>.size()> {
    constexpr Value& operator[](Enum key) { return this->data()[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Enum key) const { return this->data()[static_cast<std::size_t>(key)]; }
};

} // namespace tokenline
