#include "core/model_files/config_layers.h"
#include "core/model_files/refusal.h"
#include "core/model_files/tensors.h"

#include <cmath>

namespace tokenline {
namespace {

void addDeltaNet(ModelShape& layer, const Config& config)
{
    const double valueHeads = config.needed("linear_num_value_heads");
    const double keyHeads = config.needed("linear_num_key_heads");
    const double keyDim = config.needed("linear_key_head_dim");
    const double inner = valueHeads * config.needed("linear_value_head_dim");
    const double kernel = config.number("linear_conv_kernel_dim", usualConvolution);
    layer.recurrent = {1, recurrentStateBytes(inner, keyDim, keyHeads, kernel), 2 * keyHeads * keyDim + inner,
                       inner + 2 * valueHeads, inner};
    layer.params += kernel * layer.recurrent.qkvWidth;
}

void addKimiDelta(ModelShape& layer, const Config& config)
{
    const double heads = config.needed("linear_attn_config.num_heads");
    const double headDim = config.needed("linear_attn_config.head_dim");
    const double kernel = config.number("linear_attn_config.short_conv_kernel_size", usualConvolution);
    const double inner = heads * headDim;
    // The forget gate goes through one head's width. So does the output gate, unless it is of full rank.
    const bool isFullRank = config.isOn("linear_attn_config.use_full_rank_gate");
    layer.recurrent = {1, recurrentStateBytes(inner, headDim, heads, kernel), 3 * inner,
                       heads + (isFullRank ? inner : 0), inner};
    layer.params += (isFullRank ? 1 : 2) * headDim * (layer.hidden + inner) + kernel * layer.recurrent.qkvWidth;
}

void addLightning(ModelShape& layer, const Config& config)
{
    const double heads = config.needed("num_attention_heads");
    const double headDim = config.number("head_dim", std::floor(layer.hidden / heads));
    const double inner = heads * headDim;
    layer.recurrent = {1, recurrentStateBytes(inner, headDim, 0, 0), 3 * inner, inner, inner};
}

void addMamba(ModelShape& layer, const Config& config)
{
    constexpr double hiddenPerStepRank = 16;
    const double expanded = config.number("expand", 2) * layer.hidden;
    const double inner = config.has(MixersOnly) ? config.number("intermediate_size", expanded) : expanded;
    const double state = config.needed("ssm_state_size");
    const double kernel = config.number("conv_kernel", usualConvolution);
    const double stepRank = config.number("time_step_rank", std::ceil(layer.hidden / hiddenPerStepRank));
    layer.recurrent = {1, recurrentStateBytes(inner, state, 0, kernel), 0, 2 * inner, inner};
    layer.params += inner * (2 * stepRank + 3 * state + kernel);
}

void addMamba2(ModelShape& layer, const Config& config)
{
    const double heads = config.needed(config.has(MixersOnly) ? "num_attention_heads" : "mamba_num_heads");
    const double usualInner = config.has(OneBlockLayers) ? heads * config.needed("mamba_head_dim")
                                                         : config.number("expand", 2) * layer.hidden;
    const double inner = config.number("mamba_d_ssm", usualInner);
    const double state = config.needed("ssm_state_size");
    const double groups = config.needed("n_groups");
    const double kernel = config.number("conv_kernel", usualConvolution);
    const double convolved = inner + 2 * groups * state;
    layer.recurrent = {1, recurrentStateBytes(inner, state, groups, kernel), 0, inner + convolved + heads, inner};
    layer.params += kernel * convolved;
}

} // namespace

void addMixer(ModelShape& layer, const Config& config)
{
    switch (config.family().mixer) {
    case Mixer::None:
        refuse(Refusal::Setting, {"layer_types"});
    case Mixer::DeltaNet:
        return addDeltaNet(layer, config);
    case Mixer::KimiDelta:
        return addKimiDelta(layer, config);
    case Mixer::Lightning:
        return addLightning(layer, config);
    case Mixer::Mamba:
        return addMamba(layer, config);
    case Mixer::Mamba2:
        return addMamba2(layer, config);
    case Mixer::Convolution:
        layer.recurrent = {1, recurrentStateBytes(layer.hidden, 0, 0, config.needed("conv_L_cache")), 0,
                           3 * layer.hidden, layer.hidden};
    }
}

} // namespace tokenline
