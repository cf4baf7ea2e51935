#include "core/model_files/families.h"

#include "core/base/text.h"

#include <array>
#include <map>

namespace tokenline {
namespace {

constexpr unsigned Gpt = Ungrouped | PlainFfn | FourfoldFfn | OwnNames;
constexpr unsigned Mixtral = Routed | ExpertsAtDenseWidth;
constexpr unsigned DeepSeek = Routed | Latent;

constexpr ModuleNames mixtralNames{.mixer = "self_attn",
                                   .experts = "block_sparse_moe",
                                   .renamed =
                                       "gate_proj=w1 up_proj=w3 down_proj=w2 in_proj_qkv=qkv_proj in_proj=output_gate"};
constexpr ModuleNames kimiNames{
    .mixer = "self_attn",
    .experts = "block_sparse_moe",
    .shared = "block_sparse_moe.shared_experts",
    .renamed = "experts.gate_proj=w1 experts.up_proj=w3 experts.down_proj=w2 in_proj_qkv=q_proj in_proj=g_proj "
               "out_proj=o_proj fc1_latent_proj=routed_expert_down_proj fc2_latent_proj=routed_expert_up_proj"};
constexpr ModuleNames graniteNames{"self_attn",  "mamba",
                                   "shared_mlp", "block_sparse_moe",
                                   "shared_mlp", "gate_proj=input_linear up_proj=input_linear down_proj=output_linear"};
constexpr ModuleNames qwenNames{.shared = "mlp.shared_expert", .renamed = "in_proj=in_proj_z"};
constexpr ModuleNames qwenNextNames{.shared = "mlp.shared_expert",
                                    .renamed = "in_proj_qkv=in_proj_qkvz in_proj=in_proj_qkvz"};
constexpr ModuleNames olmoNames{.renamed = "in_proj_qkv=q_proj in_proj=g_proj out_proj=o_proj"};
constexpr ModuleNames hunyuanNames{.shared = "mlp.shared_mlp"};
constexpr ModuleNames gemmaNames{.experts = "", .shared = "mlp"};
constexpr ModuleNames phiNames{.renamed = "gate_proj=gate_up_proj up_proj=gate_up_proj"};
constexpr ModuleNames feedForwardNames{"self_attn", "mamba", "feed_forward", "feed_forward",
                                       "feed_forward.shared_expert"};
constexpr ModuleNames liquidNames{"self_attn",    "conv", "feed_forward",
                                  "feed_forward", "",     "gate_proj=w1 up_proj=w3 down_proj=w2 o_proj=out_proj"};
constexpr ModuleNames mixerNames{"mixer", "mixer", "mixer", "mixer", "mixer.shared_experts"};

constexpr auto qwenHybrid =
    R"({"head_dim": 256, "full_attention_interval": 4, "shared_expert_intermediate_size": 512})";

// From the classes of Transformers 5.9, but for the types that docs/models.md lists as having code of their own.
constexpr auto families = std::to_array<Family>({
    // Dense
    {"llama granite olmo olmo2 hyperclovax diffllama olmo3 hunyuan_v1_dense internlm3", Ungrouped},
    {"exaone internlm2 baichuan", Ungrouped | OwnNames},
    {"mistral ministral qwen2 qwen2_vl qwen2_5_vl qwen2_5_omni mimo exaone4 stablelm bitnet emu3_text_model "
     "mllama_text_model glm4v"},
    {"ministral3 qwen3 qwen3_vl glm glm4 seed_oss helium cwm", 0, R"({"head_dim": 128})"},
    {"cohere cohere2 minicpm", Tied | Ungrouped},
    {"smollm3", Tied},
    {"ernie4_5", Tied, R"({"head_dim": 128})"},
    {"phi3 phi3_v", Ungrouped | FusedQkv, "{}", Mixer::None, phiNames},
    {"gemma gemma2 gemma3 vaultgemma", Tied, R"({"head_dim": 256, "sliding_window": 4096})"},
    {"gemma3n", Tied,
     R"({"head_dim": 256, "sliding_window": 512, "num_kv_shared_layers": 15, "hidden_size_per_layer_input": 256,
         "vocab_size_per_layer_input": 262144, "laurel_rank": 64, "altup_num_inputs": 4})"},
    {"youtu", Tied | Latent, R"({"q_lora_rank": 1536, "kv_lora_rank": 512, "qk_rope_head_dim": 64})"},

    // Without a gate in the feed-forward block
    {"apertus arcee jais2 nemotron", Ungrouped | PlainFfn},
    {"nanochat phi persimmon gpt_neox", Ungrouped | PlainFfn | OwnNames},
    {"starcoder2", Tied | PlainFfn | OwnNames},
    {"gptj codegen", Gpt},
    {"bloom gpt_neox_japanese", Gpt | Tied},
    {"ctrl xglm", Ungrouped | PlainFfn | Tied | OwnNames},
    {"falcon", Gpt | Tied, R"({"multi_query": true})"},
    {"gpt2 gpt_neo openai-gpt", Gpt | Tied | LearnedPositions},
    {"opt biogpt", Ungrouped | OwnNames | PlainFfn | Tied | LearnedPositions},
    {"gpt_bigcode", Gpt | Tied | LearnedPositions, R"({"multi_query": true})"},

    // Mixtures of experts
    {"mixtral phimoe", Mixtral, "{}", Mixer::None, mixtralNames},
    {"granitemoe granitemoeshared", Mixtral | Ungrouped, "{}", Mixer::None, graniteNames},
    {"minimax_m2", Mixtral, R"({"head_dim": 128})", Mixer::None, mixtralNames},
    {"olmoe flex_olmo", Mixtral | Ungrouped},
    {"aria", Mixtral | Ungrouped, R"({"n_shared_experts": 2})"},
    {"gpt_oss", Mixtral, R"({"head_dim": 64, "sliding_window": 128})"},
    {"cohere2_moe", Mixtral | Tied | Ungrouped, R"({"head_dim": 128, "sliding_window": 4096})"},
    {"hunyuan_v1_moe", Mixtral | DenseBesideExperts | Ungrouped, "{}", Mixer::None, hunyuanNames},
    {"llama4", Mixtral | DenseBesideExperts,
     R"({"head_dim": 128, "attention_chunk_size": 8192, "intermediate_size_mlp": 16384})", Mixer::None,
     feedForwardNames},
    {"qwen3_moe qwen3_vl_moe qwen3_omni_moe dots1 deepseek", Routed},
    {"qwen2_moe", Routed, R"({"shared_expert_intermediate_size": 5632})", Mixer::None, qwenNames},
    {"glm4_moe glm4v_moe exaone_moe", Routed, R"({"n_shared_experts": 1, "first_k_dense_replace": 1})"},
    {"hy_v3", Routed, R"({"head_dim": 128, "n_shared_experts": 1, "first_k_dense_replace": 1})", Mixer::None,
     hunyuanNames},
    {"solar_open", Routed, R"({"head_dim": 128, "n_shared_experts": 1})"},
    {"ernie4_5_moe", Routed | Tied, R"({"n_shared_experts": 2, "first_k_dense_replace": 1})"},
    {"afmoe", Routed | OutputGate | Ungrouped,
     R"({"head_dim": 128, "n_shared_experts": 2, "first_k_dense_replace": 1, "sliding_window_pattern": 4, "sliding_window": 1024})"},
    {"laguna", Routed, R"({"head_dim": 128, "shared_expert_intermediate_size": 512, "first_k_dense_replace": 1})",
     Mixer::None, qwenNames},
    {"gemma4", Routed | OptionalExperts | DenseBesideExperts | Tied,
     R"({"head_dim": 256, "global_head_dim": 512, "sliding_window": 512, "enable_moe_block": false,
         "hidden_size_per_layer_input": 256, "vocab_size_per_layer_input": 262144})",
     Mixer::None, gemmaNames},
    {"mimo_v2_flash mimo_v2", Routed | OptionalExperts | NarrowValues},

