#include "core/sizes/matrices.h"

namespace tokenline {
namespace {

/// Adds the matrices of one block, which `layers` layers have.
struct BlockMatrices {
    std::vector<Matrices>& all;
    Block block;
    double layers;

    void add(Role role, std::string_view name, double inputWidth, double outputWidth) const
    {
        if (layers * inputWidth * outputWidth > 0)
            all.push_back({block, role, name, layers, inputWidth, outputWidth});
    }
};

void addLatentAttention(std::vector<Matrices>& all, const ModelShape& shape, const AttentionLayers& attention)
{
    const BlockMatrices each{all, Block::Attention, attention.count};
    const auto& latent = shape.latent;
    const double queryWidth = attention.heads * (latent.nopeDim + latent.ropeDim);
    const double valueWidth = attention.heads * latent.valueDim;
    if (latent.queryRank > 0) {
        each.add(Role::Query, "q_a_proj", shape.hidden, latent.queryRank);
        each.add(Role::Query, "q_b_proj", latent.queryRank, queryWidth);
    } else {
        each.add(Role::Query, "q_proj", shape.hidden, queryWidth);
    }
    each.add(Role::Other, "kv_a_proj_with_mqa", shape.hidden, latent.rank + latent.ropeDim);
    if (shape.outputGate)
        each.add(Role::Query, "g_proj", shape.hidden, valueWidth);
    if (latent.outputGroups > 0) {
        const double outputWidth = latent.outputGroups * latent.outputRank;
        each.add(Role::AttentionOutput, "o_a_proj", valueWidth / latent.outputGroups, outputWidth);
        each.add(Role::AttentionOutput, "o_b_proj", outputWidth, shape.hidden);
    } else {
        each.add(Role::Other, "kv_b_proj", latent.rank, attention.heads * latent.nopeDim + valueWidth);
        each.add(Role::AttentionOutput, "o_proj", valueWidth, shape.hidden);
    }
}

void addAttention(std::vector<Matrices>& all, const ModelShape& shape, const AttentionLayers& attention)
{
    if (shape.latent.rank > 0) {
        addLatentAttention(all, shape, attention);
        return;
    }
    const BlockMatrices each{all, Block::Attention, attention.count};
    const BlockMatrices owning{all, Block::Attention, attention.count - attention.sharingCache};
    const double queryWidth = attention.heads * attention.headDim;
    const double keyWidth = attention.kvHeads * attention.headDim;
    const double valueWidth = attention.kvHeads * attention.valueWidth();
    if (shape.fusedQkv) {
        each.add(Role::FusedQkv, "qkv_proj", shape.hidden, queryWidth + keyWidth + valueWidth);
    } else {
        each.add(Role::Query, "q_proj", shape.hidden, queryWidth * (shape.outputGate ? 2 : 1));
        owning.add(Role::Key, "k_proj", shape.hidden, keyWidth);
        owning.add(Role::Value, "v_proj", shape.hidden, attention.valueIsKey ? 0 : valueWidth);
    }
    each.add(Role::AttentionOutput, "o_proj", attention.heads * attention.valueWidth(), shape.hidden);
}

void addFeedForward(const BlockMatrices& each, const ModelShape& shape, double input, double width, double copies = 1)
{
    const bool isRouted = each.block == Block::RoutedExperts;
    const Role up = isRouted ? Role::ExpertUp : Role::FfnUp;
    each.add(up, "gate_proj", input, width * copies * (shape.ffnMatrices - 2));
    each.add(up, "up_proj", input, width * copies);
    each.add(isRouted ? Role::ExpertDown : Role::FfnDown, "down_proj", width, input * copies);
}

} // namespace

double WeightGroups::*Matrices::group() const
{
    switch (block) {
    case Block::Embedding:
        return &WeightGroups::lookup;
    case Block::Head:
        return &WeightGroups::output;
    case Block::RoutedExperts:
        return &WeightGroups::experts;
    default:
        return &WeightGroups::layers;
    }
}

std::vector<Matrices> matricesOf(const ModelShape& shape)
{
    const auto& experts = shape.experts;
    const auto& recurrent = shape.recurrent;
    std::vector<Matrices> all;
    BlockMatrices{all, Block::Head, 1}.add(Role::Output, "lm_head", shape.hidden, shape.vocab);
    if (!shape.tied)
        BlockMatrices{all, Block::Embedding, 1}.add(Role::Embedding, "embed_tokens", shape.hidden, shape.vocab);

    addAttention(all, shape, shape.full);
    addAttention(all, shape, shape.sliding);
    const BlockMatrices recurrentInput{all, Block::RecurrentInput, recurrent.count};
    recurrentInput.add(Role::FusedQkv, "in_proj_qkv", shape.hidden, recurrent.qkvWidth);
    recurrentInput.add(Role::Other, "in_proj", shape.hidden, recurrent.inputWidth);
    const BlockMatrices recurrentOutput{all, Block::RecurrentOutput, recurrent.count};
    recurrentOutput.add(Role::Other, "out_proj", recurrent.innerWidth, shape.hidden);

    addFeedForward({all, Block::Dense, shape.ffnLayers}, shape, shape.hidden, shape.ffn);
    addFeedForward({all, Block::SharedExperts, experts.layers}, shape, shape.hidden, experts.sharedFfn);
    addFeedForward({all, Block::RoutedExperts, experts.layers}, shape,
                   experts.latentDim > 0 ? experts.latentDim : shape.hidden, experts.ffn, experts.count);
    const BlockMatrices aroundExperts{all, Block::Other, experts.layers};
    aroundExperts.add(Role::Other, "fc1_latent_proj", shape.hidden, experts.latentDim);
    aroundExperts.add(Role::Other, "fc2_latent_proj", experts.latentDim, shape.hidden);
    return all;
}

double unquantisedWeights(const ModelShape& shape)
{
    const double finalNorms = shape.vocab > 0 ? 1 : 0;
    return shape.hidden * (2 * shape.layers + finalNorms + shape.experts.layers * shape.experts.count);
}

double countedParams(const ModelShape& shape, const std::vector<Matrices>& all)
{
    double params = unquantisedWeights(shape) + shape.lookupParams;
    for (const auto& matrices : all)
        params += matrices.weights();
    return params;
}

} // namespace tokenline
