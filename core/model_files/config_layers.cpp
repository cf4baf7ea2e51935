#include "core/model_files/config_layers.h"

#include "core/base/text.h"
#include "core/model_files/refusal.h"
#include "core/model_files/tensors.h"
#include "core/sizes/matrices.h"

#include <cmath>
#include <map>

namespace tokenline {
namespace {

/// The last two are for layers of one block.
enum class Kind { Full, Sliding, Recurrent, Dense, Experts };

Kind kindNamed(const Json& name, const std::string& key)
{
    using enum Kind;
    static const std::map<std::string, Kind> kinds{{"full_attention", Full},
                                                   {"attention", Full},
                                                   {"deepseek_sparse_attention", Full},
                                                   {"*", Full},
                                                   {"sliding_attention", Sliding},
                                                   {"chunked_attention", Sliding},
                                                   {"compressed_sparse_attention", Sliding},
                                                   {"heavily_compressed_attention", Sliding},
                                                   {"linear_attention", Recurrent},
                                                   {"mamba", Recurrent},
                                                   {"conv", Recurrent},
                                                   {"M", Recurrent},
                                                   {"mlp", Dense},
                                                   {"dense", Dense},
                                                   {"-", Dense},
                                                   {"moe", Experts},
                                                   {"sparse", Experts},
                                                   {"hash_moe", Experts},
                                                   {"E", Experts}};
    const auto found = name.is_string() ? kinds.find(name.get<std::string>()) : kinds.end();
    if (found == kinds.end())
        refuse(Refusal::Setting, {key});
    return found->second;
}

class LayerReader {
public:
    LayerReader(const Config& config, std::size_t index, std::size_t layers)
        : m_config(config), m_index(index), m_layers(layers)
    {
    }

    ModelShape read()
    {
        m_layer = {.layers = 1,
                   .hidden = m_config.needed("hidden_size"),
                   .ffnMatrices = m_config.has(PlainFfn) ? 2.0 : 3.0,
                   .outputGate = m_config.has(OutputGate) || m_config.isOn("mla_use_output_gate"),
                   .fusedQkv = m_config.has(FusedQkv)};
        const Kind kind = this->kind();
        const bool isFeedForward = kind == Kind::Dense || kind == Kind::Experts;
        if (isFeedForward && !m_config.has(OneBlockLayers))
            refuse(Refusal::Setting, {"layer_types"});
        if (kind == Kind::Full || kind == Kind::Sliding)
            addAttention(kind == Kind::Sliding);
        if (kind == Kind::Recurrent || m_config.has(MixerBesideAttention))
            addMixer(m_layer, m_config);
        const bool followsMixer = !m_config.has(OneBlockLayers) && !m_config.has(MixersOnly);
        if (kind == Kind::Experts || (followsMixer && hasExperts()))
            addExperts();
        else if (kind == Kind::Dense || followsMixer)
            addDense();
        addSidePaths();
        m_layer.params += countedParams(m_layer);
        return m_layer;
    }

private:
    double number(const std::string& key, double fallback = 0) const
    {
        return m_config.numberAt(key, m_index, fallback);
    }
    double needed(const std::string& key) const { return m_config.neededAt(key, m_index); }
    double position() const { return static_cast<double>(m_index); }
    bool isEvery(double period, double offset) const { return std::fmod(position(), period) == offset; }
    bool isLastOfEvery(double period) const { return period <= 1 || isEvery(period, period - 1); }
    bool sharesCache() const { return static_cast<double>(m_layers - m_index) <= number("num_kv_shared_layers"); }

    Kind kind() const
    {
        if (m_config.has(MixersOnly))
            return Kind::Recurrent;
        // Gemma 4 ends on a full layer, whatever its list says.
        if (m_config.isSet("global_head_dim") && m_index + 1 == m_layers)
            return Kind::Full;
        if (m_config.isSet("layer_types"))
            return kindNamed(m_config.valueAt("layer_types", m_index), "layer_types");
        if (m_config.has(OneBlockLayers))
            return kindNamed(letterOf("hybrid_override_pattern"), "hybrid_override_pattern");
        if (m_config.family().mixer != Mixer::None && !attends())
            return Kind::Recurrent;
        return slides() ? Kind::Sliding : Kind::Full;
    }

    Json letterOf(const std::string& key) const
    {
        const auto& pattern = m_config.value(key);
        if (!pattern.is_string() || m_index >= pattern.get_ref<const std::string&>().size())
            refuse(Refusal::Setting, {key});
        return pattern.get_ref<const std::string&>().substr(m_index, 1);
    }

