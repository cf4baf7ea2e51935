#pragma once

#include "core/facts/ratings.h"
#include "core/inputs/inputs.h"
#include "core/setup/job.h"

namespace tokenline {

/// Models are then rated on code, and must call tools.
inline bool isForCode(const Inputs& inputs)
{
    return inputs.choice<JobKind>(Field::Job) == JobKind::CodingAgent;
}

/// The least tier that does the job.
inline Tier enoughTier(const Inputs& inputs)
{
    return inputs.choice(Field::EnoughTier, Tier::Strong);
}

} // namespace tokenline
