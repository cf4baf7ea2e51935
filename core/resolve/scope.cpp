#include "core/resolve/scope.h"

#include "core/base/text.h"
#include "core/setup/job.h"

namespace tokenline {
namespace {

constexpr double anyBandwidthGbps = 500;
/// Dense, with a long context limit and heads that most numbers of cards divide.
constexpr std::string_view anyModel = "llama-3.1-8b";

bool isOrBelongsTo(Field preset, Field field)
{
    return field == preset || contains(ownedBy(preset), field);
}

/// Advice chooses the quantisation and the settings. An upgrade for a fixed model starts from those in use.
bool adviceIgnores(Scope scope, Field field, const Inputs& inputs)
{
    const auto group = specOf(field).group;
    const bool fixesModel = inputs.isOn(Field::FixedModel) && inputs.has(Field::Model);
    if (field == Field::Model || field == Field::FixedModel)
        return !fixesModel;
    if (field == Field::Quant || group == FieldGroup::Runtime)
        return !fixesModel || scope != Scope::Upgrade;
    return group == FieldGroup::Model || field == Field::KvBytes ||
           (field == Field::EnoughTier && scope == Scope::Upgrade) ||
           (group == FieldGroup::Machine && scope == Scope::Buy);
}

} // namespace

Scope adviceScope(const Inputs& inputs)
{
    constexpr auto scopes = paired<Question, Scope>(
        {{Question::Buy, Scope::Buy}, {Question::Run, Scope::Run}, {Question::Upgrade, Scope::Upgrade}});
    return scopes[inputs.choice(Field::Question, Question::Buy)];
}

Inputs withUsualJob(Inputs inputs)
{
    if (!inputs.has(Field::Job) && !inputs.has(Field::Context))
        inputs.set(Field::Job, JobKind::Chat);
    if (!inputs.has(Field::Job) && !inputs.has(Field::MinTps))
        inputs.set(Field::MinTps, jobPresets[JobKind::Chat].wantedTps);
    return inputs;
}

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
               specOf(field).group == FieldGroup::Purchase ||
               (inputs.choice<Switch>(Field::KnownMachine) == Switch::Off && isOrBelongsTo(Field::Machine, field));
    case Scope::Buy:
    case Scope::Run:
    case Scope::Upgrade:
        return adviceIgnores(scope, field, inputs);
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
    return asksForAdvice(scope) ? withUsualJob(inputs) : inputs;
}

} // namespace tokenline