    /// Each hybrid has its own way of saying which layers attend.
    bool attends() const
    {
        if (m_config.isSet("linear_attn_config"))
            return !m_config.lists("linear_attn_config.kda_layers", m_index + 1);
        for (const auto* key : {"full_attn_idxs", "attn_layer_indices"})
            if (m_config.isSet(key))
                return m_config.lists(key, m_index);
        if (m_config.isSet("attn_layer_period"))
            return isEvery(needed("attn_layer_period"), number("attn_layer_offset"));
        if (m_config.isSet("full_attention_interval"))
            return isLastOfEvery(needed("full_attention_interval"));
        if (m_config.family().mixer == Mixer::Mamba2)
            return m_config.has(MixerBesideAttention);
        return true;
    }

    bool slides() const
    {
        if (m_config.has(Compressed))
            return true;
        if (m_config.isSet("hybrid_layer_pattern"))
            return number("hybrid_layer_pattern") > 0;
        // EXAONE spells its period out, as "LLLG".
        const auto& pattern = m_config.value("sliding_window_pattern");
        const double period = pattern.is_string()
                                  ? static_cast<double>(pattern.get_ref<const std::string&>().size())
                                  : number("sliding_window_pattern", fullAttentionInterval(m_config.type()));
        return m_config.isOn("use_sliding_window", true) && !isLastOfEvery(period);
    }

    void addAttention(bool isSliding)
    {
        const double window = number("sliding_window", number("attention_chunk_size"));
        isSliding = isSliding && window > 0;
        m_layer.window = isSliding ? window : 0;
        auto& attention = isSliding ? m_layer.sliding : m_layer.full;
        const auto ofKind = [&](const std::string& slidingKey, const std::string& fullKey, double usual) {
            return number(isSliding ? slidingKey : fullKey, usual);
        };
        const double heads = needed("num_attention_heads");
        double kvHeads = number("num_key_value_heads", heads);
        if (m_config.isSet("multi_query") && !m_config.isOn("new_decoder_architecture"))
            kvHeads = m_config.isOn("multi_query") ? 1 : heads;
        attention.count = 1;
        attention.sharingCache = sharesCache() ? 1 : 0;
        attention.valueIsKey = !isSliding && m_config.isOn("attention_k_eq_v");
        attention.heads = ofKind("swa_num_attention_heads", {}, number("num_attention_heads_per_layer", heads));
        attention.kvHeads =
            ofKind("swa_num_key_value_heads", attention.valueIsKey ? "num_global_key_value_heads" : "", kvHeads);
        attention.headDim =
            ofKind("swa_head_dim", "global_head_dim", number("head_dim", std::floor(m_layer.hidden / heads)));
        if (m_config.has(Compressed))
            addCompressed();
        else if (m_config.has(Latent) && number("kv_lora_rank") > 0)
            addLatent(attention);
        else if (m_config.has(NarrowValues))
            attention.valueDim = ofKind("swa_v_head_dim", {}, number("v_head_dim"));
        // Cross-attention has keys and values of its own, but for the image: they do not grow with the text.
        if (m_config.lists("cross_attention_layers", m_index)) {
            attention.sharingCache = 1;
            m_layer.params += 2 * m_layer.hidden * attention.kvHeads * attention.headDim;
        }
    }

    void addLatent(AttentionLayers& attention)
    {
        auto& latent = m_layer.latent;
        latent = {needed("kv_lora_rank"), number("qk_rope_head_dim"), needed("qk_nope_head_dim"), needed("v_head_dim"),
                  number("q_lora_rank")};
        if (m_config.has(WholeCacheInMlx))
            latent.expandedIn = {FileFormat::Mlx};
        attention.kvHeads = attention.heads;
        attention.headDim = latent.nopeDim + latent.ropeDim;
        if (m_config.has(Indexed) && m_config.valueAt("indexer_types", m_index) != "shared") {
            addIndex(1);
            m_layer.params += m_layer.hidden * m_layer.index.dim;
        }
    }

    void addIndex(double ratio)
    {
        auto& index = m_layer.index;
        index = {1, needed("index_n_heads"), needed("index_head_dim"), needed("index_topk"), ratio};
        m_layer.params += index.heads * (m_layer.latent.queryRank * index.dim + m_layer.hidden);
    }

