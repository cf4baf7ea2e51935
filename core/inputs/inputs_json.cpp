#include "core/inputs/inputs_json.h"

#include <cmath>

namespace tokenline {

Json toJson(const Inputs::Value& value)
{
    if (const auto* number = std::get_if<double>(&value))
        return *number == std::round(*number) && std::abs(*number) < 9e15 ? Json(static_cast<std::int64_t>(*number))
                                                                          : Json(*number);
    const auto* text = std::get_if<std::string>(&value);
    return text ? Json(*text) : Json();
}

void to_json(Json& json, const Inputs& inputs)
{
    json = Json::object();
    for (const Field field : allOf<Field>())
        if (inputs.has(field))
            json[nameOf(field)] = toJson(inputs.value(field));
}

void from_json(const Json& json, Inputs& inputs)
{
    require(json.is_object(), "inputs");
    for (const auto& item : json.items()) {
        const auto field = fromName<Field>(item.key());
        if (!field)
            refuseName("inputs", item.key(), namesOf<Field>);
        // The exponent keeps 4.096 from being read as four thousand.
        const auto& value = item.value();
        const auto text = value.is_number() ? value.dump() : value.get<std::string>();
        // Version 1 could save a list that is past today's limit.
        if (specOf(*field).isList && text.size() <= maxTextLength)
            inputs.set(*field, text);
        else
            orThrow(inputs.parse(*field,
                                 value.is_number_float() && text.find('e') == std::string::npos ? text + "e0" : text));
    }
}

} // namespace tokenline
