#include "core/import/model_matcher.h"

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/import/test_names.h"

#include <cmath>

namespace tokenline {
namespace {

constexpr std::size_t firstLetters = 3;
constexpr std::size_t longestLabel = 200;
// How far a file's size, or a count of parameters in a name, may be from the preset's.
constexpr double leastShare = 0.6;
constexpr double mostShare = 1.6;

bool isNear(double ours, double theirs)
{
    return ours / theirs > leastShare && ours / theirs < mostShare;
}

/// "deepseek-r1:14b" is not DeepSeek R1, whatever its name starts with.
bool namesOtherSize(const std::string& label, const Model& model)
{
    const auto text = lowerCase(label) + ' ';
    std::string count;
    bool followsLetter = false;
    for (std::size_t i = 0; i + 1 < text.size(); ++i) {
        if (isDigit(text[i]) || (text[i] == '.' && !count.empty())) {
            count += text[i];
            continue;
        }
        if (text[i] != 'b' || count.empty() || followsLetter || isLetter(text[i + 1])) {
            count.clear();
            followsLetter = isLetter(text[i]);
            continue;
        }
        count += 'b';
        return !containsText(model.id, count) &&
               !isNear(model.shape.params, parseQuantity(count, Unit::Billions).value_or(0) * billion);
    }
    return false;
}

/// Small models are many, so their counts can agree by chance: the family must be named too.
bool isLikelySame(const Model& model, const ImportedRun& run)
{
    return run.params > 3e9 || looseKey(model.id).starts_with(looseKey(run.stated->modelType).substr(0, 4));
}

/// llama.cpp prints parameters to two decimals of a billion, which tells shapes apart.
double paramsMiss(const Model& model, double params)
{
    const auto& shape = model.shape;
    const double rounding = params < 1e9 ? 1e4 : 6e6;
    return std::min(std::abs(shape.params - params), std::abs(shape.params + shape.unusedParams - params)) / rounding;
}

} // namespace

bool soundsLikeExperts(const std::string& name)
{
    const auto text = lowerCase(name) + ' ';
    for (std::size_t i = 1; i + 2 < text.size(); ++i) {
        const bool namesActive = text[i] == 'a' && !isLetter(text[i - 1]) && !isDigit(text[i - 1]);
        const bool namesCount = text[i] == 'x' && (isDigit(text[i - 1]) || text[i - 1] == 'b');
        if ((namesActive || namesCount) && isDigit(text[i + 1]) &&
            contains(std::string_view("be"), text[text.find_first_not_of("0123456789.", i + 1)]))
            return true;
    }
    const auto key = looseKey(name);
    return std::ranges::any_of(nameList("moe", "mixtral", "gptoss", "deepseek2", "llama4scout", "llama4maverick",
                                        "qwen3next", "minimax", "kimik"),
                               [&](std::string_view family) { return containsText(key, family); });
}

ModelMatcher::ModelMatcher(const Catalogue& catalogue) : m_catalogue(catalogue)
{
    for (const auto& model : catalogue.models()) {
        const auto key = looseKey(model->id);
        m_byFirstLetters.emplace(key.substr(0, firstLetters), std::pair(key, model));
    }
    for (const auto& mix : catalogue.quantisations())
        m_mixes[mix->name] = mix;
}

ModelPtr ModelMatcher::modelOf(const ImportedRun& run)
{
    const auto& type = run.stated->modelType;
    // llama-bench's own guess at a model, such as "qwen3 8B", stands for every model of that shape.
    auto named = run.label == type ? nullptr : byName(run.label);
    if (type.empty() || run.params == 0)
        return named && (run.params == 0 || isNear(named->shape.params, run.params)) ? named : nullptr;
    if (named && paramsMiss(*named, run.params) < 1)
        return named;
    const auto [known, isNew] = m_byParams.try_emplace({run.params, type});
    if (isNew)
        known->second = byParams(run);
    return known->second;
}

ModelPtr ModelMatcher::byParams(const ImportedRun& run) const
{
    const bool hasExperts = soundsLikeExperts(run.stated->modelType);
    ModelPtr best;
    double leastMiss = 1;
    for (const auto& model : m_catalogue.models()) {
        const double miss = paramsMiss(*model, run.params);
        if (miss < leastMiss && (!hasExperts || model->shape.experts.layers > 0) && model->shape.layers > 0 &&
            isLikelySame(*model, run)) {
            leastMiss = miss;
            best = model;
        }
    }
    return best;
}

/// The longest id in the label.
ModelPtr ModelMatcher::byName(const std::string& label) const
{
    const auto text = looseKey(std::string_view(label).substr(0, longestLabel));
    std::size_t longest = 0;
    ModelPtr best;
    for (std::string_view rest = text; rest.size() >= firstLetters; rest.remove_prefix(1)) {
        if (!isLetter(rest[0]))
            continue;
        const auto [first, last] = m_byFirstLetters.equal_range(rest.substr(0, firstLetters));
        for (auto entry = first; entry != last; ++entry) {
            const auto& [key, model] = entry->second;
            // "glm-5" is not "GLM-5.9".
            const bool isCutShort = isDigit(key.back()) && rest.size() > key.size() && isDigit(rest[key.size()]) &&
                                    containsText(lowerCase(label), key.back() + std::string(".") + rest[key.size()]);
            if (rest.starts_with(key) && key.size() > longest && !isCutShort) {
                longest = key.size();
                best = model;
            }
        }
    }
    return best && !namesOtherSize(label, *best) ? best : nullptr;
}

QuantisationPtr ModelMatcher::quantisationOf(const ImportedRun& run) const
{
    const auto& stated = *run.stated;
    for (const std::string_view text : {stated[Meaning::Quant], std::string_view(run.label), {stated.modelType}}) {
        auto name = quantIn(text);
        if (name.empty())
            continue;
        if (name.ends_with("BIT") && isDigit(name[0]) &&
            containsText(lowerCase(run.label + std::string(text) + std::string(stated[Meaning::Runtime])), "mlx"))
            name.insert(0, "MLX-");
        const auto found = m_mixes.find(name);
        return found == m_mixes.end() ? nullptr : found->second;
    }
    return nullptr;
}

const ModelProfile& ModelMatcher::profileIn(const ModelPtr& model, const QuantisationPtr& mix)
{
    const auto [known, isNew] = m_profiles.try_emplace({model, mix});
    if (isNew)
        known->second = tokenline::profileOf(*model, *mix);
    return known->second;
}

const ModelProfile* ModelMatcher::profileOf(const ModelPtr& model, double weightsBytes, const QuantisationPtr& named)
{
    if (weightsBytes == 0)
        return named ? &profileIn(model, named) : nullptr;
    const auto [known, isNew] = m_nearest.try_emplace({model, roundedToDigits(weightsBytes, 3)});
    if (!isNew)
        return known->second;
    // The mix whose size is nearest has the right proportions, even where its name is not given.
    const auto miss = [&](const ModelProfile& profile) { return std::abs(profile.storedBytes().value - weightsBytes); };
    const ModelProfile* nearest = nullptr;
    for (const auto& mix : m_catalogue.quantisations()) {
        const bool isLikely =
            mix->common || mix->name == "MXFP4" || mix->name == "Q4_0" || mix->name == model->fileQuant;
        if (isLikely && mix->format <= FileFormat::Gguf && (!nearest || miss(profileIn(model, mix)) < miss(*nearest)))
            nearest = &profileIn(model, mix);
    }
    if (nearest && isNear(nearest->storedBytes().value, weightsBytes))
        known->second = nearest;
    return known->second;
}

} // namespace tokenline
