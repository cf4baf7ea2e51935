#pragma once

#include "core/facts/market.h"
#include "core/resolve/rules.h"
#include "core/setup/set_up.h"

#include <map>

namespace tokenline {

/// What is known before any input is given.
struct Knowledge {
    Catalogue catalogue;
    std::shared_ptr<const Calibration> calibration;
    std::map<std::string, std::shared_ptr<const OwnRuns>> ownRuns; ///< By `devicesKey`.
    std::shared_ptr<const Market> market = std::make_shared<const Market>();
    std::shared_ptr<const Ratings> ratings = std::make_shared<const Ratings>();
    std::string catalogueDate;
};

/// Fails where inputs contradict each other or the runtime would refuse them, naming the rule.
Result<Scenario> resolve(const Inputs& inputs, const Knowledge& knowledge);

// The parts of `resolve`, for those who vary one and keep the others.

struct ModelChoice {
    ModelProfile model;
    ModelPtr preset; ///< Null for a typed model.
    QuantisationPtr quantisation;
    std::shared_ptr<const ModelChoice> drafter; ///< Where the inputs name a draft model.
};

Result<ModelChoice> resolveModel(const Inputs& inputs, const Catalogue& catalogue);
Ability abilityOf(const ModelChoice& choice, const Inputs& inputs, const Ratings& ratings);
/// `format` decides the runtime where the inputs do not.
Result<RigPtr> resolveRig(const Inputs& inputs, const Knowledge& knowledge, FileFormat format);
/// The same for a machine that the inputs do not describe.
Result<RigPtr> rigOf(const Machine& machine, const Inputs& inputs, const Knowledge& knowledge, FileFormat format);
/// Adds the runtime's settings and the job, whose defaults depend on both. It is quick.
Result<Scenario> combine(const RigPtr& rig, const ModelChoice& choice, const Inputs& inputs);

/// For a run that is known to have taken place, perhaps with a raised limit.
inline Inputs withAmpleMemory(Inputs inputs)
{
    for (const Field field : {Field::UsableGib, Field::HostMemoryGib})
        inputs.set(field, specOf(field).high);
    return inputs;
}

/// Any text but a method's name is that of a draft model.
Drafter drafterOf(const Inputs& inputs);
/// It is smaller, and shares the tokeniser.
bool canDraftFor(const ModelProfile& drafter, const ModelProfile& target);

/// The field that the inputs name their machine by.
inline Field machineField(const Inputs& inputs)
{
    return inputs.has(Field::Machine) && !inputs.has(Field::Device) ? Field::Machine : Field::Device;
}

} // namespace tokenline
