#include "core/learning/own_runs.h"

#include "core/base/sample.h"
#include "core/base/text.h"
#include "core/estimate/estimate.h"

#include <cmath>
#include <set>

namespace tokenline {
namespace {

/// Of one machine's runs. More would only repeat these.
constexpr std::size_t mostRunsLookedAt = 500;

struct Source {
    const MeasurementSet* set;
    const Measurement* run;
};

/// Absent for a program that Tokenline has no model of, such as PyTorch.
std::optional<Inputs> runtimeOf(const MeasurementSet& set)
{
    Inputs inputs;
    for (const Runtime runtime : allOf<Runtime>())
        if (containsText(looseKey(set.runtime), looseKey(nameOf(runtime))))
            return inputs.set(Field::Runtime, runtime);
    const bool runsAKnownOne = containsText(looseKey(set.runtime), "lmstudio");
    return set.runtime.empty() || runsAKnownOne ? std::optional(inputs) : std::nullopt;
}

/// Empty where nothing says what the run was on.
std::string hardwareOf(const Source& source)
{
    if (!source.set->device.empty())
        return source.set->device;
    const auto& stated = source.run->inputs.values();
    for (const Field field : {Field::Device, Field::Machine, Field::BandwidthGbps})
        if (const auto found = stated.find(field); found != stated.end())
            return spelled(found->second);
    return source.set->peakGbps > 0 ? plainNumber(source.set->peakGbps) : std::string();
}

/// An import unticks the runs whose set-up differs, to keep its line straight. Those still count here.
std::map<std::string, std::vector<Source>> countingRuns(const std::vector<SetPtr>& sets)
{
    std::map<std::string, std::vector<Source>> byHardware;
    for (const auto& set : sets) {
        const auto ticked = std::ranges::find_if(set->points, &Measurement::included);
        for (const auto* runs : {&set->points, &set->otherRuns})
            for (const auto& run : *runs)
                if (run.included || (ticked != set->points.end() && run.setup != ticked->setup))
                    byHardware[hardwareOf({set.get(), &run})].push_back({set.get(), &run});
    }
    byHardware.erase("");
    return byHardware;
}

class Learner {
public:
    Learner(const std::vector<MachinePtr>& ownMachines, const Knowledge& knowledge)
        : m_ownMachines(ownMachines), m_knowledge(knowledge)
    {
    }

    void add(const Source& source)
    {
        const auto scenario = scenarioOf(source);
        if (!scenario)
            return;
        const auto result = estimate(*scenario);
        if (!result.expected)
            return;
        const auto& [setUp, job] = *scenario;
        auto& machine = m_machines[devicesKey(setUp.rig->machine.cards)];
        const Phase phase = source.run->kind == RunKind::Prompt ? Phase::Prompt : Phase::Generation;
        const double tps = source.run->tps();
        if (tps > speedLimit(*scenario, result, phase)) {
            ++machine.impossible;
            return;
        }
        const auto& expected = *result.expected;
        const double predicted = phase == Phase::Prompt ? expected.prefillTps : expected.tps() * result.sequences;
        machine.sets.insert(source.set->name);
        // Repeats of one run say little more than their median does.
        auto& repeats = machine.repeats[phase][{predicted, source.run->inputs}];
        repeats.push_back({traitsOf(setUp, job, expected.costs, phase), std::log(tps / predicted), source.run->label});
    }

    std::map<std::string, std::shared_ptr<const OwnRuns>> learned() &&
    {
        std::map<std::string, std::shared_ptr<const OwnRuns>> all;
        for (auto& [key, machine] : m_machines) {
            OwnRuns own{.sets = {machine.sets.begin(), machine.sets.end()}, .impossible = machine.impossible};
            for (const Phase phase : allOf<Phase>()) {
                std::vector<Surprise> medians;
                for (auto& [sameness, repeats] : machine.repeats[phase]) {
                    std::ranges::sort(repeats, {}, &Surprise::logRatio);
                    const double other = repeats[(repeats.size() - 1) / 2].logRatio;
                    auto& median = medians.emplace_back(std::move(repeats[repeats.size() / 2]));
                    median.logRatio = (median.logRatio + other) / 2;
                }
                own.experience[phase] = {evenSample(std::move(medians), Experience::mostRuns),
                                         m_knowledge.calibration->likenesses[phase]};
            }
            all[key] = std::make_shared<const OwnRuns>(std::move(own));
        }
        return all;
    }

private:
    struct Gathered {
        EnumArray<Phase, std::map<std::pair<double, RunInputs>, std::vector<Surprise>>> repeats;
        std::set<std::string> sets;
        std::size_t impossible = 0;
    };

