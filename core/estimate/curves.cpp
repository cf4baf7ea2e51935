#include "core/estimate/curves.h"

#include <cmath>

namespace tokenline {
namespace {

std::pair<ModelProfile, Work> resized(const Scenario& scenario, Bytes size)
{
    auto model = scenario.model;
    auto work = scenario.work;
    const double factor = std::max(size.value, 1.0) / (model.readBytes() + cacheRead(model, work)).value;
    model.bytes = model.bytes.scaled(factor);
    model.weights = model.weights.scaled(factor);
    model.recurrentState = model.recurrentState * factor;
    for (auto* attention : {&model.full, &model.sliding})
        *attention = {attention->cachedValues * factor, attention->readValues * factor, attention->flops * factor,
                      attention->scores};
    if (work.typedCache)
        work.typedCache = *work.typedCache * factor;
    return {model, work};
}

} // namespace

Estimate estimateAtSize(const Scenario& scenario, Bytes size)
{
    const auto [model, work] = resized(scenario, size);
    return estimate(scenario.hardware, model, work);
}

Estimate estimateAtContext(const Scenario& scenario, double context)
{
    auto work = scenario.work;
    work.context = context;
    work.typedCache.reset();
    return estimate(scenario.hardware, scenario.model, work);
}

std::optional<Bytes> largestSize(const Scenario& scenario, Verdict worst)
{
    if (!scenario.hardware.knowsMemory())
        return std::nullopt;
    Bytes low{1e3};
    Bytes high{1e18};
    while (high / low > 1.001) {
        const Bytes middle{std::sqrt(low.value * high.value)};
        const auto [model, work] = resized(scenario, middle);
        (place(scenario.hardware, model, work).verdict <= worst ? low : high) = middle;
    }
    return low;
}

} // namespace tokenline
