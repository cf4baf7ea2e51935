#include "core/model_files/tensors.h"

#include "core/base/text.h"
#include "core/catalogue/catalogue.h"
#include "core/sizes/weights.h"

#include <cmath>

namespace tokenline {
namespace {

/// The text model's settings. transformers leaves out of the file whatever equals its class's default.
class Config {
public:
    explicit Config(const Json& file)
        : m_keys(file.value("text_config", file)), m_type(m_keys.value("model_type", file.value("model_type", "")))
    {
        const bool isGemma = m_type.starts_with("gemma");
        m_keys.emplace("tie_word_embeddings",
                       file.value("tie_word_embeddings", isGemma || m_type.starts_with("lfm2") ||
                                                             m_type.starts_with("cohere") || m_type == "smollm3"));
        if (m_type.starts_with("gemma3"))
            for (const auto& [key, value] : {std::pair("vocab_size", 262208),
                                             {"max_position_embeddings", 131072},
                                             {"head_dim", 256},
                                             {"num_attention_heads", 8},
                                             {"num_key_value_heads", 4},
                                             {"sliding_window", 4096}})
                m_keys.emplace(key, value);
    }

    const std::string& type() const { return m_type; }
    double get(std::initializer_list<std::string> keys, double fallback = 0) const
    {
        return numberIn(m_keys, keys).value_or(fallback);
    }
    bool isOn(const std::string& key, bool fallback = false) const
    {
        return m_keys.value(key, Json()).is_boolean() ? m_keys[key].get<bool>() : fallback;
    }
    Json value(const std::string& key) const { return m_keys.value(key, Json()); }

private:
    Json m_keys;
    std::string m_type;
};

/// A letter for each layer: Full, Sliding, Recurrent, or in Nemotron's one-block layers Expert and Dense.
std::string layerKinds(const Config& config, std::size_t layers)
{
    std::string kinds(layers, 'F');
    const auto listed = config.value("layer_types");
    const auto pattern = config.value("hybrid_override_pattern");
    const auto attending = config.value("full_attn_idxs");
    const double linearInterval = config.get({"full_attention_interval"});
    const double slidingInterval = config.isOn("use_sliding_window", true)
                                       ? config.get({"sliding_window_pattern"}, fullAttentionInterval(config.type()))
                                       : 0;
    for (std::size_t layer = 0; layer < layers; ++layer) {
        const auto isBetweenFull = [&](double interval) {
            return interval > 0 && std::fmod(static_cast<double>(layer + 1), interval) != 0;
        };
        char& kind = kinds[layer];
        if (listed.is_array() && layer < listed.size()) {
            const auto name = listed[layer].get<std::string>();
            kind = name == "full_attention" || name == "attention"              ? 'F'
                   : name.starts_with("sliding") || name.starts_with("chunked") ? 'S'
                                                                                : 'R';
        } else if (pattern.is_string() && layer < pattern.get_ref<const std::string&>().size()) {
            const char letter = pattern.get_ref<const std::string&>()[layer];
            kind = letter == 'M' ? 'R' : letter == '*' ? 'F' : letter == 'E' ? 'E' : 'D';
        } else if (attending.is_array() ? !contains(attending, layer) : isBetweenFull(linearInterval)) {
            kind = 'R';
        } else if (isBetweenFull(slidingInterval)) {
            kind = 'S';
        }
    }
    return kinds;
}

void addAttention(ModelShape& shape, const Config& config, const std::string& kinds)
{
    const double heads = config.get({"num_attention_heads", "n_head"});
    const double kvHeads = config.get({"num_key_value_heads"}, config.isOn("multi_query") ? 1 : heads);
    const double headDim = config.get({"head_dim"}, heads > 0 ? shape.hidden / heads : 0);
    const auto sharing = std::string_view(kinds).substr(
        kinds.size() - static_cast<std::size_t>(std::clamp(config.get({"num_kv_shared_layers"}), 0.0, shape.layers)));
    const auto layersOf = [&](char kind) {
        return heads > 0
                   ? AttentionLayers{static_cast<double>(std::ranges::count(kinds, kind)),
                                     static_cast<double>(std::ranges::count(sharing, kind)), heads, kvHeads, headDim}
                   : AttentionLayers();
    };
    shape.full = layersOf('F');
    shape.full.kvHeads = config.get({"num_global_key_value_heads"}, shape.full.kvHeads);
    shape.full.headDim = config.get({"global_head_dim"}, shape.full.headDim);
    shape.full.valueIsKey = config.isOn("attention_k_eq_v");
    if (contains(kinds, 'S')) {
        shape.sliding = layersOf('S');
        shape.window = config.get({"attention_chunk_size", "sliding_window"});
    }
    shape.outputGate = config.isOn("attn_output_gate", config.type() == "qwen3_next");
    shape.fusedQkv = config.type() == "phi3";
    if (const double rank = config.get({"kv_lora_rank"}); rank > 0)
        shape.latent = {rank, config.get({"qk_rope_head_dim"}), config.get({"qk_nope_head_dim"}),
                        config.get({"v_head_dim"}), config.get({"q_lora_rank"})};
}

void addRecurrent(ModelShape& shape, const Config& config, const std::string& kinds)
{
    const auto count = static_cast<double>(std::ranges::count(kinds, 'R'));
    if (count == 0)
        return;
    if (const double valueHeads = config.get({"linear_num_value_heads"}); valueHeads > 0) {
        const double keyHeads = config.get({"linear_num_key_heads"});
        const double keyDim = config.get({"linear_key_head_dim"});
        const double inner = valueHeads * config.get({"linear_value_head_dim"});
        shape.recurrent = {count,
                           count * recurrentStateBytes(inner, keyDim, keyHeads, config.get({"linear_conv_kernel_dim"})),
                           2 * keyHeads * keyDim + inner, inner + 2 * valueHeads, inner};
    } else if (const double heads = config.get({"mamba_num_heads", "mamba_n_heads"}); heads > 0) {
        const double inner = heads * config.get({"mamba_head_dim", "mamba_d_head"});
        const double state = config.get({"ssm_state_size", "mamba_d_state"});
        const double groups = config.get({"n_groups", "mamba_n_groups"});
        shape.recurrent = {
            count, count * recurrentStateBytes(inner, state, groups, config.get({"conv_kernel", "mamba_d_conv"})), 0,
            2 * inner + 2 * groups * state + heads, inner};
    } else {
        shape.recurrent = {count, count * 4 * (config.get({"conv_L_cache"}, 1) - 1) * shape.hidden, 0, 3 * shape.hidden,
                           shape.hidden};
    }
}

void addFeedForward(ModelShape& shape, const Config& config, const std::string& kinds)
{
    const bool hasOneBlockLayers = config.value("hybrid_override_pattern").is_string();
    const double width = config.get({"intermediate_size", "block_ff_dim"});
    auto& experts = shape.experts;
    shape.ffnMatrices = hasOneBlockLayers ? 2 : 3;
    experts.count = config.get({"num_local_experts", "n_routed_experts", "num_experts"});
    if (experts.count > 1) {
        experts.active = config.get({"num_experts_per_tok", "top_k_experts", "experts_per_token"});
        experts.ffn = config.get({"moe_intermediate_size"}, width);
        const double alwaysOn = config.isOn("enable_moe_block") || config.type().starts_with("llama4")
                                    ? width
                                    : config.get({"n_shared_experts"}) * experts.ffn;
        experts.sharedFfn = config.get(
            {"shared_expert_intermediate_size", "moe_shared_expert_intermediate_size", "shared_intermediate_size"},
            alwaysOn);
        experts.latentDim = config.get({"moe_latent_size"});
        const double denseFirst = config.get({"first_k_dense_replace", "num_dense_layers"}) +
                                  static_cast<double>(config.value("mlp_only_layers").size());
        const double step =
            std::max(1.0, config.get({"decoder_sparse_step", "moe_layer_freq", "interleave_moe_layer_step"}));
        experts.layers = hasOneBlockLayers ? static_cast<double>(std::ranges::count(kinds, 'E'))
                                           : std::floor((shape.layers - denseFirst) / step);
        if (config.type() == "gpt_oss")
            experts.fixedType = "MXFP4";
    } else {
        experts = {};
    }
    shape.ffnLayers =
        hasOneBlockLayers ? static_cast<double>(std::ranges::count(kinds, 'D')) : shape.layers - experts.layers;
    shape.ffn = shape.ffnLayers > 0 ? config.get({"intermediate_size_mlp"}, width) : 0;
}

} // namespace

OpenedModel modelFromConfigJson(const Json& file)
{
    if (!file.is_object())
        throw BadContent({Fault::NotAModel});
    const Config config(file);
    OpenedModel opened{.model = {.name = config.type()}, .architecture = config.type(), .gaps = {Gap::ExactBytes}};
    auto& shape = opened.model.shape;
    shape = {.params = 1,
             .layers = std::floor(config.get({"num_hidden_layers", "n_layer"})),
             .hidden = config.get({"hidden_size", "n_embd"}),
             .vocab = config.get({"vocab_size"}),
             .maxContext = config.get({"max_position_embeddings", "n_positions"}),
             .tied = config.isOn("tie_word_embeddings")};
    Error missing{Fault::Incomplete, config.type()};
    for (const auto& [key, value] :
         {std::pair("num_hidden_layers", shape.layers),
          {"hidden_size", shape.hidden},
          {"vocab_size", shape.vocab},
          {"intermediate_size", config.get({"intermediate_size", "moe_intermediate_size", "block_ff_dim"})}})
        if (value < 1)
            missing.related.emplace_back(key);
    if (!missing.related.empty())
        throw BadContent(missing);
    requireAtMost(shape.layers, maxLayerCount, "num_hidden_layers");

    const auto kinds = layerKinds(config, static_cast<std::size_t>(shape.layers));
    addAttention(shape, config, kinds);
    addRecurrent(shape, config, kinds);
    addFeedForward(shape, config, kinds);
    shape.lookupParams =
        config.get({"hidden_size_per_layer_input"}) * config.get({"vocab_size_per_layer_input"}) * shape.layers;
    if (shape.experts.layers > 0 && shape.experts.active < 1) {
        shape.experts.active = shape.experts.count;
        opened.gaps.push_back(Gap::Experts);
    }
    if (!isKnownArchitecture(config.type()))
        opened.gaps.push_back(Gap::Architecture);
    if (shape.full.count + shape.sliding.count == 0 || (shape.recurrent.count > 0 && shape.recurrent.stateBytes == 0))
        opened.gaps.push_back(Gap::Cache);
    orThrow(validate(shape));
    shape.params = countedParams(shape);
    orThrow(validate(shape));
    return opened;
}

Result<OpenedModel> modelFromConfig(std::string_view json)
{
    return readJson(json, modelFromConfigJson);
}

} // namespace tokenline
