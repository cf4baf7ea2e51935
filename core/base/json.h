#pragma once

#include "core/base/error.h"
#include "core/base/names.h"

#include <nlohmann/json.hpp>

#include <memory>
#include <span>
#include <stdexcept>

namespace tokenline {

using Json = nlohmann::json;

/// Thrown while reading JSON that is well-formed but wrong; `guarded` turns it into a result.
struct BadContent : std::exception {
    explicit BadContent(Error cause) : error(std::move(cause)) {}
    Error error;
};

inline void require(bool holds, std::string_view subject)
{
    if (!holds)
        throw BadContent({.fault = Fault::Damaged, .subject = std::string(subject)});
}

inline void requireAtMost(double count, double limit, const char* what)
{
    if (count > limit)
        throw BadContent({.fault = Fault::TooLarge, .subject = what, .high = limit});
}

/// A misspelt name would else pass as a default. Throws, offering the nearest of those that are `known`.
[[noreturn]] void refuseName(std::string_view subject, std::string_view name, std::span<const std::string_view> known);
void requireKnownKeys(const Json& object, std::string_view subject, std::initializer_list<std::string_view> known);

template <typename Value>
Value orThrow(Result<Value> result)
{
    if (!result)
        throw BadContent(result.error());
    if constexpr (!std::is_void_v<Value>)
        return std::move(*result);
}

/// Parses, refusing nesting so deep that copying or printing the value would overflow the stack.
/// Python's Infinity and NaN are read as null.
Json parseJson(std::string_view text);
/// Python writes Infinity and NaN, which JSON lacks. They become null, padded so that errors keep their place.
std::string withoutNonFinite(std::string_view text);

/// Indented text. Bytes that are not UTF-8 are replaced, never thrown at.
std::string jsonText(const Json& json);

/// Runs a reader that throws, and gives its outcome as a result.
template <typename Reader>
auto guarded(Reader read) -> Result<decltype(read())>
{
    try {
        return read();
    } catch (const BadContent& bad) {
        return fail(bad.error);
    } catch (const Json::exception& bad) {
        const std::string_view detail = bad.what();
        return fail({.fault = Fault::Damaged, .text = std::string(detail.substr(detail.find(']') + 2, 160))});
    }
}

template <typename Reader>
auto readJson(std::string_view text, Reader read)
{
    return guarded([&] { return read(parseJson(text)); });
}

} // namespace tokenline

template <tokenline::Named Enum>
struct nlohmann::adl_serializer<Enum> {
    static void to_json(json& out, Enum value) { out = tokenline::nameOf(value); }
    static void from_json(const json& in, Enum& value)
    {
        const auto& name = in.get_ref<const std::string&>();
        const auto found = tokenline::fromName<Enum>(name);
        if (!found)
            tokenline::refuseName({}, name, tokenline::namesOf<Enum>);
        value = *found;
    }
};

template <typename Value>
struct nlohmann::adl_serializer<std::shared_ptr<const Value>> {
    static void to_json(json& out, const std::shared_ptr<const Value>& value) { out = *value; }
    static void from_json(const json& in, std::shared_ptr<const Value>& value)
    {
        value = std::make_shared<const Value>(in.get<Value>());
    }
};

// The library's own macro copies every member twice, and has no way to leave a default out of the file.
#define TOKENLINE_JSON_WRITE(member)                                                                                   \
    if (!(value.member == defaults.member))                                                                            \
        json[#member] = value.member;
#define TOKENLINE_JSON_READ(member)                                                                                    \
    if (const auto found = json.find(#member); found != json.end())                                                    \
        found->get_to(value.member);

#define TOKENLINE_JSON_KEY(member) #member,

/// Defines a struct's JSON form: one key for each member, with defaults left out and other keys refused.
#define TOKENLINE_JSON(Type, ...)                                                                                      \
    inline void to_json(Json& json, const Type& value)                                                                 \
    {                                                                                                                  \
        const Type defaults{};                                                                                         \
        json = Json::object();                                                                                         \
        NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(TOKENLINE_JSON_WRITE, __VA_ARGS__))                                   \
    }                                                                                                                  \
    inline void from_json(const Json& json, Type& value)                                                               \
    {                                                                                                                  \
        requireKnownKeys(json, #Type, {NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(TOKENLINE_JSON_KEY, __VA_ARGS__))});   \
        NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(TOKENLINE_JSON_READ, __VA_ARGS__))                                    \
    }
