#include "core/estimate/curves.h"

#include "core/base/bisect.h"

namespace tokenline {
namespace {

bool fits(const Placement& placement)
{
    return placement.runs() && !placement.overflows();
}

bool runs(const Placement& placement)
{
    return placement.runs();
}

} // namespace

Scenario resized(Scenario scenario, Bytes size)
{
    auto& model = scenario.setUp.model;
    const double factor = std::max(size.value, 1.0) / bytesRead(scenario.setUp, scenario.job).value;
    model.bytes = model.bytes.scaled(factor);
    model.weights = model.weights.scaled(factor);
    model.recurrentState = model.recurrentState * factor;
    for (auto* attention : {&model.full, &model.sliding, &model.skipped}) {
        attention->cachedValues *= factor;
        attention->readValues *= factor;
        attention->flops *= factor;
        attention->scores *= factor;
    }
    if (auto& cache = scenario.job.typedCache)
        cache = *cache * factor;
    return scenario;
}

std::optional<MemoryEdges> edgesBySize(const Scenario& scenario)
{
    if (!scenario.setUp.rig->knowsMemory())
        return std::nullopt;
    const auto edge = [&](auto holds) {
        return lastWhere(1e3, 1e18, [&](double bytes) {
            const auto [setUp, job] = resized(scenario, {bytes});
            return holds(place(setUp, job));
        });
    };
    return MemoryEdges{edge(fits), edge(runs)};
}

std::optional<MemoryEdges> edgesByDepth(const Scenario& scenario)
{
    if (!scenario.setUp.rig->knowsMemory())
        return std::nullopt;
    const auto edge = [&](auto holds) {
        return lastWholeWhere(
            0, 1 << 30, [&](double tokens) { return holds(place(scenario.setUp, scenario.job.atDepth(tokens))); });
    };
    return MemoryEdges{edge(fits), edge(runs)};
}

} // namespace tokenline
