#pragma once

#include "core/base/names.h"

#include <functional>

namespace tokenline {

// The constants of the speed formula, each positive, with their units and meanings. A "share" is added to 1, a "factor"
// multiplies, and "odds" give the fraction odds / (1 + odds). Vector and matrix operations are timed at those peak
// rates.
// clang-format off
TOKENLINE_ENUM(Term,
    // Weights
    (WeightLoss, "weight_loss"),                 // Share: reading beyond what the peak allows.
    (ExpertLoss, "expert_loss"),                 // Share: more for experts, which are small matrices.
    (UnpackOps, "unpack_ops"),                   // Vector operations a weight: unpacking and multiplying it.
    (BrainFloatOps, "brain_float_ops"),          // Share: more of those for BF16.
    (SuperblockOps, "superblock_ops"),           // Share: more of those for K-quants, which do not overlap with reading.
    (CodebookOps, "codebook_ops"),               // Share: more again for IQ mixes.
    (BatchVectorOps, "batch_vector_ops"),        // Vector operations a weight, for each further token taken singly.
    (BatchMatrixOps, "batch_matrix_ops"),        // Vector operations a weight, to take the tokens as a matrix instead.
    (ExpertSpread, "expert_spread"),             // Odds that another user's token chooses its experts afresh.
    (DraftSpread, "draft_spread"),               // The same for the next token of a draft.
    // Overhead
    (TokenCost, "token_cost"),                   // Seconds a pass: sampling and scheduling.
    (SequenceCost, "sequence_cost"),             // Seconds a pass, for each further user.
    (LayerCost, "layer_cost"),                   // Seconds a layer: launching its kernels.
    (ExpertLayerCost, "expert_layer_cost"),      // Seconds more, for a layer that routes to experts.
    (RecurrentLayerCost, "recurrent_layer_cost"), // Seconds more, for a recurrent layer.
    (UnfusedLayerCost, "unfused_layer_cost"),    // Seconds more, for attention without flash attention.
    (BatchLaunch, "batch_launch"),               // Share: launches that are fused only for a single token.
    // Attention
    (CacheLoss, "cache_loss"),                   // Share: reading the cache beyond what the peak allows.
    (AttentionOps, "attention_ops"),             // Factor on attention's operations, at the mean of the two peak rates.
    (LatentOps, "latent_ops"),                   // Factor on that, for a latent cache.
    (UnfusedLoss, "unfused_loss"),               // Bytes an operation: read again without flash attention.
    (CacheUnpackBytes, "cache_unpack_bytes"),    // Bytes a cached value: moved to expand a quantised cache.
    (WideUnpackBytes, "wide_unpack_bytes"),      // Bytes more, where the heads are too wide to be read as they are stored.
    (CacheUnpackOps, "cache_unpack_ops"),        // Vector operations for each of attention's, on a quantised cache.
    (StateTraffic, "state_traffic"),             // Passes over a recurrent state, beyond one read and one write.
    // Speculation
    (VerifyAttention, "verify_attention"),       // Share of attention's operations that each drafted token repeats.
    (VerifyState, "verify_state"),               // The same for the passes over a recurrent state.
    (DraftCost, "draft_cost"),                   // Seconds more for each pass of the drafter.
    (DraftModelCost, "draft_model_cost"),        // Seconds more again for a draft model, which is a program of its own.
    (VerifyCost, "verify_cost"),                 // Seconds a step: comparing the tokens and rolling the caches back.
    // Links
    (CardHandover, "card_handover"),             // Seconds a pass, for each boundary between cards that split layers.
    (HostHandover, "host_handover"),             // Seconds for each crossing to the CPU and back.
    (TensorSync, "tensor_sync"),                 // Seconds a layer: the latency of two cards' exchanges over PCIe.
    (FabricSync, "fabric_sync"),                 // The same over NVLink or Infinity Fabric.
    (LinkLoss, "link_loss"),                     // Share: exchanging activations beyond what PCIe's peak allows.
    (FabricLoss, "fabric_loss"),                 // The same over NVLink or Infinity Fabric.
    (SlotLoss, "slot_loss"),                     // Share: sending weights to a card beyond what its slot allows.
    // CPUs
    (ChannelLoss, "channel_loss"),               // Share: lost among the channels of RAM, at a peak of 100 GB/s.
    (CoreBandwidth, "core_bandwidth"),           // Bytes a second: the most that one core reads.
    // Prompts
    (PrefillOps, "prefill_ops"),                 // Matrix operations a weight and token.
    (PrefillVectorOps, "prefill_vector_ops"),    // Vector operations a weight and token.
    (PrefillFloatOps, "prefill_float_ops"),      // Factor on both, for 16-bit weights.
    (PrefillBrainFloatOps, "prefill_brain_float_ops"), // Factor on that, for BF16.
    (PrefillSuperblockOps, "prefill_superblock_ops"),  // Factor on both, for K-quants and IQ mixes.
    (PrefillExpertOps, "prefill_expert_ops"),    // Factor on both, for experts.
    (PrefillTile, "prefill_tile"),               // Tokens: what a micro-batch pays for beyond its own.
    (PrefillExpertLoad, "prefill_expert_load"),  // The same for each expert that it reaches.
    (PrefillActivationBytes, "prefill_activation_bytes"), // Bytes moved for each hidden value, layer and token.
    (PrefillRecurrentBytes, "prefill_recurrent_bytes"),   // Bytes more, in a recurrent layer.
    (PrefillAttentionOps, "prefill_attention_ops"), // Factor on attention's operations, at the matrix rate.
    (PrefillScoreBytes, "prefill_score_bytes"),  // Bytes an attention score, without flash attention.
    (PrefillBatchGrowth, "prefill_batch_growth"), // Share: how much larger other runtimes' micro-batches are.
    (PrefillPipeline, "prefill_pipeline"),       // Odds that cards that split layers work at the same time.
    (PrefillLaunch, "prefill_launch"),           // Factor on the layers' launches, for each micro-batch.
    (PrefillStart, "prefill_start"));            // Seconds a prompt.
// clang-format on

using Terms = EnumArray<Term, double>;

/// As factors, these change nothing.
inline constexpr Terms unitTerms = [] {
    Terms terms{};
    terms.fill(1);
    return terms;
}();

inline void multiply(Terms& terms, const Terms& factors)
{
    std::ranges::transform(terms, factors, terms.begin(), std::multiplies());
}

} // namespace tokenline
