#include "core/model_files/tensors.h"

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/catalogue/catalogue.h"

namespace tokenline {
namespace {

/// The keys of one architecture.
class Keys {
public:
    Keys(const Json& all, const std::string& architecture) : m_all(all), m_prefix(architecture + '.') {}

    bool has(const std::string& key) const { return m_all.contains(m_prefix + key); }
    bool isPerLayer(const std::string& key) const { return has(key) && m_all[m_prefix + key].is_array(); }

    /// Some keys hold one value for the model, and the same keys in other files one for each layer.
    double get(const std::string& key, double fallback = 0, std::size_t layer = 0) const
    {
        const auto found = m_all.find(m_prefix + key);
        if (found == m_all.end() || found->empty())
            return fallback;
        const Json& value = found->is_array() ? (*found)[layer % found->size()] : *found;
        return value.is_boolean() ? static_cast<double>(value.get<bool>()) : value.get<double>();
    }

private:
    const Json& m_all;
    std::string m_prefix;
};

struct LayerTensors {
    bool attends = false;
    bool recurs = false;
    bool hasIndex = false;
    bool hasExperts = false;
    double denseDown = 0; ///< The weights of that matrix, which give its width.
    double sharedDown = 0;
    double down = 0; ///< Of every feed-forward block, as are the next.
    double upAndGate = 0;