    // Latent, sparse and compressed attention
    {"deepseek_v2", DeepSeek | WholeCacheInMlx,
     R"({"q_lora_rank": 1536, "kv_lora_rank": 512, "qk_rope_head_dim": 64, "n_shared_experts": 2})"},
    {"deepseek_v3 kimi_k2", DeepSeek,
     R"({"q_lora_rank": 1536, "kv_lora_rank": 512, "qk_rope_head_dim": 64, "n_shared_experts": 1, "first_k_dense_replace": 3})"},
    {"mistral4", DeepSeek,
     R"({"q_lora_rank": 1024, "kv_lora_rank": 256, "qk_rope_head_dim": 64, "n_shared_experts": 1})"},
    {"glm4_moe_lite", DeepSeek,
     R"({"q_lora_rank": 768, "kv_lora_rank": 512, "qk_rope_head_dim": 64, "n_shared_experts": 1, "first_k_dense_replace": 1})"},
    {"glm_moe_dsa deepseek_v32", DeepSeek | Indexed,
     R"({"q_lora_rank": 2048, "kv_lora_rank": 512, "qk_rope_head_dim": 64, "n_shared_experts": 1, "first_k_dense_replace": 3,
         "index_n_heads": 32, "index_head_dim": 128, "index_topk": 2048})"},
    {"deepseek_v4", Routed | Compressed | OwnNames,
     R"({"n_shared_experts": 1, "hc_mult": 4, "sliding_window": 128,
         "compress_rates": {"compressed_sparse_attention": 4, "heavily_compressed_attention": 128}})"},

    // Recurrent layers
    {"qwen3_5", OutputGate, R"({"head_dim": 256, "full_attention_interval": 4})", Mixer::DeltaNet, qwenNames},
    {"qwen3_next", Routed | OutputGate, qwenHybrid, Mixer::DeltaNet, qwenNextNames},
    {"qwen3_5_moe", Routed | OutputGate, qwenHybrid, Mixer::DeltaNet, qwenNames},
    {"olmo_hybrid", Ungrouped, R"({"full_attention_interval": 4})", Mixer::DeltaNet, olmoNames},
    {"kimi_linear", DeepSeek, "{}", Mixer::KimiDelta, kimiNames},
    {"minimax", Mixtral, R"({"full_attention_interval": 2})", Mixer::Lightning, mixtralNames},
    {"lfm2", Tied, R"({"block_auto_adjust_ff_dim": true, "block_multiple_of": 256})", Mixer::Convolution, liquidNames},
    {"lfm2_moe", Tied | Routed, R"({"first_k_dense_replace": 2})", Mixer::Convolution, liquidNames},
    {"mamba falcon_mamba", MixersOnly | Tied, "{}", Mixer::Mamba, mixerNames},
    {"mamba2", MixersOnly, "{}", Mixer::Mamba2, mixerNames},
    {"jamba", Mixtral,
     R"({"attn_layer_period": 8, "attn_layer_offset": 4, "expert_layer_period": 2, "expert_layer_offset": 1})",
     Mixer::Mamba, feedForwardNames},
    {"bamba", 0, "{}", Mixer::Mamba2, feedForwardNames},
    {"falcon_h1", MixerBesideAttention, R"({"mamba_d_ssm": 1024})", Mixer::Mamba2, feedForwardNames},
    {"granitemoehybrid", Mixtral | Ungrouped, R"({"shared_expert_intermediate_size": 1024})", Mixer::Mamba2,
     graniteNames},
    {"nemotron_h", Routed | OptionalExperts | OneBlockLayers | PlainFfn | NeverTied,
     R"({"head_dim": 128, "shared_expert_intermediate_size": 7688})", Mixer::Mamba2, mixerNames},
});

