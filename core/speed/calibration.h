#pragma once

#include "core/base/error.h"
#include "core/catalogue/device.h"

#include <map>

namespace tokenline {

/// The constants of the speed formula, each positive. docs/method.md says what each one costs.
enum class Term {
    WeightLoss,
    ExpertLoss,
    PackingLoss,
    UnpackOps,
    SuperblockOps,
    BrainFloatOps,
    TokenCost,
    LayerCost,
    ExpertLayerCost,
    RecurrentLayerCost,
    UnfusedLayerCost,
    CacheLoss,
    AttentionOps,
    UnfusedLoss,
    CacheUnpackBytes,
    LatentOps,
    BatchVectorOps,
    BatchMatrixOps,
    ExpertSpread,
    SequenceCost,
    BatchLaunch,
    StateTraffic,
    CardHandover,
    TensorSync,
    HostHandover,
    PrefillOps,
    PrefillVectorOps,
    PrefillFloatOps,
    PrefillBrainFloatOps,
    PrefillSuperblockOps,
    PrefillExpertLoad,
    PrefillActivationBytes,
    PrefillRecurrentBytes,
    PrefillAttentionOps,
    PrefillScoreBytes,
    PrefillBatchGrowth,
    PrefillPipeline,
    PrefillLinkBytes,
    PrefillSync,
};
template <>
inline constexpr auto namesOf<Term> =
    nameList("weight_loss", "expert_loss", "packing_loss", "unpack_ops", "superblock_ops", "brain_float_ops",
             "token_cost", "layer_cost", "expert_layer_cost", "recurrent_layer_cost", "unfused_layer_cost",
             "cache_loss", "attention_ops", "unfused_loss", "cache_unpack_bytes", "latent_ops", "batch_vector_ops",
             "batch_matrix_ops", "expert_spread", "sequence_cost", "batch_launch", "state_traffic", "card_handover",
             "tensor_sync", "host_handover", "prefill_ops", "prefill_vector_ops", "prefill_float_ops",
             "prefill_brain_float_ops", "prefill_superblock_ops", "prefill_expert_load", "prefill_activation_bytes",
             "prefill_recurrent_bytes", "prefill_attention_ops", "prefill_score_bytes", "prefill_batch_growth",
             "prefill_pipeline", "prefill_link_bytes", "prefill_sync");

using Terms = EnumArray<Term, double>;

/// What a prediction rests on: published runs on this device, on its architecture, or neither.
enum class Evidence { Device, Architecture, None };
template <>
inline constexpr auto namesOf<Evidence> = nameList("device", "architecture", "none");

/// Reasons for a prediction to be less sure. Each adds its own variance to the range.
enum class Doubt {
    Always,
    UnseenDevice,
    UnseenArchitecture,
    Experts,
    LongContext,
    Offload,
    Batch,
    SeveralCards,
    Assumed
};
template <>
inline constexpr auto namesOf<Doubt> = nameList("always", "unseen_device", "unseen_architecture", "experts",
                                                "long_context", "offload", "batch", "several_cards", "assumed");

using Doubts = EnumArray<Doubt, bool>;
using Spreads = EnumArray<Doubt, double>;

/// Half the width of the 80% range, as a logarithm.
double halfWidth(const Spreads& spreads, const Doubts& doubts);

/// Constants are pooled from everything down to one device, each level correcting those before it.
enum class Level { All, Backend, Runtime, Kind, Vendor, Family, Architecture, Chip, Device };
template <>
inline constexpr auto namesOf<Level> =
    nameList("all", "backend", "runtime", "kind", "vendor", "family", "architecture", "chip", "device");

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
