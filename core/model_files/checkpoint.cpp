#include "core/model_files/checkpoint.h"

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/model_files/refusal.h"
#include "core/model_files/tensors.h"
#include "core/sizes/matrices.h"

#include <cmath>
#include <map>

namespace tokenline {
namespace {

constexpr double maxModules = 400'000;

/// Where checkpoints keep the text model, alone and within a multimodal one.
constexpr auto roots = nameList("model", "model.language_model", "language_model.model", "language_model", "backbone",
                                "language_model.backbone", "thinker.model");

std::string ownName(const Matrices& matrices, const ModuleNames& names)
{
    const auto usual = std::string(matrices.name) + '=';
    for (const auto pair : split(names.renamed, ' '))
        if (pair.starts_with(usual) || (matrices.block == Block::RoutedExperts && pair.starts_with("experts." + usual)))
            return std::string(pair.substr(pair.find('=') + 1));
    return std::string(matrices.name);
}

/// Some lists name a matrix as a runtime fuses it with its neighbours.
std::string fusedName(const Matrices& matrices)
{
    if (matrices.role == Role::FfnUp || matrices.role == Role::ExpertUp)
        return "gate_up_proj";
    if (matrices.block == Block::RecurrentInput)
        return "in_proj_qkvz";
    return contains(nameList("q_proj", "k_proj", "v_proj"), matrices.name) ? "qkv_proj" : std::string(matrices.name);
}

std::string_view moduleOf(Block block, const ModuleNames& names)
{
    switch (block) {
    case Block::Attention:
        return names.attention;
    case Block::RecurrentInput:
    case Block::RecurrentOutput:
        return names.mixer;
    case Block::Dense:
        return names.dense;
    case Block::SharedExperts:
        return names.shared;
    default:
        return names.experts;
    }
}

std::string dotted(std::vector<std::string> parts)
{
    std::erase(parts, "");
    return joined(parts, ".");
}

/// A list that picks matrices by names unknown here would else be passed over in silence.
bool namesUnknownModule(const std::string& pattern, const Family& family)
{
    const auto soundsLarge = [](std::string_view text) {
        return holdsAny(text, "att mlp moe ffn feed_forward mixer") && !holdsAny(text, "norm res hc");
    };
    if (family.has(OwnNames))
        return soundsLarge(pattern) || holdsAny(pattern, "proj fc dense layers .h. expert");
    const auto parts = split(pattern, '.');
    const auto list = std::ranges::find(parts, "layers");
    if (pattern.starts_with("re:") || parts.end() - list < 3)
        return false;
    const auto module = list[2].substr(0, list[2].find('*'));
    const auto root = joined({parts.begin(), list}, ".");
    const auto& names = family.names;
    const bool isKnownRoot = root.empty() || root.ends_with('*') || contains(roots, root);
    const bool isKnown =
        contains(std::array{names.attention, names.mixer, names.dense, names.experts, names.shared}, module);
    return soundsLarge(module) && !(isKnownRoot && isKnown);
}

class Sizer {
public:
    Sizer(const Config& config, const Scheme& scheme) : m_names(config.family().names), m_scheme(scheme)
    {
        const bool isFloat32 = config.value("torch_dtype") == "float32" || config.value("dtype") == "float32";
        m_plainBits = isFloat32 ? 32 : 16;
        // Trying only the roots that are named saves most of the matching.
        for (const auto root : roots) {
            const auto parts = split(root, '.');
            const auto telling = parts.back() == "model" ? parts.front() : parts.back();
            const auto mentionsIt = [&](const std::string& name) { return containsText(name, telling); };
            if (root == roots[0] || std::ranges::any_of(scheme.texts, mentionsIt))
                m_roots.emplace_back(root);
        }
        if (std::ranges::any_of(scheme.texts, [](const std::string& name) { return name.starts_with("layers."); }))
            m_roots.emplace_back();
    }

    void addLayer(const ModelShape& layer, std::size_t index)
    {
        double described = layer.lookupParams;
        for (const auto& matrices : matricesOf(layer)) {
            const bool isEach = matrices.block == Block::RoutedExperts && m_scheme.namesSingleExperts;
            const double copies = isEach ? layer.experts.count : 1;
            m_modules += copies;
            requireAtMost(m_modules, maxModules, "modules");
            for (int expert = 0; expert < copies; ++expert)
                add(matrices.group(), matrices.weights() / copies, matrices.inputWidth,
                    storageOf(matrices, index, expert));
            described += matrices.weights();
        }
        // What the shape does not describe is mostly small projections, stored as the mixer's others are.
        const double plain = unquantisedWeights(layer);
        const Matrices rest{layer.recurrent.count > 0 ? Block::RecurrentInput : Block::Attention, Role::Other, "other"};
        add(&WeightGroups::layers, plain, 0, {});
        add(&WeightGroups::layers, std::max(0.0, layer.params - described - plain), 0, storageOf(rest, index, 0));
    }

    void addEnds(const ModelShape& shape)
    {
        const auto tableCalled = [&](std::initializer_list<std::string> names) {
            std::vector<std::string> paths;
            for (const auto& root : m_roots)
                for (const auto& name : names)
                    paths.push_back(dotted({root, name}));
            return m_scheme.storageOf(Block::Embedding, paths);
        };
        const double weights = shape.hidden * shape.vocab;
        add(shape.tied ? &WeightGroups::output : &WeightGroups::lookup, weights, shape.hidden,
            tableCalled({"embed_tokens", "embeddings"}));
        add(&WeightGroups::lookup, shape.lookupParams, 0, tableCalled({"embed_tokens_per_layer"}));
        if (!shape.tied)
            add(&WeightGroups::output, weights, shape.hidden,
                m_scheme.storageOf(Block::Head, {"lm_head", "language_model.lm_head", "thinker.lm_head"}));
    }

