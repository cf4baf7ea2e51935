#include "core/resolve/remedies.h"

#include "core/resolve/edits.h"

#include <cmath>

namespace tokenline {
namespace {

constexpr double shortestUsefulContext = 512;
constexpr int maxCards = 8;
constexpr std::array ramSizes{16, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024};

using Values = std::vector<Inputs::Value>;

Values raisedLimit(const Rig& rig)
{
    const auto raised = rig.raisedLimit();
    return raised && raised > rig.typedUsable ? Values{*raised / gibibyte} : Values();
}

Values smallerMixes(const SetUp& setUp, const Catalogue& catalogue)
{
    Values mixes;
    for (const auto& mix : commonQuantisations(catalogue, setUp.rig->runtime))
        if (typicalBits(*mix) < setUp.model.bits())
            mixes.emplace_back(mix->name);
    return mixes;
}

Values shorterContext(const Scenario& scenario)
{
    const auto longest = longestContext(scenario.setUp, scenario.job, Verdict::Fits);
    if (longest < shortestUsefulContext)
        return {};
    const double step = *longest >= 2048 ? 1024 : shortestUsefulContext;
    return {std::floor(*longest / step) * step};
}

/// Only the first step down, which costs next to nothing in quality.
Values smallerCache(const SetUp& setUp)
{
    return setUp.settings.cacheType == CacheType::F16 ? Values{std::string(nameOf(setUp.rig->rules().cacheTypes[1]))}
                                                      : Values();
}

Values moreCards(const Rig& rig)
{
    const auto& device = rig.banks[0].device;
    Values counts;
    if (rig.hasCards() && rig.machine.cards.size() == 1 && (!device || device->isCard()))
        for (int count = static_cast<int>(countOf(rig.banks)) + 1; count <= maxCards; ++count)
            counts.emplace_back(static_cast<double>(count));
    return counts;
}

template <typename Sizes>
Values largerThan(Bytes present, const Sizes& gibibytes)
{
    Values larger;
    for (const double gib : gibibytes)
        if (gibibyte * gib > present)
            larger.emplace_back(gib);
    return larger;
}

/// For each field, the values to try, the least change first.
std::vector<std::pair<Field, Values>> candidates(const Scenario& scenario, const Catalogue& catalogue)
{
    const auto& setUp = scenario.setUp;
    const auto& rig = *setUp.rig;
    const auto& bank = rig.banks[0];
    const bool hasOptions = bank.device && rig.machine.cards.size() == 1;
    return {
        {Field::UsableGib, raisedLimit(rig)},
        {Field::Context, shorterContext(scenario)},
        {Field::Quant, smallerMixes(setUp, catalogue)},
        {Field::KvType, smallerCache(setUp)},
        {Field::DeviceCount, moreCards(rig)},
        {Field::MemoryGib, hasOptions ? largerThan(bank.memory, bank.device->memoryGib) : Values()},
        {Field::HostMemoryGib, rig.hasCards() ? largerThan(rig.cpu->memory, ramSizes) : Values()},
    };
}

bool helps(Field field, const Placement& before, const Placement& after)
{
    if (field == Field::HostMemoryGib)
        return !before.runs() && after.runs();
    return after.verdict <= (before.verdict == Verdict::Tight ? Verdict::Fits : Verdict::Tight);
}

} // namespace

std::vector<Remedy> remedies(const Inputs& inputs, const Scenario& scenario, const Knowledge& knowledge)
{
    const auto before = place(scenario.setUp, scenario.job);
    const bool spillsByChoice = before.verdict == Verdict::Spills && !before.overflows();
    std::vector<Remedy> found;
    if (before.verdict <= Verdict::Fits || spillsByChoice)
        return found;
    for (const auto& [field, values] : candidates(scenario, knowledge.catalogue)) {
        for (const auto& value : values) {
            auto [changed, broken] = edited(inputs, field, Inputs().setValue(field, value), knowledge);
            // Ollama would take more memory as a reason for a longer context.
            if (!changed.has(Field::Context) && !changed.has(Field::Job) &&
                !scenario.setUp.rig->rules().usualContexts.empty())
                changed.set(Field::Context, scenario.job.context);
            const auto after = resolve(changed, knowledge);
            if (broken.empty() && after && helps(field, before, place(after->setUp, after->job))) {
                found.push_back({field, std::move(changed)});
                break;
            }
        }
    }
    return found;
}

} // namespace tokenline