    void note(const Tensor& tensor)
    {
        const std::string_view name = tensor.name;
        attends |= containsText(name, ".attn_out");
        recurs |= holdsAny(name, ".ssm_ .shortconv. .time_mix");
        hasIndex |= containsText(name, ".indexer.");
        hasExperts |= containsText(name, "_exps");
        if (!name.ends_with(".weight") || containsText(name, "_inp"))
            return;
        if (containsText(name, ".ffn_down."))
            denseDown += tensor.weights;
        if (containsText(name, ".ffn_down_shexp."))
            sharedDown += tensor.weights;
        if (containsText(name, ".ffn_down"))
            down += tensor.weights;
        else if (holdsAny(name, ".ffn_up .ffn_gate"))
            upAndGate += tensor.weights;
    }
};

std::size_t layerOf(std::string_view name)
{
    const auto number = name.starts_with("blk.") ? parseQuantity(split(name, '.')[1], Unit::Count).value_or(-1) : -1;
    return number >= 0 && number < maxLayerCount ? static_cast<std::size_t>(number) : std::string::npos;
}

/// Sorts every tensor into its group, and notes what each layer is made of.
std::vector<LayerTensors> sortTensors(const std::vector<Tensor>& tensors, Model& model)
{
    auto& shape = model.shape;
    std::vector<LayerTensors> layers(static_cast<std::size_t>(shape.layers));
    shape.tied = std::ranges::find(tensors, "output.weight", &Tensor::name) == tensors.end();
    for (const auto& tensor : tensors) {
        const std::string_view name = tensor.name;
        const auto layer = layerOf(name);
        // Vision and audio towers, and layers past the last, which predict further tokens.
        const bool isUnused = name.starts_with("v.") || name.starts_with("mm.") || name.starts_with("a.") ||
                              name.starts_with("mtp.") || (layer != std::string::npos && layer >= layers.size());
        const bool isTable = name.starts_with("per_layer_token_embd") || name.starts_with("position_embd");
        auto group = &WeightGroups::layers;
        if (isUnused || isTable || (name == "token_embd.weight" && !shape.tied))
            group = &WeightGroups::lookup;
        else if (name == "token_embd.weight" || name == "output.weight")
            group = &WeightGroups::output;
        else if (containsText(name, "_exps"))
            group = &WeightGroups::experts;
        model.fileBytes.*group += tensor.bytes;
        (isUnused ? shape.unusedParams : shape.params) += tensor.weights;
        if (isTable)
            shape.lookupParams += tensor.weights;
        if (name == "token_embd.weight")
            shape.vocab = tensor.outerSize;
        if (layer < layers.size())
            layers[layer].note(tensor);
    }
    return layers;
}

void addAttentionLayer(OpenedModel& opened, const Keys& keys, std::size_t layer)
{
    auto& shape = opened.model.shape;
    const double heads = keys.get("attention.head_count", 0, layer);
    const double kvHeads = keys.get("attention.head_count_kv", heads, layer);
    if (!(heads > 0 && kvHeads > 0))
        return;
    const std::string pattern = "attention.sliding_window_pattern";
    const double interval =
        keys.isPerLayer(pattern) ? 0 : keys.get(pattern, fullAttentionInterval(opened.architecture));
    const bool slides =
        shape.window > 0 &&
        (keys.isPerLayer(pattern) ? keys.get(pattern, 0, layer) > 0
                                  : interval > 0 && std::fmod(static_cast<double>(layer + 1), interval) != 0);
    const auto length = [&](const std::string& key) {
        return keys.get(slides && keys.has(key + "_swa") ? key + "_swa" : key, shape.hidden / heads);
    };
    const bool sharesCache = static_cast<double>(layer) >= shape.layers - keys.get("attention.shared_kv_layers");
    addAlike(slides ? shape.sliding : shape.full, {.count = 1,
                                                   .sharingCache = sharesCache ? 1.0 : 0.0,
                                                   .heads = heads,
                                                   .kvHeads = kvHeads,
                                                   .headDim = length("attention.key_length"),
                                                   .valueDim = length("attention.value_length")});
}

void addFeedForward(ModelShape& shape, const LayerTensors& layer)
{
    if (layer.down > 0)
        shape.ffnMatrices = layer.upAndGate > layer.down ? 3 : 2;
    if (layer.denseDown > 0)
        addDenseLayer(shape, layer.denseDown / shape.hidden);
    if (layer.hasExperts)
        shape.experts.sharedFfn = layer.sharedDown / shape.hidden;
}

double stateBytesOf(const Keys& keys, double hidden)
{
    if (keys.has("shortconv.l_cache"))
        return recurrentStateBytes(hidden, 0, 0, keys.get("shortconv.l_cache"));
    const double kernel = keys.get("ssm.conv_kernel");
    if (const double headDim = keys.get("kda.head_dim"); headDim > 0) {
        const double heads = keys.get("attention.head_count");
        return recurrentStateBytes(heads * headDim, headDim, heads, kernel);
    }
    return recurrentStateBytes(keys.get("ssm.inner_size"), keys.get("ssm.state_size"), keys.get("ssm.group_count"),
                               kernel);
}

void describeLayers(OpenedModel& opened, const Keys& keys, const std::vector<LayerTensors>& layers)
{
    auto& shape = opened.model.shape;
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        if (layers[layer].attends)
            addAttentionLayer(opened, keys, layer);
        shape.recurrent.count += layers[layer].recurs ? 1 : 0;
        shape.experts.layers += layers[layer].hasExperts ? 1 : 0;
        shape.index.layers += layers[layer].hasIndex ? 1 : 0;
        addFeedForward(shape, layers[layer]);
    }
    if (shape.index.layers > 0)
        shape.index = {shape.index.layers, keys.get("attention.indexer.head_count"),
                       keys.get("attention.indexer.key_length"), keys.get("attention.indexer.top_k")};
    const double stateBytes = stateBytesOf(keys, shape.hidden);
    shape.recurrent.stateBytes = shape.recurrent.count * stateBytes;
    if (const double rank = keys.get("attention.kv_lora_rank"); rank > 0) {
        const double rope = keys.get("rope.dimension_count");
        shape.latent = {rank, rope,
                        std::max(0.0, keys.get("attention.key_length_mla", keys.get("attention.key_length")) - rope),
                        keys.get("attention.value_length_mla", keys.get("attention.value_length")),
                        keys.get("attention.q_lora_rank")};
        // Files from before llama.cpp had a latent cache lack this key, and it still runs them without one.
        if (!keys.has("attention.key_length_mla"))
            shape.latent.expandedIn = {FileFormat::Gguf};
    }
    if (shape.experts.layers > 0) {
        shape.experts.count = keys.get("expert_count");
        shape.experts.active = keys.get("expert_used_count");
        shape.experts.ffn = keys.get("expert_feed_forward_length", keys.get("feed_forward_length"));
        shape.experts.latentDim = keys.get("moe_latent_size");
        if (shape.experts.count < 1 || shape.experts.active < 1) {
            shape.experts.count = shape.experts.active = 1;
            opened.gaps.push_back(Gap::Experts);
        }
    }
    if (shape.full.count + shape.sliding.count + shape.recurrent.count == 0 ||
        (shape.recurrent.count > 0 && stateBytes <= 0))
        opened.gaps.push_back(Gap::Cache);
    if (shape.window > 0 && shape.window < shape.maxContext && shape.sliding.count == 0)
        opened.gaps.push_back(Gap::SlidingLayers);
}

std::string quantisationOf(const GgufHeader& header)
{
    // llama.cpp's llama_ftype, which is not the enumeration of tensor types.
    constexpr auto mixes = nameList("F32", "F16", "Q4_0", "Q4_1", "", "", "", "Q8_0", "Q5_0", "Q5_1", "Q2_K", "Q3_K_S",
                                    "Q3_K_M", "Q3_K_L", "Q4_K_S", "Q4_K_M", "Q5_K_S", "Q5_K_M", "Q6_K", "IQ2_XXS",
                                    "IQ2_XS", "Q2_K_S", "IQ3_XS", "IQ3_XXS", "IQ1_S", "IQ4_NL", "IQ3_S", "IQ3_M",
                                    "IQ2_S", "IQ2_M", "IQ4_XS", "IQ1_M", "BF16", "", "", "", "TQ1_0", "TQ2_0", "MXFP4");
    const double type = numberIn(header.keys, {"general.file_type"}).value_or(-1);
    if (type >= 0 && type < mixes.size() && !mixes[static_cast<std::size_t>(type)].empty())
        return std::string(mixes[static_cast<std::size_t>(type)]);
    const auto& largest = *std::ranges::max_element(
        header.tensors, {}, [](const Tensor& tensor) { return tensor.name.starts_with("blk.") ? tensor.bytes : 0; });
    return largest.type.empty() ? "Q4_K_M" : largest.type;
}

} // namespace