/// The text model of a multimodal one has its family's name, with an ending.
std::string keyOf(std::string_view type)
{
    constexpr std::string_view ending = "_text";
    return looseKey(type.ends_with(ending) ? type.substr(0, type.size() - ending.size()) : type);
}

} // namespace

const Family* familyOf(std::string_view type)
{
    static const auto byKey = [] {
        std::map<std::string, const Family*> all;
        for (const auto& family : families)
            for (const auto name : split(family.types, ' '))
                all.emplace(keyOf(name), &family);
        return all;
    }();
    const auto found = byKey.find(keyOf(type));
    return found == byKey.end() ? nullptr : found->second;
}

const Family& likelyFamily()
{
    static constexpr Family likely{"", Routed | Latent | NarrowValues | FourfoldFfn, "{}", Mixer::DeltaNet};
    return likely;
}

std::string_view nestedDefaults(std::string_view type)
{
    static const std::map<std::string, std::string_view> defaults{
        {"llama",
         R"({"hidden_size": 4096, "intermediate_size": 11008, "num_hidden_layers": 32, "num_attention_heads": 32,
                      "vocab_size": 32000, "max_position_embeddings": 2048})"},
        {"mistral",
         R"({"hidden_size": 4096, "intermediate_size": 14336, "num_hidden_layers": 32, "num_attention_heads": 32,
                        "num_key_value_heads": 8, "vocab_size": 32000, "max_position_embeddings": 131072})"},
        {"qwen2",
         R"({"hidden_size": 4096, "intermediate_size": 22016, "num_hidden_layers": 32, "num_attention_heads": 32,
                      "num_key_value_heads": 32, "vocab_size": 151936, "max_position_embeddings": 32768})"},
        {"gemma3",
         R"({"hidden_size": 2304, "intermediate_size": 9216, "num_hidden_layers": 26, "num_attention_heads": 8,
                       "num_key_value_heads": 4, "vocab_size": 262208, "max_position_embeddings": 131072})"}};
    const auto found = defaults.find(keyOf(type));
    return found == defaults.end() ? "{}" : found->second;
}

} // namespace tokenline
