#pragma once

#include "core/resolve/resolve.h"

namespace tokenline {

/// Inputs after whatever broke a rule has given way.
struct Reconciled {
    Inputs inputs;
    std::vector<Error> broken; ///< The rule behind each field that was cleared.
};

/// Clears fields until the rest go together, as far as that can be done without `kept` and the presets.
Reconciled reconciled(Inputs inputs, const Knowledge& knowledge, std::optional<Field> kept = {});

/// Sets one field the way a person means it: a new preset drops the overrides of the old one, and whatever now
/// contradicts the field gives way to it. A blank `from` field clears it. A machine comes with any of its parts that
/// `from` has.
Reconciled edited(Inputs inputs, Field field, const Inputs& from, const Knowledge& knowledge);

/// The inputs with this model in place of theirs, and none of the old one's overrides.
Inputs withModel(Inputs inputs, const Model& model);

} // namespace tokenline
