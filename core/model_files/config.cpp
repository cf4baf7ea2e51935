#include "core/model_files/checkpoint.h"
#include "core/model_files/config_layers.h"
#include "core/model_files/refusal.h"
#include "core/model_files/tensors.h"

#include "core/catalogue/model_checks.h"
#include "core/sizes/matrices.h"

namespace tokenline {
namespace {

std::size_t layerCount(const Config& config)
{
    // Nemotron's list of layers is its count.
    const auto& pattern = config.value("hybrid_override_pattern");
    const auto listed = pattern.is_string() ? pattern.get<std::string>().size() : config.value("layer_types").size();
    const bool isListed = config.has(OneBlockLayers) && listed > 0;
    std::vector<std::string> missing;
    if (!isListed && !config.isSet("num_hidden_layers"))
        missing.emplace_back("num_hidden_layers");
    for (const auto* key : {"hidden_size", "vocab_size"})
        if (!config.isSet(key))
            missing.emplace_back(key);
    if (!missing.empty())
        refuse(Refusal::MissingKeys, missing);
    const double count = isListed ? static_cast<double>(listed) : config.needed("num_hidden_layers");
    requireAtMost(count, maxLayerCount, "num_hidden_layers");
    if (config.number("num_hidden_layers", count) != count)
        refuse(Refusal::Setting, {"num_hidden_layers"});
    return static_cast<std::size_t>(count);
}

void addExperts(Experts& all, const Experts& layer)
{
    const double layers = all.layers + 1;
    const double active = all.active + (layer.active - all.active) / layers;
    if (all.layers > 0 && (all.count != layer.count || all.ffn != layer.ffn))
        refuse(Refusal::Setting, {"num_experts", "moe_intermediate_size"});
    all = layer;
    all.layers = layers;
    all.active = active;
}

void addCompressed(std::vector<CompressedLayers>& all, const CompressedLayers& layer)
{
    const auto alike = std::ranges::find(all, layer.ratio, &CompressedLayers::ratio);
    if (alike == all.end())
        all.push_back(layer);
    else
        alike->count += layer.count;
}

void addLayer(ModelShape& shape, const ModelShape& layer)
{
    ++shape.layers;
    shape.params += layer.params;
    shape.lookupParams += layer.lookupParams;
    shape.window = std::max(shape.window, layer.window);
    shape.ffnMatrices = layer.ffnMatrices;
    shape.outputGate = layer.outputGate;
    shape.fusedQkv = layer.fusedQkv;
    addAlike(shape.full, layer.full);
    addAlike(shape.sliding, layer.sliding);
    if (layer.latent.rank > 0)
        shape.latent = layer.latent;
    for (const auto& compressed : layer.compressed)
        addCompressed(shape.compressed, compressed);
    if (layer.index.layers > 0)
        shape.index = {shape.index.layers + 1, layer.index.heads, layer.index.dim, layer.index.selected,
                       layer.index.ratio};
    if (const auto& mixer = layer.recurrent; mixer.count > 0)
        shape.recurrent = {shape.recurrent.count + 1, shape.recurrent.stateBytes + mixer.stateBytes, mixer.qkvWidth,
                           mixer.inputWidth, mixer.innerWidth};
    if (layer.experts.layers > 0)
        addExperts(shape.experts, layer.experts);
    if (layer.ffnLayers > 0)
        addDenseLayer(shape, layer.ffn);
}

/// The embedding, the output matrix and the position table.
ModelShape endsOf(const Config& config)
{
    ModelShape shape{.hidden = config.needed("hidden_size"),
                     .vocab = config.needed("vocab_size"),
                     .maxContext = config.number("max_position_embeddings"),
                     .tied = config.isOn("tie_word_embeddings", config.has(Tied)) && !config.has(NeverTied)};
    if (config.has(LearnedPositions))
        shape.lookupParams = config.needed("max_position_embeddings") * shape.hidden;
    // Gemma 3n projects into and out of each of its further residual streams.
    shape.params = countedParams(shape) + 2 * (config.number("altup_num_inputs", 1) - 1) * shape.hidden * shape.hidden;
    return shape;
}

} // namespace

DescribedModel modelDescribedBy(const Json& file, const Config& config)
{
    std::vector<ModelShape> layers;
    OpenedModel opened{.model = {.name = config.type()}, .architecture = config.type()};
    auto& shape = opened.model.shape;
    const std::size_t count = layerCount(config);
    shape = endsOf(config);
    for (std::size_t index = 0; index < count; ++index) {
        layers.push_back(layerFrom(config, index, count));
        addLayer(shape, layers.back());
    }
    auto& experts = shape.experts;
    if (experts.layers > 0 && experts.active == 0) {
        experts.active = experts.count;
        opened.gaps.push_back(Gap::Experts);
    }
    if (config.type() == "gpt_oss")
        experts.fixedType = "MXFP4";
    if (config.value("expert_dtype") == "fp4")
        experts.nativeType = "MXFP4";
    orThrow(validate(shape));

    auto& traits = opened.model.traits;
    traits.projectorBytes = 2 * towerParams(file, shape.hidden);
    traits.vision = traits.projectorBytes > 0;
    for (const auto* key : {"num_nextn_predict_layers", "mtp_num_hidden_layers", "num_mtp_modules"})
        if (const auto& heads = config.value(key); heads.is_number() && heads.get<double>() > 0)
            traits.hasDraftHeads = true;
    return {std::move(opened), std::move(layers)};
}

OpenedModel modelFromConfigJson(const Json& file)
{
    const Config config(file);
    config.requireUnderstood();
    auto [opened, layers] = modelDescribedBy(file, config);
    if (const auto scheme = schemeOf(file)) {
        sizeCheckpoint(opened.model, layers, config, *scheme);
        opened.gaps.push_back(Gap::QuantisedBytes);
        if (hasNoRuntime(opened.model.fileQuant))
            opened.gaps.push_back(Gap::Runtime);
    } else {
        opened.gaps.push_back(Gap::ExactBytes);
    }
    orThrow(validateFigures(opened.model));
    return opened;
}

Result<OpenedModel> modelFromConfig(std::string_view json)
{
    return readJson(json, modelFromConfigJson);
}

} // namespace tokenline
