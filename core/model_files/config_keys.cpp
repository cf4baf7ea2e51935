#include "core/model_files/config_keys.h"

#include "core/base/text.h"
#include "core/model_files/refusal.h"
#include "core/model_files/tensors.h"

#include <cmath>

namespace tokenline {
namespace {

/// On each line, the name used here and then others for the same thing.
constexpr auto spellings = nameList(
    "num_hidden_layers n_layer n_layers num_layers", "hidden_size n_embd n_embed d_model",
    "num_attention_heads n_head num_heads attention_heads", "num_key_value_heads num_kv_heads n_head_kv",
    "max_position_embeddings n_positions", "intermediate_size n_inner ffn_dim ffn_hidden_size dff",
    "intermediate_size_mlp prefix_dense_intermediate_size", "layer_types layers_block_type",
    "sliding_window_pattern _sliding_window_pattern global_attn_every_n_layers",
    "num_experts n_routed_experts num_local_experts moe_num_experts",
    "num_experts_per_tok num_experts_per_token experts_per_token top_k_experts moe_k moe_topk",
    "moe_intermediate_size expert_intermediate_size expert_hidden_dim",
    "n_shared_experts num_shared_experts moe_num_shared_experts",
    "shared_expert_intermediate_size moe_shared_expert_intermediate_size shared_intermediate_size",
    "moe_latent_size routed_expert_hidden_size", "first_k_dense_replace num_dense_layers moe_layer_start_index",
    "decoder_sparse_step interleave_moe_layer_step moe_layer_interval", "mamba_num_heads mamba_n_heads",
    "mamba_head_dim mamba_d_head", "ssm_state_size mamba_d_state state_size", "n_groups mamba_n_groups",
    "conv_kernel mamba_d_conv", "expand mamba_expand", "time_step_rank mamba_dt_rank");

/// Sizes that are read where they apply, beside those in `spellings`.
constexpr auto otherKnownSizes = nameList(
    "vocab_size", "vocab_size_per_layer_input", "kv_lora_rank", "q_lora_rank", "o_lora_rank", "laurel_rank",
    "word_embed_proj_dim", "block_ffn_dim_multiplier", "num_shared_expert", "org_vocab_size", "mlp_intermediate_size");

/// Whether an unknown key reads like the size of further weights.
bool soundsLikeWeights(std::string_view key)
{
    const bool isKnown = contains(otherKnownSizes, key) || std::ranges::any_of(spellings, [=](std::string_view line) {
                             return contains(split(line, ' '), key);
                         });
    return !isKnown && holdsAny(key, "expert moe ffn mlp intermediate rank embed vocab gram") &&
           holdsAny(key, "size dim rank experts layer_ids") &&
           !holdsAny(
               key,
               "group parallel chunk repeat pad orig base_vocab effective multipl mtp dspark image vision audio mm_");
}

std::string firstClassName(const Json& object)
{
    const auto& names = memberOf(object, "architectures");
    return names.is_array() && !names.empty() && names[0].is_string() ? names[0].get<std::string>() : "";
}

double numberFrom(const Json& value, const std::string& key, double fallback)
{
    if (value.is_null() || value == "auto")
        return fallback;
    if (!value.is_number())
        refuse(Refusal::Setting, {key});
    return value.get<double>();
}

double positive(double value, const std::string& key)
{
    if (value == 0)
        refuse(Refusal::MissingKeys, {key});
    if (value < 1 || value != std::floor(value))
        refuse(Refusal::Setting, {key});
    return value;
}

void respell(Json& keys)
{
    for (const auto line : spellings) {
        const auto names = split(line, ' ');
        const std::string usual(names[0]);
        for (const auto name : names) {
            const auto found = keys.find(name);
            if (found == keys.end() || name == usual)
                continue;
            if (memberOf(keys, usual).is_null())
                keys[usual] = *found;
            // Pruning tools change one of two counts, and which of them the model's code reads is not known here.
            else if (usual == "num_experts" && found->is_number() && *found != keys[usual])
                refuse(Refusal::Setting, {usual, std::string(name)});
        }
    }
}

void fillIn(Json& keys, std::string_view defaults)
{
    const auto values = Json::parse(defaults);
    for (auto member = values.begin(); member != values.end(); ++member)
        keys.emplace(member.key(), *member);
}

} // namespace

std::vector<const Json*> wrappersOf(const Json& file)
{
    std::vector<const Json*> objects{&file};
    for (const auto* key : {"thinker_config", "text_config", "llm_config", "language_config"})
        if (const auto& inner = memberOf(*objects.back(), key); inner.is_object() && !inner.empty())
            objects.push_back(&inner);
    return objects;
}

Config::Config(const Json& file)
{
    if (!file.is_object())
        throw BadContent({Fault::NotAModel});
    const auto objects = wrappersOf(file);
    const bool isNested = objects.size() > 1;
    m_keys = *objects.back();
    for (auto outer = objects.rbegin(); outer != objects.rend(); ++outer)
        for (const auto* key : {"model_type", "tie_word_embeddings", "torch_dtype", "dtype"})
            if (!isSet(key))
                m_keys[key] = memberOf(**outer, key);
    m_className = firstClassName(m_keys);
    m_type = value("model_type").is_string() ? value("model_type").get<std::string>() : m_className;
    if (m_type.empty() && !isSet("vocab_size"))
        throw BadContent({Fault::NotAModel});
    m_family = familyOf(m_type);
    // Runtimes go by the class, so a new name for a known class is that class.
    if (constexpr std::string_view ending = "ForCausalLM"; !m_family && m_className.ends_with(ending))
        m_family = familyOf(m_className.substr(0, m_className.size() - ending.size()));

    respell(m_keys);
    fillIn(m_keys, family().defaults);
    if (!m_family && !isSet("moe_intermediate_size"))
        m_keys["moe_intermediate_size"] = Json(value("intermediate_size"));
    if (isNested)
        fillIn(m_keys, nestedDefaults(m_type));
    // An embedding or reward model has no output matrix, and so holds what a tied one does.
    const bool isBare = m_className.ends_with("Model") && !m_className.ends_with("LMHeadModel") && !isNested;
    if (isBare || m_className.ends_with("Classification") || m_className.ends_with("RewardModel"))
        m_keys["tie_word_embeddings"] = true;
}

const Json& Config::value(const std::string& key) const
{
    const auto dot = key.find('.');
    return dot == std::string::npos ? memberOf(m_keys, key)
                                    : memberOf(memberOf(m_keys, key.substr(0, dot)), key.substr(dot + 1));
}

bool Config::isOn(const std::string& key, bool fallback) const
{
    return value(key).is_boolean() ? value(key).get<bool>() : number(key, fallback ? 1 : 0) != 0;
}

double Config::number(const std::string& key, double fallback) const
{
    return numberFrom(value(key), key, fallback);
}

double Config::needed(const std::string& key) const
{
    return positive(number(key), key);
}

bool Config::lists(const std::string& key, std::size_t layer) const
{
    const auto& list = value(key);
    if (!list.is_null() && !list.is_array())
        refuse(Refusal::Setting, {key});
    return std::any_of(list.begin(), list.end(),
                       [&](const Json& entry) { return numberFrom(entry, key, -1) == static_cast<double>(layer); });
}

const Json& Config::valueAt(const std::string& key, std::size_t layer) const
{
    const auto& found = value(key);
    if (found.is_array() && layer >= found.size())
        refuse(Refusal::Setting, {key});
    return found.is_array() ? found[layer] : found;
}

double Config::numberAt(const std::string& key, std::size_t layer, double fallback) const
{
    return numberFrom(valueAt(key, layer), key, fallback);
}

double Config::neededAt(const std::string& key, std::size_t layer) const
{
    return positive(numberAt(key, layer), key);
}

void Config::requireUnderstood() const
{
    if (m_type.empty())
        refuse(Refusal::MissingKeys, {"model_type"});
    if (!m_family)
        refuse(Refusal::Architecture, {m_type});
    // A drafter borrows the `model_type` of the model that it serves.
    if (holdsAny(lowerCase(m_className), "eagle draft medusa"))
        refuse(Refusal::Architecture, {m_className});

    // Left out, these would take a default of the class, which says nothing of a real model.
    const bool hasKvHeads = !has(Ungrouped) && !has(Latent) && !has(MixersOnly);
    if (hasKvHeads && !m_keys.contains("num_key_value_heads"))
        refuse(Refusal::MissingKeys, {"num_key_value_heads"});
    if (has(Routed) && !m_keys.contains("num_experts") && (!has(OptionalExperts) || isOn("enable_moe_block")))
        refuse(Refusal::MissingKeys, {"num_experts"});

    std::vector<std::string> unknown;
    const auto doubt = [&](const std::string& key, bool isInDoubt) {
        if (isInDoubt)
            unknown.push_back(key);
    };
    for (auto member = m_keys.begin(); member != m_keys.end(); ++member) {
        const bool isSize = member->is_number() ? *member > 1 : member->is_array() && !member->empty();
        doubt(member.key(), isSize && soundsLikeWeights(member.key()));
    }
    for (const auto* key : {"add_cross_attention", "is_encoder_decoder", "use_cla"})
        doubt(key, isOn(key));
    for (const auto* key : {"block_configs", "per_layer_config"})
        doubt(key, !value(key).empty());
    doubt("num_experts", !has(Routed) && numberAt("num_experts", 0) > 1);
    doubt("kv_lora_rank", !has(Latent) && number("kv_lora_rank") > 0 && isOn("use_mla", true));
    doubt("word_embed_proj_dim",
          isSet("word_embed_proj_dim") && number("word_embed_proj_dim") != number("hidden_size"));
    constexpr std::size_t mostShown = 5;
    unknown.resize(std::min(unknown.size(), mostShown));
    if (!unknown.empty())
        refuse(Refusal::Setting, unknown);
}

} // namespace tokenline
