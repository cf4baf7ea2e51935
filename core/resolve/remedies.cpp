#include "core/resolve/remedies.h"

#include "core/resolve/edits.h"
#include "core/runtimes/runtimes.h"
#include "core/sizes/usable_memory.h"

#include <cmath>

namespace tokenline {
namespace {

constexpr double shortestUsefulContext = 512;
constexpr int maxCards = 8;

/// For each field, the values to try, the least change first.
std::vector<std::pair<Field, std::vector<Inputs::Value>>> candidates(const Scenario& scenario,
                                                                     const Catalogue& catalogue)
{
    const auto& hardware = scenario.hardware;
    const auto& cards = hardware.cards[0];
    std::vector<Inputs::Value> mixes, contexts, counts, limits, memories;

    for (const auto& mix : commonQuantisations(catalogue, hardware.runtime))
        if (typicalBits(*mix) < scenario.model.bits())
            mixes.emplace_back(mix->name);

    if (const auto longest = longestContext(hardware, scenario.model, scenario.work, Verdict::Fits);
        longest >= shortestUsefulContext) {
        const double step = *longest >= 2048 ? 1024 : shortestUsefulContext;
        contexts.emplace_back(std::floor(*longest / step) * step);
    }
    if (hardware.host && hardware.cards.size() == 1 && (!cards.preset || cards.preset->isCard()))
        for (int count = static_cast<int>(cards.count) + 1; count <= maxCards; ++count)
            counts.emplace_back(static_cast<double>(count));

    if (const Bytes raised = raisedUsableMemory(cards.memoryRule, cards.memory); raised > cards.usable)
        limits.emplace_back(std::floor(raised / gibibyte * 2) / 2);
    if (cards.preset && hardware.cards.size() == 1)
        for (const double gib : cards.preset->memoryGib)
            if (gibibyte * gib > cards.memory)
                memories.emplace_back(gib);

    return {{Field::UsableGib, limits},
            {Field::Quant, mixes},
            {Field::Context, contexts},
            {Field::DeviceCount, counts},
            {Field::MemoryGib, memories}};
}

} // namespace

std::vector<QuantisationPtr> commonQuantisations(const Catalogue& catalogue, Runtime runtime)
{
    std::vector<std::pair<double, QuantisationPtr>> ranked;
    for (const auto& mix : catalogue.quantisations())
        if (mix->common && (mix->format == FileFormat::Any ||
                            usualRuntime(mix->format) == (runtime == Runtime::Ollama ? Runtime::LlamaCpp : runtime)))
            ranked.emplace_back(-typicalBits(*mix), mix);
    std::ranges::sort(ranked);
    std::vector<QuantisationPtr> mixes(ranked.size());
    std::ranges::transform(ranked, mixes.begin(), [](const auto& entry) { return entry.second; });
    return mixes;
}

std::vector<Remedy> remedies(const Inputs& inputs, const Scenario& scenario, const Knowledge& knowledge)
{
    const auto verdictOf = [](const Scenario& s) {
        return place(s.hardware, s.model, s.work).verdict.value_or(Verdict::Fits);
    };
    const Verdict present = verdictOf(scenario);
    std::vector<Remedy> found;
    if (present == Verdict::Fits ||
        (present == Verdict::Spills &&
         place(scenario.hardware, scenario.model, scenario.work).needed.total() <= scenario.hardware.usable()))
        return found;
    const Verdict wanted = present == Verdict::Tight ? Verdict::Fits : Verdict::Tight;
    for (const auto& [field, values] : candidates(scenario, knowledge.catalogue)) {
        for (const auto& value : values) {
            Inputs change;
            if (const auto* number = std::get_if<double>(&value))
                change.set(field, *number);
            else
                change.set(field, std::get<std::string>(value));
            auto changed = edited(inputs, field, change, knowledge);
            if (const auto after = resolve(changed, knowledge); after && verdictOf(*after) <= wanted) {
                found.push_back({field, std::move(changed)});
                break;
            }
        }
    }
    return found;
}

} // namespace tokenline