    const WeightGroups& bytes() const { return m_bytes; }

    /// A mixed checkpoint is named after what most of its quantised weights are in.
    std::string name(double params) const
    {
        // If next to nothing is quantised, the config's targets are more likely misread than true.
        constexpr double leastShare = 0.1;
        const auto most = std::ranges::max_element(m_weights, {}, [](const auto& entry) { return entry.second; });
        if (most == m_weights.end() || most->second < leastShare * params)
            refuse(Refusal::Quantisation, {"quantization_config"});
        return most->first;
    }

private:
    Storage storageOf(const Matrices& matrices, std::size_t layer, int expert) const
    {
        const std::string module(moduleOf(matrices.block, m_names));
        const auto name = ownName(matrices, m_names);
        std::vector<std::string> own{name};
        std::vector<std::string> others{std::string(matrices.name), fusedName(matrices)};
        if (matrices.block == Block::RoutedExperts) {
            own = {dotted({"experts", std::to_string(expert), name})};
            // As Transformers 5 and MLX keep them, in one tensor.
            others = {dotted({"experts", fusedName(matrices)}), dotted({"experts", name}), name};
            for (const auto* stack : {"switch_mlp", "experts.switch_glu"})
                others.push_back(dotted({stack, std::string(matrices.name)}));
            if (m_scheme.namesSingleExperts)
                others.clear();
        }
        const auto inFull = [&](const std::vector<std::string>& endings) {
            std::vector<std::string> paths;
            for (const auto& root : m_roots)
                for (const auto& ending : endings)
                    paths.push_back(dotted({root, "layers", std::to_string(layer), module, ending}));
            return paths;
        };
        return m_scheme.storageOf(matrices.block, inFull(own), inFull(others));
    }

    void add(double WeightGroups::*group, double weights, double rowLength, const Storage& storage)
    {
        const bool isQuantised = !storage.name.empty() && std::fmod(rowLength, m_scheme.rowMultiple) == 0;
        m_bytes.*group += weights * (isQuantised ? storage.bits + storage.scaleBits : m_plainBits) / bitsPerByte;
        if (isQuantised && weights > 0)
            m_weights[storage.name] += weights;
    }

    ModuleNames m_names;
    const Scheme& m_scheme;
    double m_plainBits = 0;
    double m_modules = 0;
    std::vector<std::string> m_roots;
    WeightGroups m_bytes;
    std::map<std::string, double> m_weights;
};

} // namespace

void sizeCheckpoint(Model& model, const std::vector<ModelShape>& layers, const Config& config, const Scheme& scheme)
{
    // bitsandbytes passes over experts that are stored as one tensor, and a config does not say whether they are.
    if (scheme.usual.name.starts_with("BNB") && model.shape.experts.layers > 0)
        refuse(Refusal::Quantisation, {"bitsandbytes"});
    for (const auto& pattern : scheme.texts)
        if (!isOutsideTextModel(pattern, model.shape.layers) && namesUnknownModule(pattern, config.family()))
            refuse(Refusal::Quantisation, {pattern});
    Sizer sizer(config, scheme);
    for (std::size_t index = 0; index < layers.size(); ++index)
        sizer.addLayer(layers[index], index);
    sizer.addEnds(model.shape);
    model.fileBytes = sizer.bytes();
    model.fileQuant = sizer.name(model.shape.params);
    // mlx-lm drops the towers. The other formats' checkpoints keep them, at 16 bits.
    if (model.traits.vision && !model.fileQuant.starts_with("MLX")) {
        model.fileBytes.lookup += model.traits.projectorBytes;
        model.fileHoldsVision = true;
    }
}

double towerParams(const Json& file, double textHidden)
{
    double params = 0;
    for (const auto* wrapper : wrappersOf(file)) {
        for (const auto* key : {"vision_config", "audio_config"}) {
            const auto& tower = memberOf(*wrapper, key);
            const double width = numberIn(tower, {"embed_dim", "hidden_size", "vt_hidden_size", "d_model"}).value_or(0);
            const double depth =
                numberIn(tower, {"depth", "num_hidden_layers", "vt_num_hidden_layers", "encoder_layers"}).value_or(0);
            const double ffn = numberIn(tower, {"intermediate_size", "vt_intermediate_size"}).value_or(4 * width);
            if (!allWithin({width, depth, ffn}, 1, 1e6))
                continue;
            const auto type = memberOf(tower, "model_type").dump();
            const bool isGated = memberOf(tower, "hidden_act") == "silu" || holdsAny(type, "gemma4 pixtral qwen2_5");
            // Neighbouring patches are joined and go through two matrices to the text model's width.
            const double side = std::clamp(numberIn(tower, {"spatial_merge_size"}).value_or(1), 1.0, 8.0);
            const double merged = width * side * side;
            params += depth * width * (4 * width + (isGated ? 3 : 2) * ffn) + merged * (merged + textHidden);
        }
    }
    return params;
}

} // namespace tokenline