    /// DeepSeek V4, whose one cached vector is both key and value.
    void addCompressed()
    {
        const double width = needed("head_dim");
        m_layer.latent = {width, 0, width, width, needed("q_lora_rank"), needed("o_groups"), needed("o_lora_rank")};
        const auto& type = m_config.valueAt("layer_types", m_index);
        if (!type.is_string() && !m_config.isSet("compress_ratios"))
            refuse(Refusal::MissingKeys, {"compress_ratios"});
        const double ratio =
            type.is_string() ? number("compress_rates." + type.get<std::string>()) : number("compress_ratios");
        if (ratio <= 0)
            return;
        m_layer.compressed = {{1, ratio}};
        // A compressor has a value and a gate matrix. Those of the indexed layers overlap, which doubles both.
        const bool isIndexed = ratio == number("compress_rates.compressed_sparse_attention");
        if (isIndexed)
            addIndex(ratio);
        m_layer.params += m_layer.hidden * (isIndexed ? 4 * (width + m_layer.index.dim) : 2 * width);
    }

    bool hasExperts() const
    {
        if (!m_config.has(Routed) || number("num_experts") < 1 || !m_config.isOn("enable_moe_block", true))
            return false;
        if (m_config.isSet("mlp_layer_types"))
            return kindNamed(m_config.valueAt("mlp_layer_types", m_index), "mlp_layer_types") == Kind::Experts;
        if (m_config.isSet("moe_layers"))
            return m_config.lists("moe_layers", m_index);
        if (m_config.value("moe_layer_freq").is_array())
            return number("moe_layer_freq") > 0;
        if (m_config.isSet("expert_layer_period"))
            return isEvery(needed("expert_layer_period"), number("expert_layer_offset"));
        const double last = number("moe_layer_end_index", -1);
        return position() >= number("first_k_dense_replace") && (last < 0 || position() <= last) &&
               !m_config.lists("mlp_only_layers", m_index) && isLastOfEvery(number("decoder_sparse_step")) &&
               isEvery(std::max(1.0, number("moe_layer_freq")), 0);
    }

    double denseWidth() const
    {
        if (m_config.has(FourfoldFfn) && !m_config.isSet("intermediate_size"))
            return number("intermediate_multiple_size", 4) * m_layer.hidden;
        double width = needed(m_config.isSet("block_ff_dim") ? "block_ff_dim" : "intermediate_size");
        // LFM2 states the width of a block without a gate, and narrows it to hold as many weights with one.
        if (m_config.isOn("block_auto_adjust_ff_dim")) {
            const double step = needed("block_multiple_of");
            width =
                std::ceil(std::floor(std::floor(2 * width / 3) * number("block_ffn_dim_multiplier", 1)) / step) * step;
        }
        return m_config.isOn("use_double_wide_mlp") && sharesCache() ? 2 * width : width;
    }

    void addDense()
    {
        m_layer.ffnLayers = 1;
        // Granite without experts keeps only the shared one.
        const bool isSharedOnly = m_config.has(ExpertsAtDenseWidth) && number("num_experts") < 1;
        m_layer.ffn =
            isSharedOnly ? needed("shared_expert_intermediate_size") : number("intermediate_size_mlp", denseWidth());
    }

    void addExperts()
    {
        auto& experts = m_layer.experts;
        experts.layers = 1;
        experts.count = needed("num_experts");
        experts.active = number("num_experts_per_tok");
        if (experts.active < 0 || experts.active > experts.count)
            refuse(Refusal::Setting, {"num_experts_per_tok"});
        experts.ffn = needed(m_config.has(ExpertsAtDenseWidth) ? "intermediate_size" : "moe_intermediate_size");
        experts.sharedFfn = m_config.has(DenseBesideExperts)
                                ? denseWidth()
                                : number("shared_expert_intermediate_size", number("n_shared_experts") * experts.ffn);
        experts.latentDim = number("moe_latent_size");
    }

    /// Gemma's per-layer input and low-rank residual, and DeepSeek's mixing of several residual streams.
    void addSidePaths()
    {
        const double perLayerInput = number("hidden_size_per_layer_input");
        const double streams = number("hc_mult");
        m_layer.lookupParams = perLayerInput * number("vocab_size_per_layer_input");
        m_layer.params +=
            m_layer.hidden * (3 * perLayerInput + 2 * number("laurel_rank") + 2 * (2 + streams) * streams * streams);
    }

    const Config& m_config;
    std::size_t m_index;
    std::size_t m_layers;
    ModelShape m_layer;
};

} // namespace

ModelShape layerFrom(const Config& config, std::size_t index, std::size_t layers)
{
    return LayerReader(config, index, layers).read();
}

} // namespace tokenline
