#include "core/advice/brief.h"

#include "core/base/text.h"
#include "core/resolve/ability.h"

namespace tokenline {
namespace {

constexpr double largeBatch = 2048;
constexpr double longDraft = 4;

/// llama.cpp runs everywhere, and MLX on a Mac. vLLM is only worth its trouble for several users.
std::vector<Runtime> runtimesToTry(const Inputs& inputs, const Job& job, const Catalogue& catalogue)
{
    if (const auto runtime = inputs.choice<Runtime>(Field::Runtime))
        return {*runtime};
    if (inputs.has(Field::Quant))
        if (const auto mix = catalogue.quantisation(inputs.text(Field::Quant));
            mix && (*mix)->format != FileFormat::Any)
            return {usualRuntime((*mix)->format)};
    if (job.users > 1)
        return {Runtime::LlamaCpp, Runtime::Mlx, Runtime::Vllm};
    return {Runtime::LlamaCpp, Runtime::Mlx};
}

void apply(Tweak tweak, const RuntimeRules& rules, Inputs& inputs)
{
    const Field field = fieldOf(tweak);
    switch (tweak) {
    case Tweak::Speculate:
        inputs.set(field, Drafter::Mtp);
        break;
    case Tweak::LongDraft:
        inputs.set(field, longDraft);
        break;
    case Tweak::OtherSplit:
        inputs.set(field, rules.splits.back());
        break;
    case Tweak::SmallCache:
        inputs.set(field, rules.cacheTypes.at(1));
        break;
    case Tweak::LargeBatch:
        inputs.set(field, largeBatch);
        break;
    }
}

/// A file comes in one quantisation, and so does a model whose experts are never requantised.
bool hasOneQuantisation(const Model* model)
{
    return model && (!model->fileQuant.empty() || !model->shape.experts.fixedType.empty());
}

std::string nativeQuantisation(const Model& model, Runtime runtime)
{
    if (!model.fileQuant.empty())
        return model.fileQuant;
    return (runtime == Runtime::Mlx ? "MLX-" : "") + model.shape.experts.fixedType;
}

} // namespace

Field fieldOf(Tweak tweak)
{
    constexpr auto fields = paired<Tweak, Field>({{Tweak::Speculate, Field::Drafter},
                                                  {Tweak::LongDraft, Field::DraftTokens},
                                                  {Tweak::OtherSplit, Field::Split},
                                                  {Tweak::SmallCache, Field::KvType},
                                                  {Tweak::LargeBatch, Field::MicroBatch}});
    return fields[tweak];
}

bool canSpeculate(const ModelChoice& choice, Runtime runtime)
{
    return choice.preset && choice.preset->traits.hasDraftHeads && contains(rulesOf(runtime).drafters, Drafter::Mtp);
}

Inputs onlyGroups(Inputs inputs, std::initializer_list<FieldGroup> groups)
{
    for (const Field field : allOf<Field>())
        if (inputs.has(field) && !contains(groups, specOf(field).group))
            inputs.clear({field});
    return inputs;
}

ModelShelf::ModelShelf(const Catalogue& catalogue) : m_catalogue(catalogue)
{
    for (const Runtime runtime : allOf<Runtime>()) {
        m_ladders[runtime] = commonQuantisations(catalogue, runtime);
        std::erase_if(m_ladders[runtime], [](const QuantisationPtr& mix) { return mix->format == FileFormat::Any; });
    }
}

const ModelChoice* ModelShelf::find(const Inputs& inputs)
{
    std::string key;
    for (const Field field : allOf<Field>())
        key += spelled(inputs.value(field)) + '\n';
    const auto [entry, isNew] = m_typed.try_emplace(key);
    if (const auto choice = isNew ? resolveModel(inputs, m_catalogue) : fail({}))
        entry->second = *choice;
    return entry->second ? &*entry->second : nullptr;
}

const ModelChoice* ModelShelf::find(const Model& model, const Quantisation& mix, Runtime runtime)
{
    const auto [entry, isNew] = m_plain.try_emplace({&model, &mix, runtime});
    if (isNew) {
        Inputs inputs;
        inputs.set(Field::Model, model.id).set(Field::Quant, mix.name).set(Field::Runtime, runtime);
        if (auto choice = resolveModel(inputs, m_catalogue))
            entry->second = std::move(*choice);
    }
    return entry->second ? &*entry->second : nullptr;
}

Brief::Brief(Inputs inputs, const Job& job, const Knowledge& knowledge, ModelShelf& shelf)
    : m_inputs(std::move(inputs)), m_job(job), m_knowledge(knowledge), m_shelf(shelf)
{
    const auto& catalogue = knowledge.catalogue;
    const bool isFixed = m_inputs.isOn(Field::FixedModel);
    m_isTyped = isFixed && onlyGroups(m_inputs, {FieldGroup::Model}).clear({Field::Model, Field::Quant}) != Inputs();
    for (const Runtime runtime : runtimesToTry(m_inputs, job, catalogue)) {
        if (isFixed) {
            const auto id = m_inputs.text(Field::Model);
            addModel(catalogue.hasModel(id) ? catalogue.model(id)->get() : nullptr, runtime);
            continue;
        }
        for (const auto& model : catalogue.models())
            if (isWanted(*model))
                addModel(model.get(), runtime);
    }
    std::ranges::stable_sort(m_candidates, std::greater(), &Candidate::merit);
}

bool Brief::isWanted(const Model& model) const
{
    const auto* rating = m_knowledge.ratings->of(model.id, false);
    const bool needsTools = m_inputs.isOn(Field::NeedsTools) || isForCode(m_inputs);
    return (!m_inputs.isOn(Field::NeedsVision) || model.traits.vision) &&
           (drafterOf(m_inputs) != Drafter::Mtp || model.traits.hasDraftHeads) &&
           (!needsTools || (rating && rating->callsTools)) &&
           (!m_inputs.isOn(Field::OpenLicence) || (rating && rating->hasOpenLicence()));
}

const ModelChoice* Brief::choiceOf(const Model* model, const Quantisation* mix, Runtime runtime) const
{
    if (!mix || !loads(runtime, mix->format))
        return nullptr;
    if (model && !m_isTyped && drafterOf(m_inputs) != Drafter::Model)
        return m_shelf.find(*model, *mix, runtime);
    auto inputs = onlyGroups(m_inputs, {FieldGroup::Model}).copy(Field::Drafter, m_inputs);
    if (model)
        inputs.set(Field::Model, model->id);
    return m_shelf.find(inputs.set(Field::Quant, mix->name).set(Field::Runtime, runtime));
}

double Brief::mostTokensPerPass(const Candidate& candidate) const
{
    if (drafterOf(m_inputs) != Drafter::None || m_inputs.has(Field::DraftTokens) || m_inputs.has(Field::Acceptance))
        return mostDraftTokens + 1;
    if (!canSpeculate(*candidate.choice, candidate.runtime))
        return 1;
    auto draft = usualDraft(Drafter::Mtp, candidate.choice->model, TextKind::Code);
    draft.tokens = longDraft;
    return draft.tokensPerStep();
}

Bytes Brief::leastCache(const Candidate& candidate) const
{
    // A typed cache may be smaller than any, and Ollama may keep one for all users.
    if (m_job.typedCache || candidate.runtime == Runtime::Ollama)
        return {};
    const auto& model = candidate.choice->model;
    const double context = model.maxContext > 0 ? std::min(m_job.context, model.maxContext) : m_job.context;
    return cacheAllocated(model, context, m_inputs.choice(Field::KvType, CacheType::Fp8), 1) * m_job.users;
}

void Brief::addModel(const Model* model, Runtime runtime)
{
    const auto named = [&](std::string_view name) {
        return choiceOf(model, m_knowledge.catalogue.quantisation(name).value_or(nullptr).get(), runtime);
    };
    if (m_inputs.has(Field::Quant))
        return add(named(m_inputs.text(Field::Quant)), nullptr, runtime);
    if (hasOneQuantisation(model))
        return add(named(nativeQuantisation(*model, runtime)), nullptr, runtime);
    const auto* usual = named(rulesOf(runtime).usualQuantisation);
    if (!usual || m_inputs.has(Field::WeightsBytes) || m_inputs.has(Field::Bits))
        return add(usual, nullptr, runtime);

    const auto& ladder = m_shelf.ladder(runtime);
    const ModelChoice* tighter = nullptr;
    std::vector<const ModelChoice*> lossy;
    for (auto mix = std::ranges::find(ladder, usual->quantisation); mix != ladder.end(); ++mix) {
        const auto* smaller = choiceOf(model, mix->get(), runtime);
        if (!smaller || smaller == usual)
            continue;
        if (abilityOf(*smaller, m_inputs, *m_knowledge.ratings).loss > 0)
            lossy.push_back(smaller);
        else if (!tighter)
            tighter = smaller;
    }
    add(usual, tighter, runtime);
    // MLX rounds plainly, and in few bits loses far more than GGUF's mixes do.
    if (runtime == Runtime::Mlx && !m_inputs.has(Field::Runtime))
        return;
    for (const auto* choice : lossy)
        add(choice, nullptr, runtime);
}

void Brief::add(const ModelChoice* choice, const ModelChoice* tighter, Runtime runtime)
{
    for (const bool thinks : {false, true}) {
        if (!choice || (m_inputs.has(Field::Thinking) && m_inputs.isOn(Field::Thinking) != thinks))
            continue;
        Candidate candidate{.choice = choice, .tighter = tighter, .runtime = runtime, .thinks = thinks};
        const auto& ability = candidate.ability = abilityOf(*choice, settings(candidate, 0), *m_knowledge.ratings);
        const bool isFixed = m_inputs.isOn(Field::FixedModel);
        const bool isRatedSo = (ability.rating && ability.rating->thinks) == thinks;
        if (!isRatedSo && !(isFixed && m_inputs.has(Field::Thinking)))
            continue;
        const bool isWhole = ability.loss == 0 || m_inputs.has(Field::Quant) || m_isTyped;
        candidate.isEnough = isWhole && (isFixed || (ability.tier && ability.tier <= enoughTier(m_inputs)));
        candidate.mostTokensPerPass = mostTokensPerPass(candidate);
        candidate.leastCache = leastCache(candidate);
        m_candidates.push_back(candidate);
    }
}

const Inputs& Brief::settings(const Candidate& candidate, unsigned tweaks) const
{
    auto& known = m_settings[candidate.runtime][candidate.thinks ? 1 : 0][tweaks];
    if (known)
        return *known;
    known = std::make_unique<Inputs>(onlyGroups(m_inputs, {FieldGroup::Runtime, FieldGroup::Job}));
    known->set(Field::Runtime, candidate.runtime);
    if (candidate.thinks)
        known->set(Field::Thinking, Switch::On);
    if (m_inputs.isOn(Field::NeedsVision))
        known->set(Field::Vision, Switch::On);
    for (const Tweak tweak : allOf<Tweak>())
        if ((tweaks & bitOf(tweak)) != 0)
            apply(tweak, rulesOf(candidate.runtime), *known);
    return *known;
}

std::vector<Candidate> Brief::finerThan(const Candidate& candidate) const
{
    const auto* model = candidate.choice->preset.get();
    std::vector<Candidate> finer;
    if (candidate.ability.loss > 0 || m_inputs.has(Field::Quant) || m_isTyped || hasOneQuantisation(model))
        return finer;
    for (const auto& mix : m_shelf.ladder(candidate.runtime)) {
        const auto* choice = choiceOf(model, mix.get(), candidate.runtime);
        if (!choice || choice->model.storedBytes() < candidate.choice->model.storedBytes())
            continue;
        finer.push_back(candidate);
        finer.back().choice = choice;
        finer.back().tighter = nullptr;
    }
    return finer;
}

void Brief::keepFrom(Merit least)
{
    std::erase_if(m_candidates, [&](const Candidate& candidate) { return candidate.merit() < least; });
    for (auto& candidate : m_candidates)
        candidate.isEnough = true;
}

void Brief::name(const ModelChoice& choice, Inputs& inputs) const
{
    if (m_isTyped)
        inputs.overlay(onlyGroups(m_inputs, {FieldGroup::Model}));
    if (choice.preset)
        inputs.set(Field::Model, choice.preset->id);
    inputs.set(Field::Quant, choice.quantisation->name);
}

} // namespace tokenline
