#include "core/learning/evidence.h"

#include <cmath>

namespace tokenline {
namespace {

RunTraits traitsOf(const Scenario& scenario)
{
    const auto& [setUp, job] = scenario;
    return traitsOf(setUp, job, decodeCosts(setUp, job, place(setUp, job)), Phase::Generation);
}

/// In steps of about what another device of the same architecture would be worth.
double distanceBetween(const Scenario& a, const Scenario& b)
{
    const auto& bankA = a.setUp.rig->banks[0];
    const auto& bankB = b.setUp.rig->banks[0];
    const auto of = [](const Bank& bank, std::string Device::*member) {
        return bank.device ? std::string_view((*bank.device).*member) : std::string_view();
    };
    const auto differIn = [&](std::string Device::*member) { return of(bankA, member) != of(bankB, member) ? 1.0 : 0; };
    const auto cost = [](bool differ, double weight) { return differ ? weight : 0; };
    const auto x = traitsOf(a);
    const auto y = traitsOf(b);
    const double hardware = 1.5 * differIn(&Device::id) + differIn(&Device::architecture) + differIn(&Device::vendor) +
                            std::abs(std::log(bankA.engine.bandwidth / bankB.engine.bandwidth)) +
                            cost(countOf(a.setUp.rig->banks) != countOf(b.setUp.rig->banks), 0.7) +
                            cost(a.setUp.settings.split != b.setUp.settings.split, 1);
    const double software = cost(kernelsOf(x.runtime) != kernelsOf(y.runtime), 1) + cost(x.runtime != y.runtime, 0.3) +
                            cost(x.backend != y.backend, 0.7) +
                            cost(a.setUp.settings.draft.has_value() != b.setUp.settings.draft.has_value(), 2);
    const double model = cost(a.setUp.model.hasExperts() != b.setUp.model.hasExperts(), 1.2) +
                         cost(!x.model.sharesFamily(y.model), 0.3) + cost(x.model != y.model, 0.3) +
                         0.4 * std::abs(x.size - y.size);
    const double work =
        0.3 * std::abs(x.depth - y.depth) + 0.7 * std::abs(x.batch - y.batch) + 4 * std::abs(x.host - y.host);
    return hardware + software + model + work;
}

} // namespace

std::vector<NearRun> nearestRuns(const Scenario& scenario, const std::vector<SetPtr>& published,
                                 const Knowledge& knowledge, std::size_t count)
{
    std::vector<NearRun> near;
    const auto consider = [&](const Measurement& run, const std::string& credit) {
        // Somebody else's run owes nothing to the user's own.
        const auto theirs = resolve(withAmpleMemory(inputsOf(run)).set(Field::Learn, Switch::Off), knowledge);
        const auto result = theirs ? estimate(*theirs) : Estimate();
        if (result.expected)
            near.push_back(
                {&run, credit, *theirs, result.expected->tps() * result.sequences, distanceBetween(scenario, *theirs)});
    };
    for (const auto& set : published)
        for (const auto* runs : {&set->points, &set->otherRuns})
            for (const auto& run : *runs)
                consider(run, set->credit);
    std::ranges::stable_sort(near, {}, &NearRun::distance);
    near.resize(std::min(count, near.size()));
    return near;
}

} // namespace tokenline
