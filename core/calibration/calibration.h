#pragma once

#include "core/base/error.h"
#include "core/catalogue/device.h"

#include <map>

namespace tokenline {

/// The constants of the speed formula, each positive. docs/method.md says what each one costs.
TOKENLINE_ENUM(Term, (WeightLoss, "weight_loss"), (ExpertLoss, "expert_loss"), (PackingLoss, "packing_loss"),
               (UnpackOps, "unpack_ops"), (SuperblockOps, "superblock_ops"), (BrainFloatOps, "brain_float_ops"),
               (TokenCost, "token_cost"), (LayerCost, "layer_cost"), (ExpertLayerCost, "expert_layer_cost"),
               (RecurrentLayerCost, "recurrent_layer_cost"), (UnfusedLayerCost, "unfused_layer_cost"),
               (CacheLoss, "cache_loss"), (AttentionOps, "attention_ops"), (UnfusedLoss, "unfused_loss"),
               (CacheUnpackBytes, "cache_unpack_bytes"), (LatentOps, "latent_ops"),
               (BatchVectorOps, "batch_vector_ops"), (BatchMatrixOps, "batch_matrix_ops"),
               (ExpertSpread, "expert_spread"), (SequenceCost, "sequence_cost"), (BatchLaunch, "batch_launch"),
               (StateTraffic, "state_traffic"), (CardHandover, "card_handover"), (TensorSync, "tensor_sync"),
               (FabricSync, "fabric_sync"), (HostHandover, "host_handover"), (PrefillOps, "prefill_ops"),
               (PrefillVectorOps, "prefill_vector_ops"), (PrefillFloatOps, "prefill_float_ops"),
               (PrefillBrainFloatOps, "prefill_brain_float_ops"), (PrefillSuperblockOps, "prefill_superblock_ops"),
               (PrefillExpertLoad, "prefill_expert_load"), (PrefillActivationBytes, "prefill_activation_bytes"),
               (PrefillRecurrentBytes, "prefill_recurrent_bytes"), (PrefillAttentionOps, "prefill_attention_ops"),
               (PrefillScoreBytes, "prefill_score_bytes"), (PrefillBatchGrowth, "prefill_batch_growth"),
               (PrefillPipeline, "prefill_pipeline"), (SlotLoss, "slot_loss"), (LinkLoss, "link_loss"));

using Terms = EnumArray<Term, double>;

/// What a prediction rests on: published runs on this device, on its architecture, or neither.
TOKENLINE_ENUM(Evidence, (Device, "device"), (Architecture, "architecture"), (None, "none"));

/// Reasons for a prediction to be less sure. Each adds its own variance to the range.
TOKENLINE_ENUM(Doubt, (Always, "always"), (UnseenDevice, "unseen_device"), (UnseenArchitecture, "unseen_architecture"),
               (Experts, "experts"), (LongContext, "long_context"), (Offload, "offload"), (Batch, "batch"),
               (SeveralCards, "several_cards"), (Assumed, "assumed"));

using Doubts = EnumArray<Doubt, bool>;
using Spreads = EnumArray<Doubt, double>;

/// Half the width of the 80% range, as a logarithm.
double halfWidth(const Spreads& spreads, const Doubts& doubts);

/// Constants are pooled from everything down to one device, each level correcting those before it.
TOKENLINE_ENUM(Level, (All, "all"), (Backend, "backend"), (Runtime, "runtime"), (Kind, "kind"), (Vendor, "vendor"),
               (Family, "family"), (Architecture, "architecture"), (Chip, "chip"), (Device, "device"));

/// The name of the pool at each level; empty where the level does not apply.
using PoolNames = EnumArray<Level, std::string>;
PoolNames poolsOf(const Device* device, Runtime runtime, Backend backend);

struct Pool {
    Terms logFactors{};
    int runs = 0; ///< Of generation, among those fitted.
};

/// The constants for one device, runtime and back end.
struct Tuning {
    Terms terms{};
    Evidence evidence = Evidence::None;
    int runs = 0; ///< That the evidence consists of.
};

struct Calibration {
    std::map<std::string, Pool, std::less<>> pools;
    Spreads spreads{};

    Tuning tuningFor(const PoolNames& names) const;
};

Result<Calibration> readCalibration(std::string_view text);
std::string writeCalibration(const Calibration& calibration);

} // namespace tokenline