    /// Over all sequences.
    static double speedLimit(const Scenario& scenario, const Estimate& result, Phase phase)
    {
        const auto& [setUp, job] = scenario;
        if (phase == Phase::Generation)
            return result.ceilingTps() * result.sequences * mostTokensPerPass(setUp);
        // A weight takes two operations, and narrow types run up to four times as fast as the rated 16 bits.
        constexpr double fewestOperations = 0.5;
        const double flops = sumOver(setUp.rig->banks, [](const Bank& bank) { return bank.engine.matrixFlops; });
        const auto& weights = setUp.model.weights;
        const double products = weights.layers + weights.experts * setUp.model.expertShare;
        return std::min(flops / products / fewestOperations, result.ceilingTps() * job.promptTokens * 2);
    }

    void addHardware(Inputs& inputs, const MeasurementSet& set) const
    {
        if (!set.device.empty())
            inputs.set(Field::Device, set.device);
        if (inputs.has(Field::Machine))
            return;
        if (!inputs.has(Field::Device) && !inputs.has(Field::BandwidthGbps))
            inputs.set(Field::BandwidthGbps, set.peakGbps);
        const auto id = inputs.text(Field::Device);
        const auto own = std::ranges::find_if(m_ownMachines, [&](const MachinePtr& machine) {
            return !id.empty() && machine->cards.size() == 1 && machine->cards[0].device == id;
        });
        const auto device = id.empty() ? fail({}) : m_knowledge.catalogue.device(id);
        if (own != m_ownMachines.end())
            inputs.set(Field::Machine, (*own)->id).clear({Field::Device});
        else if (device && !(*device)->memoryGib.empty() && !inputs.has(Field::MemoryGib))
            inputs.set(Field::MemoryGib, std::ranges::max((*device)->memoryGib));
    }

    std::optional<Scenario> scenarioOf(const Source& source) const
    {
        const auto& run = *source.run;
        auto inputs = inputsOf(run);
        if (!inputs.has(Field::Runtime)) {
            const auto runtime = runtimeOf(*source.set);
            if (!runtime)
                return std::nullopt;
            inputs.overlay(*runtime);
        }
        if (run.kind == RunKind::Speculative && drafterOf(inputs) == Drafter::None)
            return std::nullopt;
        addHardware(inputs, *source.set);
        // Of a model that is known only by a size, only what each token read matters.
        if (!inputs.has(Field::Model) && run.readBytes > 0)
            inputs.clear({Field::ParamsB}).set(Field::WeightsBytes, run.readBytes);
        else if (!inputs.has(Field::Model) && !run.inputs.values().contains(Field::WeightsBytes))
            inputs.clear({Field::WeightsBytes});
        // What it read was worked out for this context.
        if (run.readBytes > 0 && !inputs.has(Field::Context) && !inputs.has(Field::Depth) && !inputs.has(Field::Job))
            inputs.set(Field::Context, run.context);
        inputs.set(Field::Learn, Switch::Off);

        auto scenario = resolve(inputs, m_knowledge);
        // It did run, so there was more memory than is known of.
        if (scenario && !place(scenario->setUp, scenario->job).runs())
            scenario = resolve(withAmpleMemory(inputs), m_knowledge);
        return scenario ? std::optional(std::move(*scenario)) : std::nullopt;
    }

    const std::vector<MachinePtr>& m_ownMachines;
    const Knowledge& m_knowledge;
    std::map<std::string, Gathered> m_machines;
};

} // namespace

std::map<std::string, std::shared_ptr<const OwnRuns>>
learnFrom(const std::vector<SetPtr>& sets, const std::vector<MachinePtr>& ownMachines, const Knowledge& knowledge)
{
    Learner learner(ownMachines, knowledge);
    for (auto& [hardware, sources] : countingRuns(sets))
        for (const auto& source : evenSample(std::move(sources), mostRunsLookedAt))
            learner.add(source);
    return std::move(learner).learned();
}

void placeOn(MeasurementSet& set, const Inputs& inputs)
{
    auto machine = Inputs();
    for (const Field field : allOf<Field>())
        if (specOf(field).group == FieldGroup::Machine)
            machine.copy(field, inputs);
    std::map<RunInputs, RunInputs> placed;
    for (auto* runs : {&set.points, &set.otherRuns})
        for (auto& run : *runs) {
            if (!hardwareOf({&set, &run}).empty())
                continue;
            const auto [known, isNew] = placed.try_emplace(run.inputs);
            if (isNew)
                known->second = RunInputs(Inputs(machine).overlay(run.inputs.expanded()));
            run.inputs = known->second;
        }
}

} // namespace tokenline
