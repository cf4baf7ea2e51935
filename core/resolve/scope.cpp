#include "core/resolve/scope.h"

#include "core/base/text.h"

namespace tokenline {
namespace {

constexpr double anyBandwidthGbps = 500;
/// Dense, with a long context limit and heads that most numbers of cards divide.
constexpr std::string_view anyModel = "llama-3.1-8b";

bool isOrBelongsTo(Field preset, Field field)
{
    return field == preset || contains(ownedBy(preset), field);
}

} // namespace

bool ignores(Scope scope, Field field, const Inputs& inputs)
{
    switch (scope) {
    case Scope::SetUp:
        return false;
    case Scope::AnyMachine:
        // The link is part of the computer that every card is put in.
        return field == Field::Machine || (isOrBelongsTo(Field::Device, field) && field != Field::Link);
    case Scope::AnyModel:
        return isOrBelongsTo(Field::Model, field);
    case Scope::Claim:
        // A reported speed is one user's.
        return field == Field::Sequences || field == Field::MinTps || specOf(field).group == FieldGroup::Shop ||
               (inputs.choice<Switch>(Field::KnownMachine) == Switch::Off && isOrBelongsTo(Field::Machine, field));
    }
    return false;
}

Inputs within(Scope scope, Inputs inputs)
{
    for (const Field field : allOf<Field>())
        if (ignores(scope, field, inputs))
            inputs.clear({field});
    if (ignores(scope, Field::Device, inputs))
        inputs.set(Field::BandwidthGbps, anyBandwidthGbps);
    if (ignores(scope, Field::Model, inputs))
        inputs.set(Field::Model, anyModel);
    if (ignores(scope, Field::Sequences, inputs))
        inputs.set(Field::Sequences, 1);
    return inputs;
}

} // namespace tokenline
