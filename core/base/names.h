#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <utility>

namespace tokenline {

/// An enumeration's names in files and flags, in the enumerators' order. `TOKENLINE_ENUM` defines them.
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

/// Pairs every enumerator with a value. A list that leaves one out does not compile.
template <Named Enum, typename Value, std::size_t count>
constexpr EnumArray<Enum, Value> paired(const std::pair<Enum, Value> (&pairs)[count])
{
    static_assert(count == namesOf<Enum>.size(), "Each enumerator needs a value.");
    EnumArray<Enum, Value> values{};
    for (const auto& [key, value] : pairs)
        values[key] = value;
    return values;
}

} // namespace tokenline

// Applies a macro to each bracketed pair. The preprocessor cannot recurse, so it is made to rescan some 80 times.
#define TOKENLINE_BRACKETS ()
#define TOKENLINE_RESCAN(...)                                                                                          \
    TOKENLINE_RESCAN16(TOKENLINE_RESCAN16(TOKENLINE_RESCAN16(TOKENLINE_RESCAN16(__VA_ARGS__))))
#define TOKENLINE_RESCAN16(...) TOKENLINE_RESCAN4(TOKENLINE_RESCAN4(TOKENLINE_RESCAN4(TOKENLINE_RESCAN4(__VA_ARGS__))))
#define TOKENLINE_RESCAN4(...) TOKENLINE_RESCAN1(TOKENLINE_RESCAN1(TOKENLINE_RESCAN1(TOKENLINE_RESCAN1(__VA_ARGS__))))
#define TOKENLINE_RESCAN1(...) __VA_ARGS__
#define TOKENLINE_EACH(apply, pair, ...) apply pair __VA_OPT__(, TOKENLINE_AGAIN TOKENLINE_BRACKETS(apply, __VA_ARGS__))
#define TOKENLINE_AGAIN() TOKENLINE_EACH
#define TOKENLINE_ENUMERATOR(enumerator, name) enumerator
#define TOKENLINE_NAME(enumerator, name) name

/// Defines an enumeration with its names, so that neither can lack the other:
/// `TOKENLINE_ENUM(Split, (Layer, "layer"), (Tensor, "tensor"));`
#define TOKENLINE_ENUM(Enum, ...)                                                                                      \
    enum class Enum { TOKENLINE_RESCAN(TOKENLINE_EACH(TOKENLINE_ENUMERATOR, __VA_ARGS__, )) };                         \
    template <>                                                                                                        \
    inline constexpr auto namesOf<Enum> = nameList(TOKENLINE_RESCAN(TOKENLINE_EACH(TOKENLINE_NAME, __VA_ARGS__, )))
