#include "core/advice/bench.h"

namespace tokenline {
namespace {

constexpr double worthALongerDraft = 1.4;
/// Of the memory for a cache, and of the turn for a prompt.
constexpr double tellingShare = 0.1;

/// A small cache costs a little ability, so it must make the model fit or free much memory.
bool wantsSmallCache(const SetUp& setUp, const Placement& placement)
{
    if (placement.staysOnDevice() || (setUp.rig->rules().usesGgml && setUp.settings.split == Split::Tensor))
        return false;
    const auto& needed = placement.needed;
    return !setUp.rig->hasCards() || needed.total() - needed.cache / 2 <= placement.usable ||
           needed.cache > placement.usable * tellingShare;
}

/// Weights in RAM cross the bus once for each batch of the prompt. Generation gains nothing by a larger one.
bool wantsLargeBatch(const Scenario& scenario, const Estimate& result)
{
    const auto& [setUp, job] = scenario;
    const auto& expected = result.expected;
    return expected && result.placement.host.any() && setUp.rig->hasCards() && setUp.rig->rules().takesGgmlFlags &&
           job.users == 1 && job.promptTokens > usualMicroBatch && expected->tps() >= job.wantedTps &&
           expected->firstToken > expected->turn() * tellingShare;
}

bool isWorthTrying(Tweak tweak, const Trial& trial, const Scenario& scenario, const Estimate& result)
{
    const auto& placement = result.placement;
    const auto& rig = *scenario.setUp.rig;
    switch (tweak) {
    case Tweak::Speculate:
        return placement.runs() && canSpeculate(*trial.choice, rig.runtime);
    case Tweak::LongDraft:
        return placement.staysOnDevice() && result.expected->draftGain > worthALongerDraft;
    case Tweak::OtherSplit:
        // llama.cpp's tensor split is only dependable on alike CUDA cards, and does little for a mixture.
        return countOf(rig.banks) > 1 && rig.rules().splits.size() > 1 && rig.backend == Backend::Cuda &&
               rig.machine.cards.size() == 1 && !(rig.rules().usesGgml && scenario.setUp.model.hasExperts());
    case Tweak::SmallCache:
        return wantsSmallCache(scenario.setUp, placement);
    case Tweak::LargeBatch:
        return wantsLargeBatch(scenario, result);
    }
    return false;
}

/// ggml can leave look-up tables on the disk, but a machine that is advised should hold them.
Bytes ramNeeded(const SetUp& setUp, const Placement& placement)
{
    const bool keepsTablesInRam = setUp.rig->hasCards() && setUp.rig->canSpill();
    return placement.onHost.total() + Bytes{keepsTablesInRam ? setUp.model.bytes.lookup : 0};
}

/// A limit can be raised further than this, but then the computer is good for nothing else.
bool leavesRoomForSystem(const Rig& rig, const Placement& placement)
{
    constexpr Bytes leastRoom = gibibyte * 4;
    constexpr double leastShare = 0.1;
    const Bytes memory = sumOver(rig.banks, &Bank::memory);
    return memory - placement.needed.total() >= std::max(leastRoom, memory * leastShare);
}

} // namespace

double paceOf(const Scenario& scenario, const Estimate& estimate)
{
    const auto& expected = *estimate.expected;
    return scenario.job.users > 1 ? expected.tpot.value / estimate.sequences : expected.turn().value;
}

Bench::Bench(const Brief& brief, Inputs machine) : m_brief(brief), m_machine(std::move(machine)) {}

const RigPtr& Bench::rigFor(Runtime runtime, bool raisesLimit)
{
    auto& known = m_rigs[runtime][raisesLimit ? 1 : 0];
    if (known)
        return *known;
    const bool isFirst = runtime == Runtime::LlamaCpp && !raisesLimit;
    // Most machines are no Macs, and finding that out by a failure is slow.
    if (!isFirst && (!rig() || (runtime == Runtime::Mlx && !isMacOs(rig()->system()))))
        return known.emplace();
    auto inputs = Inputs(m_machine).set(Field::Runtime, runtime).copy(Field::Backend, m_brief.inputs());
    if (raisesLimit)
        inputs.set(Field::UsableGib, rigFor(runtime, false)->raisedLimit().value() / gibibyte);
    const auto made = resolveRig(inputs, m_brief.knowledge(), rulesOf(runtime).formats[0]).value_or(nullptr);
    const bool suitsSystem = made && (made->rules().runsOnWindows || made->system() != System::Windows);
    return known.emplace(suitsSystem || m_brief.inputs().has(Field::Runtime) ? made : nullptr);
}

Result<Scenario> Bench::combined(const Trial& trial)
{
    return combine(rigFor(trial.candidate->runtime, trial.raisesLimit), *trial.choice,
                   m_brief.settings(*trial.candidate, trial.tweaks));
}

void Bench::explore(Trial trial, std::size_t firstTweak)
{
    const auto scenario = combined(trial);
    if (!scenario)
        return;
    const auto result = estimate(*scenario);
    const auto& placement = result.placement;
    if (result.cautions[Caution::PastModelLimit])
        return;
    // Spilling makes sense only from a card, and a tighter quantisation only where it prevents that.
    const bool isTighter = trial.choice != trial.candidate->choice;
    const auto& rig = *scenario->setUp.rig;
    trial.inRam = ramNeeded(scenario->setUp, placement);
    trial.spills = placement.host.any();
    m_dependsOnRam |= trial.spills || (rig.hasCards() && trial.inRam > rig.cpu->free);
    const bool isSensible =
        rig.hasCards() ? trial.inRam <= rig.cpu->free && !(isTighter && trial.spills) : !trial.spills;
    if (placement.runs() && isSensible) {
        trial.tps = result.expected->tps();
        trial.pace = paceOf(*scenario, result);
        m_trials.push_back(trial);
    }

    for (std::size_t next = firstTweak; next < allOf<Tweak>().size(); ++next) {
        const Tweak tweak = allOf<Tweak>()[next];
        if (m_brief.inputs().has(fieldOf(tweak)) || !isWorthTrying(tweak, trial, *scenario, result))
            continue;
        Trial tweaked = trial;
        tweaked.tweaks |= bitOf(tweak);
        explore(tweaked, next + 1);
    }
    if (placement.limit == Limit::FitsIfRaised && !trial.raisesLimit && !m_machine.has(Field::UsableGib) &&
        leavesRoomForSystem(rig, placement)) {
        Trial raised = trial;
        raised.raisesLimit = true;
        explore(raised, allOf<Tweak>().size());
    }
    const auto* tighter = trial.candidate->tighter;
    const bool isPlain = !isTighter && trial.tweaks == 0 && !trial.raisesLimit;
    const auto room = sumOver(rig.banks, &Bank::memory);
    if (tighter && isPlain && !placement.staysOnDevice() && Bytes{tighter->model.bytes.read(1)} < room)
        explore({trial.candidate, tighter}, 0);
}

const std::vector<Trial>& Bench::trials(const Candidate& candidate)
{
    m_trials.clear();
    m_dependsOnRam = false;
    if (rigFor(candidate.runtime, false))
        explore({&candidate, candidate.choice}, 0);
    return m_trials;
}

std::optional<Bench::Bound> Bench::boundOf(const Candidate& candidate)
{
    const auto& base = *rig();
    if (candidate.runtime == Runtime::Mlx && !isMacOs(base.system()))
        return std::nullopt;
    const Bytes room = base.typedUsable ? *base.typedUsable * countOf(base.banks) : sumOver(base.banks, &Bank::memory);
    const bool triesTighter = candidate.tighter && Bytes{candidate.tighter->model.bytes.read(1)} < room;
    const auto& model = (triesTighter ? candidate.tighter : candidate.choice)->model;
    const Bytes excess =
        base.knowsMemory() ? std::max(Bytes(), Bytes{model.bytes.read(1)} + candidate.leastCache - room) : Bytes();
    if (excess.value > 0 && (!base.hasCards() || !rulesOf(candidate.runtime).usesGgml || excess > base.cpu->free))
        return std::nullopt;

    // At best, the cards read together, and RAM holds what is read least: experts, or layers with their cache.
    const Bandwidth ram = base.hasCards() ? base.cpu->peak : Bandwidth();
    const Bandwidth fastest =
        std::max(ram, sumOver(base.banks, [](const Bank& bank) { return bank.engine.bandwidth; }));
    const double readShare =
        std::min(model.expertShare, model.bytes.layers / (model.bytes.layers + candidate.leastCache.value));
    const Bytes readFromRam = std::min(model.readBytes(), excess * readShare);
    Seconds pass = (model.readBytes() - readFromRam) / fastest;
    if (excess.value > 0)
        pass += readFromRam / ram;
    return Bound{excess, perSecond(pass) * candidate.mostTokensPerPass};
}

Inputs Bench::inputsOf(const Trial& trial)
{
    auto inputs = Inputs(m_machine).overlay(m_brief.settings(*trial.candidate, trial.tweaks));
    m_brief.name(*trial.choice, inputs);
    const auto& model = trial.choice->preset;
    if (!trial.candidate->thinks && model && m_brief.knowledge().ratings->of(model->id, true))
        inputs.set(Field::Thinking, Switch::Off);
    if (trial.raisesLimit)
        inputs.set(Field::UsableGib, *rigFor(trial.candidate->runtime, true)->typedUsable / gibibyte);
    return inputs;
}

Scenario Bench::scenarioOf(const Trial& trial)
{
    auto scenario =
        combine(rigFor(trial.candidate->runtime, trial.raisesLimit), *trial.choice, inputsOf(trial)).value();
    scenario.setUp.tier = trial.candidate->ability.tier;
    return scenario;
}

} // namespace tokenline
