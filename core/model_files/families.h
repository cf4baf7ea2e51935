#pragma once

#include <string_view>

namespace tokenline {

/// What stands in a layer that does not attend.
enum class Mixer { None, DeltaNet, KimiDelta, Lightning, Mamba, Mamba2, Convolution };

/// What an architecture's code does that its config does not say.
enum Habit : unsigned {
    Tied = 1U << 0U,             ///< Unless the config says otherwise.
    PlainFfn = 1U << 1U,         ///< Two matrices, without a gate.
    FourfoldFfn = 1U << 2U,      ///< Four times the hidden size, unless the config gives a width.
    LearnedPositions = 1U << 3U, ///< A table with a row for each position.
    FusedQkv = 1U << 4U,
    OutputGate = 1U << 5U,
    Routed = 1U << 6U,             ///< May have experts.
    DenseBesideExperts = 1U << 7U, ///< The dense width is that of an always-on expert.
    Latent = 1U << 8U,
    Indexed = 1U << 9U, ///< Sparse attention.
    Compressed = 1U << 10U,
    OneBlockLayers = 1U << 11U, ///< A layer has a mixer or a feed-forward block, not both.
    MixersOnly = 1U << 12U,     ///< No attention and no feed-forward blocks.
    MixerBesideAttention = 1U << 13U,
    WholeCacheInMlx = 1U << 14U, ///< mlx-lm expands its latent before caching it.
    Ungrouped = 1U << 15U,       ///< As many key-value heads as heads, unless the config says otherwise.
    OptionalExperts = 1U << 16U,
    ExpertsAtDenseWidth = 1U << 17U,
    NarrowValues = 1U << 18U, ///< Values have a width of their own.
    NeverTied = 1U << 19U,
    OwnNames = 1U << 20U, ///< Its modules are not called as `ModuleNames` says.
};

/// What checkpoints call the modules of a layer.
struct ModuleNames {
    std::string_view attention = "self_attn";
    std::string_view mixer = "linear_attn";
    std::string_view dense = "mlp";
    std::string_view experts = "mlp";
    std::string_view shared = "mlp.shared_experts";
    /// "usual=own" for matrices with other names, with spaces between. "experts.usual" is for routed experts alone.
    std::string_view renamed;
};

/// Architectures whose weights follow from their config in one and the same way.
struct Family {
    std::string_view types; ///< Their `model_type`s, with spaces between.
    unsigned habits = 0;
    std::string_view defaults = "{}"; ///< JSON: what its class assumes for keys that a file leaves out.
    Mixer mixer = Mixer::None;
    ModuleNames names;

    bool has(Habit habit) const { return (habits & habit) != 0; }
};

/// By `model_type`, in any spelling. Null if unknown.
const Family* familyOf(std::string_view type);

/// For an unknown architecture, whose weights are at hand to correct the guess.
const Family& likelyFamily();

/// JSON: the main sizes of a class, which Transformers leaves out of a config that is nested in another.
std::string_view nestedDefaults(std::string_view type);

} // namespace tokenline