OpenedModel modelFrom(const GgufHeader& header)
{
    OpenedModel opened{.architecture = header.keys.value("general.architecture", ""), .tensors = header.tensors.size()};
    const Keys keys(header.keys, opened.architecture);
    auto& model = opened.model;
    auto& shape = model.shape;
    shape.layers = std::floor(keys.get("block_count") - keys.get("nextn_predict_layers"));
    model.traits.hasDraftHeads = keys.get("nextn_predict_layers") > 0;
    shape.hidden = keys.get("embedding_length");
    shape.maxContext = keys.get("context_length");
    shape.window = keys.get("attention.sliding_window", opened.architecture == "llama4" ? 8192 : 0);
    if (!(shape.layers >= 1 && shape.layers <= maxLayerCount) || header.tensors.empty())
        throw BadContent({Fault::Incomplete, opened.architecture, {}, {"block_count"}});
    if (!isKnownArchitecture(opened.architecture))
        opened.gaps.push_back(Gap::Architecture);

    const auto layers = sortTensors(header.tensors, model);
    if (shape.vocab < 1 || shape.hidden < 1)
        throw BadContent({Fault::Incomplete, opened.architecture, {}, {"token_embd.weight", "embedding_length"}});
    describeLayers(opened, keys, layers);
    if (opened.architecture.starts_with("gpt-oss") || opened.architecture == "gptoss")
        shape.experts.fixedType = "MXFP4";
    model.name = header.keys.value("general.name", opened.architecture);
    model.fileQuant = quantisationOf(header);
    require(model.fileBytes.read(0) >= 1 && model.fileBytes.total() < 1e15, "tensors");
    orThrow(validate(shape));
    return opened;
}

Result<OpenedModel> modelFromGguf(std::istream& file)
{
    return guarded([&] { return modelFrom(readGgufHeader(file)); });
}

Result<OpenedModel> modelFromOllamaShow(std::string_view json)
{
    return readJson(json, [](const Json& reply) {
        GgufHeader header{reply.at("model_info")};
        for (const auto& listed : reply.at("tensors")) {
            Tensor tensor{listed.at("name"), listed.at("type"), 1};
            for (const double size : listed.at("shape"))
                tensor.weights *= tensor.outerSize = std::abs(size);
            const auto* type = tensorTypeNamed(tensor.type);
            if (!type)
                throw BadContent({Fault::Unsupported, {}, tensor.type});
            tensor.bytes = tensor.weights / type->blockWeights * type->blockBytes;
            header.tensors.push_back(std::move(tensor));
        }
        return modelFrom(header);
    });
}

} // namespace tokenline
