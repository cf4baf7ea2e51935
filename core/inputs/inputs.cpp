#include "core/inputs/inputs.h"

#include "core/base/text.h"

#include <cmath>

namespace tokenline {
namespace {

std::optional<std::string_view> choiceFor(const FieldSpec& spec, std::string_view text)
{
    auto key = looseKey(text);
    if (spec.choices.data() == namesOf<Switch>.data()) {
        if (contains(nameList("1", "true", "yes"), key))
            key = "on";
        else if (contains(nameList("0", "false", "no"), key))
            key = "off";
    }
    const auto found = std::ranges::find(spec.choices, key, looseKey);
    return found == spec.choices.end() ? std::nullopt : std::optional(*found);
}

} // namespace

Result<void> Inputs::parse(Field field, std::string_view text, char decimalMark)
{
    const auto& spec = specOf(field);
    text = trimmed(text);
    const auto refuse = [&](Fault fault) {
        auto error = errorIn(field, fault, text.substr(0, 80));
        error.related.assign(spec.choices.begin(), spec.choices.end());
        error.low = spec.low;
        error.high = spec.high;
        return fail(error);
    };
    if (text.size() > maxTextLength)
        return fail({.fault = Fault::TooLarge, .subject = std::string(nameOf(field)), .high = maxTextLength});

    if (const auto choice = spec.choices.empty() ? std::nullopt : choiceFor(spec, text)) {
        set(field, *choice);
    } else if (spec.isList) {
        return setList(field, Inputs().set(field, text).list(field));
    } else if (text.empty() || (!spec.takesNumber() && spec.choices.empty())) {
        set(field, text);
    } else if (!spec.takesNumber()) {
        return refuse(Fault::UnknownName);
    } else {
        const auto money = field == Field::Budget ? splitMoney(text) : Money{text};
        auto number = parseQuantity(money.figure, spec.unit, decimalMark);
        if (const auto time = !number && spec.unit == Unit::TokensPerSecond
                                  ? parseQuantity(text, Unit::Milliseconds, decimalMark).value_or(0)
                                  : 0;
            time > 0)
            number = 1000 / time;
        if (!number)
            return refuse(number.error().fault);
        if (*number < spec.low || *number > spec.high)
            return refuse(Fault::OutOfRange);
        if (isWhole(spec.unit) && *number != std::round(*number))
            return refuse(Fault::NotWhole);
        set(field, *number);
        if (!money.currency.empty())
            set(Field::Currency, money.currency);
    }
    return {};
}

Inputs& Inputs::set(Field field, double number)
{
    const auto& spec = specOf(field);
    // Money has cents at most, which is what lets "1.350" be read as thousands.
    if (spec.unit == Unit::Money)
        number = std::round(number * 100) / 100;
    m_values[field] = std::clamp(isWhole(spec.unit) ? std::round(number) : number, spec.low, spec.high);
    return *this;
}

Inputs& Inputs::set(Field field, std::string_view text)
{
    m_values[field] = text.empty() ? Value() : Value(std::string(text));
    return *this;
}

std::vector<std::string> Inputs::list(Field field, std::vector<std::string> first) const
{
    for (const auto id : split(text(field), ','))
        if (!trimmed(id).empty() && !contains(first, trimmed(id)))
            first.emplace_back(trimmed(id));
    return first;
}

Result<void> Inputs::setList(Field field, const std::vector<std::string>& ids)
{
    if (ids.size() > maxListLength)
        return fail({.fault = Fault::TooLarge, .subject = std::string(nameOf(field)), .high = maxListLength});
    set(field, joined(ids, ","));
    return {};
}

Inputs& Inputs::setValue(Field field, const Value& value)
{
    const auto* number = std::get_if<double>(&value);
    return number ? set(field, *number) : set(field, spelled(value));
}

Inputs& Inputs::clearOwnedBy(Field preset)
{
    for (const Field field : ownedBy(preset))
        m_values[field] = {};
    return *this;
}

Inputs Inputs::only(std::initializer_list<Field> fields) const
{
    Inputs kept;
    for (const Field field : fields)
        kept.copy(field, *this);
    return kept;
}

bool Inputs::overridesPreset(Field field) const
{
    return has(field) && std::ranges::any_of(allOf<Field>(), [&](Field preset) {
               return has(preset) && contains(ownedBy(preset), field);
           });
}

Inputs& Inputs::clear(std::initializer_list<Field> fields)
{
    for (const Field field : fields)
        m_values[field] = {};
    return *this;
}

Inputs& Inputs::clear(FieldGroup group)
{
    for (const Field field : allOf<Field>())
        if (specOf(field).group == group)
            m_values[field] = {};
    return *this;
}

Inputs& Inputs::overlay(const Inputs& other)
{
    for (const Field field : allOf<Field>())
        if (other.has(field))
            copy(field, other);
    return *this;
}

Inputs& Inputs::copy(Field field, const Inputs& from)
{
    m_values[field] = from.m_values[field];
    return *this;
}

std::optional<double> Inputs::number(Field field) const
{
    const auto* number = std::get_if<double>(&m_values[field]);
    return number ? std::optional(*number) : std::nullopt;
}

double Inputs::numberOrDefault(Field field) const
{
    return number(field).value_or(specOf(field).fallback.value_or(0));
}

std::string_view Inputs::text(Field field) const
{
    const auto* text = std::get_if<std::string>(&m_values[field]);
    return text ? *text : std::string_view();
}

std::string spelled(const Inputs::Value& value)
{
    if (const auto* number = std::get_if<double>(&value))
        return plainNumber(*number);
    const auto* text = std::get_if<std::string>(&value);
    return text ? *text : std::string();
}

} // namespace tokenline
