#pragma once

#include "core/inputs/inputs.h"

namespace tokenline {

/// Which of a document's inputs a view goes by. It shows those, and no other can change its answer or its choices.
TOKENLINE_ENUM(Scope, (SetUp, "set-up"), (AnyMachine, "any-machine"), (AnyModel, "any-model"), (Claim, "claim"),
               (Buy, "buy"), (Run, "run"), (Upgrade, "upgrade"));

/// That of the question that the inputs ask in Choose.
Scope adviceScope(const Inputs& inputs);
constexpr bool asksForAdvice(Scope scope)
{
    return scope >= Scope::Buy;
}
/// Advice needs a job and a speed. Where the inputs give none, they are those of a chat.
Inputs withUsualJob(Inputs inputs);

bool ignores(Scope scope, Field field, const Inputs& inputs);

/// The inputs as the scope sees them, with a neutral stand-in for the machine or the model that it ignores.
Inputs within(Scope scope, Inputs inputs);

} // namespace tokenline
