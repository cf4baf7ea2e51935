#include "core/setup/set_up.h"

namespace tokenline {

Bytes cacheAllocated(const SetUp& setUp, const Job& job)
{
    const auto& settings = setUp.settings;
    return job.typedCache.value_or(cacheAllocated(setUp.model, job.context, settings.cacheType, settings.microBatch) *
                                   sequencesOf(setUp, job));
}

Bytes cacheRead(const SetUp& setUp, const Job& job)
{
    return job.typedCache.value_or(cacheRead(setUp.model, job.generationDepth, setUp.settings.cacheType) *
                                   sequencesOf(setUp, job));
}

} // namespace tokenline
