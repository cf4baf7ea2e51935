#include "core/resolve/resolve.h"

#include "core/base/text.h"
#include "core/resolve/ability.h"
#include "core/sizes/usable_memory.h"

#include <cmath>

namespace tokenline {
namespace {

constexpr double contextStep = 256;

bool headsDivide(const ModelProfile& model, double cards)
{
    const bool keysDivide = model.latentAttention || model.kvHeads < 1 || std::fmod(model.kvHeads, cards) == 0 ||
                            std::fmod(cards, model.kvHeads) == 0;
    return model.assumedShape || (std::fmod(model.heads, cards) == 0 && keysDivide);
}

Result<void> settleCache(SetUp& setUp, const Inputs& inputs)
{
    const auto& rules = setUp.rig->rules();
    auto& settings = setUp.settings;
    settings.cacheType = inputs.choice(Field::KvType, CacheType::F16);
    settings.flashAttention = !rules.usesGgml || inputs.choice(Field::FlashAttention, Switch::On) == Switch::On;
    const auto type = nameOf(settings.cacheType);
    if (settings.cacheType == CacheType::F16)
        return {};
    if (!contains(rules.cacheTypes, settings.cacheType))
        return fail(clash(Rule::CacheTypesOfRuntime, Field::KvType, type, {Field::Runtime}));
    if (!settings.flashAttention)
        return fail(clash(Rule::QuantisedCacheNeedsFlashAttention, Field::KvType, type, {Field::FlashAttention}));
    if (!rules.quantisesSlidingCache && setUp.model.sliding.cachedValues > 0)
        return fail(clash(Rule::SlidingCacheStaysWhole, Field::KvType, type, {Field::Runtime, Field::Model}));
    return {};
}

Result<void> settleSplit(SetUp& setUp, const Inputs& inputs)
{
    const auto& rules = setUp.rig->rules();
    const double cards = countOf(setUp.rig->banks);
    if (cards == 1)
        return {};
    const bool divides = !rules.needsEqualShards || headsDivide(setUp.model, cards);
    const Split split = inputs.choice(Field::Split, divides ? rules.splits[0] : Split::Layer);
    if (!contains(rules.splits, split))
        return fail(clash(Rule::NoTensorSplit, Field::Split, nameOf(split), {Field::Runtime}));
    if (split == Split::Tensor && !divides)
        return fail(clash(Rule::HeadsDivideByCards, Field::Split, nameOf(split), {Field::DeviceCount, Field::Model},
                          setUp.model.heads, cards));
    setUp.settings.split = split;
    return {};
}

Result<void> settleLayers(SetUp& setUp, const Inputs& inputs)
{
    const auto& rig = *setUp.rig;
    auto& settings = setUp.settings;
    settings.gpuLayers = inputs.number(Field::GpuLayers);
    settings.cpuExpertLayers = inputs.numberOrDefault(Field::CpuMoeLayers);
    // Automatic placement is off once experts are placed by hand, and does not work with a tensor split.
    const bool isByHand = settings.cpuExpertLayers > 0 || settings.split == Split::Tensor;
    settings.policy = isByHand ? LayerPolicy::All : inputs.choice(Field::GpuLayers, LayerPolicy::Auto);

    if (settings.cpuExpertLayers > 0) {
        const auto layers = plainNumber(settings.cpuExpertLayers);
        if (!setUp.model.hasExperts())
            return fail(clash(Rule::NoExperts, Field::CpuMoeLayers, layers, {Field::Model}));
        if (!rig.rules().takesGgmlFlags)
            return fail(clash(rig.rules().usesGgml ? Rule::NoExpertSetting : Rule::NoOffload, Field::CpuMoeLayers,
                              layers, {Field::Runtime}));
    }
    if (!rig.rules().usesGgml && settings.gpuLayers && *settings.gpuLayers <= setUp.model.layers)
        return fail(clash(Rule::NoOffload, Field::GpuLayers, plainNumber(*settings.gpuLayers), {Field::Runtime}));
    return {};
}

Result<void> settleMemory(SetUp& setUp, const Inputs& inputs)
{
    const auto& rig = *setUp.rig;
    const auto& rules = rig.rules();
    auto& settings = setUp.settings;
    const auto& model = setUp.modelPreset;
    const Switch usualVision = rules.loadsVision ? Switch::On : Switch::Off;
    settings.vision = model && model->traits.vision && inputs.choice(Field::Vision, usualVision) == Switch::On;
    // A model that is known only from its file is taken for one of Ollama's one-at-a-time kinds if it is recurrent.
    settings.servesOneAtATime =
        rig.runtime == Runtime::Ollama && model &&
        (model->traits.oneAtATimeInOllama || (!model->fileQuant.empty() && setUp.model.recurrentLayers > 0));
    if (rules.takesGgmlFlags)
        settings.microBatch = inputs.numberOrDefault(Field::MicroBatch);
    if (rules.memoryShare == 0)
        return {};

    const auto typed = inputs.number(Field::MemoryShare);
    settings.memoryShare = typed.value_or(rules.memoryShare);
    // Cards of one size differ by about this much in what they have free.
    constexpr double tolerance = 0.01;
    for (const auto& bank : rig.banks) {
        const double freeShare = bank.free / reportedMemory(bank.memoryRule, bank.memory);
        if (typed && !rig.typedUsable && *typed > freeShare + tolerance)
            return fail(clash(Rule::ShareWithinFreeMemory, Field::MemoryShare, plainNumber(*typed), {Field::System},
                              freeShare));
    }
    return {};
}

Result<void> settleDraft(SetUp& setUp, const ModelChoice& choice, const Inputs& inputs)
{
    const Drafter drafter = drafterOf(inputs);
    if (drafter == Drafter::None)
        return {};
    const auto* small = drafter == Drafter::Model ? choice.drafter.get() : nullptr;
    if (drafter == Drafter::Model && (!small || !canDraftFor(small->model, setUp.model)))
        return fail(clash(Rule::DrafterOfModel, Field::Drafter, inputs.text(Field::Drafter), {Field::Model}));
    const bool writesCode = inputs.choice<JobKind>(Field::Job) == JobKind::CodingAgent;
    auto draft = usualDraft(drafter, small ? small->model : setUp.model,
                            inputs.choice(Field::Text, writesCode ? TextKind::Code : TextKind::Mixed));
    draft.preset = small ? small->preset : nullptr;
    draft.tokens = inputs.number(Field::DraftTokens).value_or(draft.tokens);
    if (const auto acceptance = inputs.number(Field::Acceptance))
        draft.setAcceptance(*acceptance);
    setUp.settings.draft = std::move(draft);
    return {};
}

double holding(double tokens)
{
    return std::ceil(tokens / contextStep) * contextStep;
}

/// With no depth given, the context is in full use and the prompt comes on top of it.
void fillContext(Job& job, const Inputs& inputs, double usualAllocation)
{
    const auto typed = inputs.number(Field::Context);
    job.context = typed.value_or(usualAllocation);
    job.depth = job.generationDepth = typed.value_or(std::min(usualAllocation, usualDepth));
    if (inputs.has(Field::PromptTokens) && job.promptTokens > job.depth) {
        const double needed = holding(job.depth + job.promptTokens + job.replyTokens);
        job.generationDepth = job.depth + job.promptTokens + job.replyTokens / 2;
        job.isEnlarged = needed > job.context;
        job.context = std::max(job.context, needed);
    }
}

Result<void> fitTurn(Job& job, const Inputs& inputs, double leastAllocation)
{
    const double newTokens = job.promptTokens + job.replyTokens;
    const auto typed = inputs.number(Field::Context);
    // A preset's history is as long as a typed context has room for.
    job.depth = inputs.number(Field::Depth)
                    .value_or(std::clamp(typed.value_or(job.depth + newTokens) - newTokens, 0.0, job.depth));
    const double turn = job.depth + newTokens;
    if (typed && turn > *typed)
        return fail(clash(
            Rule::TurnWithinContext, Field::Context, plainNumber(*typed),
            {Field::Depth, Field::PromptTokens, Field::ReplyTokens, inputs.has(Field::Job) ? Field::Job : Field::Depth},
            turn));
    job.context = typed.value_or(std::max(leastAllocation, holding(turn)));
    job.generationDepth = turn - job.replyTokens / 2;
    return {};
}

Result<Job> resolveJob(const SetUp& setUp, const Inputs& inputs)
{
    const auto kind = inputs.choice<JobKind>(Field::Job);
    Job job = kind ? jobPresets[*kind] : Job();
    job.promptTokens = inputs.number(Field::PromptTokens).value_or(job.promptTokens);
    job.replyTokens = inputs.number(Field::ReplyTokens).value_or(job.replyTokens);
    if (inputs.isOn(Field::Thinking))
        job.replyTokens *= thinkingFactor;
    job.users = inputs.number(Field::Sequences).value_or(job.users);
    job.wantedTps = inputs.number(Field::MinTps).value_or(job.wantedTps);
    if (const auto cache = inputs.number(Field::KvBytes))
        job.typedCache = Bytes{*cache};

    const auto& rig = *setUp.rig;
    const double limit = setUp.model.maxContext;
    const double usual = usualContext(rig.runtime, rig.graphicsMemory(), limit);
    if (!kind && !inputs.has(Field::Depth)) {
        // A typed model has no known cache, so it is given none until it is asked for.
        fillContext(job, inputs, setUp.modelPreset ? usual : 0);
        return job;
    }
    const double presetContext = limit > 0 ? std::min(job.context, limit) : job.context;
    const double ownContext = rig.rules().usualContexts.empty() ? 0 : usual;
    return fitTurn(job, inputs, kind ? presetContext : ownContext).map([&] { return job; });
}

} // namespace

Result<Scenario> combine(const RigPtr& rig, const ModelChoice& choice, const Inputs& inputs)
{
    SetUp setUp{rig, choice.model, choice.preset, choice.quantisation};
    for (const auto settle : {settleCache, settleSplit, settleLayers, settleMemory})
        if (const auto settled = settle(setUp, inputs); !settled)
            return fail(settled.error());
    if (const auto settled = settleDraft(setUp, choice, inputs); !settled)
        return fail(settled.error());
    setUp.settings.skipsThinking = inputs.choice<Switch>(Field::Thinking) == Switch::Off;
    setUp.settings.learns = inputs.choice(Field::Learn, Switch::On) == Switch::On;
    setUp.modelTuning =
        rig->calibration->tuningFor(choice.model, choice.quantisation->name, rig->runtime, rig->backend);
    return resolveJob(setUp, inputs).map([&](const Job& job) { return Scenario{std::move(setUp), job}; });
}

Ability abilityOf(const ModelChoice& choice, const Inputs& inputs, const Ratings& ratings)
{
    // A small model's embeddings raise its average, but do nothing for its layers.
    const auto& model = choice.model;
    const double layerBits = (model.bytes.layers + model.bytes.experts) * bitsPerByte /
                             std::max(1.0, model.weights.layers + model.weights.experts);
    return abilityOf(ratings, choice.preset.get(), layerBits, inputs.isOn(Field::Thinking), isForCode(inputs));
}

Result<Scenario> resolve(const Inputs& inputs, const Knowledge& knowledge)
{
    return resolveModel(inputs, knowledge.catalogue).and_then([&](const ModelChoice& choice) {
        return resolveRig(inputs, knowledge, choice.quantisation->format).and_then([&](const RigPtr& rig) {
            auto scenario = combine(rig, choice, inputs);
            if (scenario)
                scenario->setUp.tier = abilityOf(choice, inputs, *knowledge.ratings).tier;
            return scenario;
        });
    });
}

} // namespace tokenline
