#include "core/catalogue/model_checks.h"

#include "core/base/numbers.h"
#include "core/base/units.h"
#include "core/catalogue/model_json.h"

namespace tokenline {
namespace {

constexpr double maxLayers = 2000;
constexpr double maxWidth = 1e8;
constexpr double maxAmount = 1e15;

bool isSound(const AttentionLayers& layers)
{
    return allWithin({layers.count}, 0, maxLayers) && allWithin({layers.sharingCache}, 0, layers.count) &&
           allWithin({layers.heads, layers.kvHeads, layers.headDim}, layers.count > 0 ? 0.01 : 0, maxWidth) &&
           allWithin({layers.valueDim}, 0, maxWidth);
}

bool isSound(const CompressedLayers& layers)
{
    return allWithin({layers.count}, 0, maxLayers) && allWithin({layers.ratio}, 1, maxWidth);
}

bool isSound(const SparseIndex& index)
{
    return isSound(CompressedLayers{index.layers, index.ratio}) &&
           allWithin({index.heads, index.dim, index.selected}, 0, maxWidth);
}

bool isBlankOrType(const std::string& name)
{
    return name.empty() || tensorTypeNamed(name);
}

bool areSound(const std::vector<MixRule>& rules)
{
    return std::ranges::all_of(rules, [](const MixRule& rule) { return tensorTypeNamed(rule.type) != nullptr; });
}

} // namespace

Result<void> validate(const ModelShape& s)
{
    if (s.layers > maxLayers)
        return fail({.fault = Fault::TooLarge, .subject = "layers", .high = maxLayers});
    const bool sound =
        allWithin({s.params}, 1, maxAmount) && allWithin({s.layers}, 1, maxLayers) &&
        allWithin({s.hidden, s.vocab}, 1, maxWidth) &&
        allWithin({s.ffnLayers, s.experts.layers, s.recurrent.count}, 0, s.layers) &&
        allWithin({s.ffnMatrices}, 2, 3) && isSound(s.full) && isSound(s.sliding) &&
        allWithin({s.ffn, s.window, s.latent.rank, s.latent.ropeDim, s.latent.nopeDim, s.latent.valueDim,
                   s.latent.queryRank, s.latent.outputGroups, s.latent.outputRank, s.experts.count, s.experts.ffn,
                   s.experts.sharedFfn, s.experts.latentDim, s.recurrent.qkvWidth, s.recurrent.inputWidth,
                   s.recurrent.innerWidth},
                  0, maxWidth) &&
        allWithin({s.experts.active}, s.experts.layers > 0 ? 1 : 0, s.experts.count) &&
        allWithin({s.maxContext, s.recurrent.stateBytes, s.lookupParams, s.unusedParams}, 0, maxAmount) &&
        isBlankOrType(s.experts.fixedType) && isBlankOrType(s.experts.nativeType) && isSound(s.index) &&
        std::ranges::all_of(s.compressed, [](const CompressedLayers& layers) { return isSound(layers); });
    return sound ? Result<void>() : fail({Fault::Damaged, "shape"});
}

Result<void> validateFigures(const Model& model)
{
    const auto& bytes = model.fileBytes;
    const auto& typed = model.typed;
    const bool isTyped = model.shape == ModelShape() && typed.params > 0;
    if (auto shape = validate(model.shape); !shape && !isTyped) {
        shape.error().text = model.id;
        return shape;
    }
    const bool sound = allWithin({typed.params, typed.activeParams, typed.bits, bytes.lookup, bytes.output,
                                  bytes.layers, bytes.experts, model.traits.projectorBytes},
                                 0, maxAmount) &&
                       (bytes.total() == 0 || bytes.read(0) >= 1) &&
                       std::ranges::all_of(model.recipes, [](const auto& recipe) { return areSound(recipe.second); });
    return sound ? Result<void>() : fail({Fault::Damaged, "models", model.id});
}

Result<void> validate(const Model& model)
{
    return model.id.empty() ? fail({Fault::Damaged, "models"}) : validateFigures(model);
}

bool isSound(const Quantisation& mix)
{
    return !mix.name.empty() &&
           (mix.base.empty() ? allWithin({mix.bits}, 1, 64) : tensorTypeNamed(mix.base) != nullptr) &&
           areSound(mix.rules);
}

void addDynamicMixes(std::vector<std::shared_ptr<const Quantisation>>& mixes, const Json& dynamic)
{
    std::vector<std::pair<double, std::vector<MixRule>>> tiers;
    for (const auto& tier : dynamic)
        tiers.emplace_back(tier.at("upToBits"), tier.at("rules"));

    const auto stock = mixes;
    const auto isStock = [&](const std::string& name) {
        return std::ranges::any_of(stock, [&](const auto& mix) { return mix->name == name; });
    };
    for (const auto& mix : stock) {
        const auto* base = tensorTypeNamed(mix->base);
        if (!base)
            continue;
        Quantisation derived = *mix;
        derived.format = FileFormat::Gguf;
        derived.holdsVision = false;
        derived.common = false;
        derived.approximate = true;
        const auto tier =
            std::ranges::find_if(tiers, [&](const auto& t) { return base->bytesPerWeight() * bitsPerByte <= t.first; });
        if (tier != tiers.end())
            derived.rules.insert(derived.rules.end(), tier->second.begin(), tier->second.end());
        const auto addAs = [&](const std::string& name) {
            derived.name = "UD-" + name;
            mixes.push_back(std::make_shared<const Quantisation>(derived));
        };
        addAs(mix->name);
        // UD-Q4_K_XL is the step above Q4_K_M, not above plain Q4_K; UD-Q8_K_XL is built on Q8_0.
        if (mix->name.ends_with("_K_M"))
            addAs(mix->base + "_XL");
        if (mix->name == "Q8_0")
            addAs("Q8_K_XL");
        if (mix->name != "Q8_K" && !isStock(mix->name + "_M"))
            addAs(mix->name + "_XL");
    }
}

} // namespace tokenline
