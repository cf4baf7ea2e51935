#pragma once

#include "core/inputs/inputs.h"

namespace tokenline {

/// Why two inputs do not go together. Most are things that a runtime refuses.
TOKENLINE_ENUM(Rule, (ActiveWithinAll, "active-within-all"), (SizeIsParamsTimesBits, "size-is-params-times-bits"),
               (SlotsOfPlatform, "slots-of-platform"), (FabricOfCards, "fabric-of-cards"),
               (FormatsOfRuntime, "formats-of-runtime"), (DevicesOfRuntime, "devices-of-runtime"),
               (RecentGpu, "recent-gpu"), (BackendsOfDevice, "backends-of-device"),
               (CacheTypesOfRuntime, "cache-types-of-runtime"),
               (QuantisedCacheNeedsFlashAttention, "quantised-cache-needs-flash-attention"),
               (SlidingCacheStaysWhole, "sliding-cache-stays-whole"), (NoTensorSplit, "no-tensor-split"),
               (HeadsDivideByCards, "heads-divide-by-cards"), (NoOffload, "no-offload"),
               (NoExpertSetting, "no-expert-setting"), (NoExperts, "no-experts"),
               (ShareWithinFreeMemory, "share-within-free-memory"), (DrafterOfModel, "drafter-of-model"),
               (TurnWithinContext, "turn-within-context"));

/// `field`, which has `value`, breaks the rule together with `others`. The rule's own figures go in `low` and `high`.
inline Error clash(Rule rule, Field field, std::string_view value, std::initializer_list<Field> others, double low = 0,
                   double high = 0)
{
    auto error = errorIn(field, Fault::Contradiction, value);
    for (const Field other : others)
        error.related.emplace_back(nameOf(other));
    error.low = low;
    error.high = high;
    error.rule = nameOf(rule);
    return error;
}

inline Error missing(Field field, std::initializer_list<Field> standIns)
{
    auto error = errorIn(field, Fault::Missing);
    for (const Field other : standIns)
        error.related.emplace_back(nameOf(other));
    return error;
}

} // namespace tokenline
