#pragma once

#include "core/base/names.h"

#include <string>
#include <vector>

namespace tokenline {

/// One of ggml's storage types.
struct TensorType {
    unsigned id;
    std::string_view name;
    double blockWeights;
    double blockBytes;
    std::string_view fallback = "F16"; ///< Used where a row is not a whole number of blocks.

    constexpr double bytesPerWeight() const { return blockBytes / blockWeights; }
};

const TensorType* tensorTypeNamed(std::string_view name);
const TensorType* tensorTypeWithId(unsigned id);

TOKENLINE_ENUM(Role, (Embedding, "embedding"), (LayerEmbedding, "layer_embedding"), (Output, "output"),
               (Query, "attn_q"), (Key, "attn_k"), (Value, "attn_v"), (FusedQkv, "attn_qkv"),
               (AttentionOutput, "attn_output"), (FfnUp, "ffn_up"), (FfnDown, "ffn_down"), (ExpertUp, "expert_up"),
               (ExpertDown, "expert_down"), (Other, "other"));

/// The part of a model that a matrix is in. GGUF mixes go by role, and other formats mostly by block.
TOKENLINE_ENUM(Block, (Embedding, "embedding"), (Head, "head"), (Attention, "attention"),
               (RecurrentInput, "recurrent_input"), (RecurrentOutput, "recurrent_output"), (Dense, "dense"),
               (SharedExperts, "shared_experts"), (RoutedExperts, "routed_experts"), (Other, "other"));

TOKENLINE_ENUM(LayerChoice, (All, "all"), (Favoured, "favoured"), (Middle, "middle"), (FirstEighth, "first-eighth"),
               (FirstSixteenth, "first-sixteenth"), (FirstFour, "first-four"), (FirstTwo, "first-two"));

TOKENLINE_ENUM(ShapeCondition, (Always, "always"), (GroupedQuery, "grouped-query"), (LargeDense, "large-dense"),
               (Experts, "experts"), (EightExperts, "eight-experts"), (SmallExperts, "small-experts"));

/// Which runtimes can load it.
TOKENLINE_ENUM(FileFormat, (Any, "any"), (Gguf, "gguf"), (Mlx, "mlx"), (Vllm, "vllm"));

/// Stores some tensors in another type than the mix's base. A later rule overrides an earlier one.
struct MixRule {
    std::vector<Role> roles;
    std::string type;
    LayerChoice layers = LayerChoice::All;
    ShapeCondition when = ShapeCondition::Always;
    std::vector<Block> blocks;           ///< Every matrix in these, beside those with one of the `roles`.
    FileFormat format = FileFormat::Any; ///< One name can mean another recipe in each format.

    bool operator==(const MixRule&) const = default;
};

/// How much work it is to unpack a weight.
TOKENLINE_ENUM(Packing, (Float, "float"), (BrainFloat, "brain-float"), (Block, "block"), (Superblock, "superblock"),
               (Codebook, "codebook"));

struct Quantisation {
    std::string name;
    FileFormat format = FileFormat::Any;
    Packing packing = Packing::Block;
    std::string base; ///< A tensor type, or empty where `bits` applies.
    double bits = 0;
    std::vector<MixRule> rules;
    bool common = false;      ///< Widely published, so worth suggesting.
    bool approximate = false; ///< A custom mix, whose recipe differs from file to file.
    bool holdsVision = false; ///< Its checkpoints include the vision tower, at 16 bits.

    bool operator==(const Quantisation&) const = default;
};

} // namespace tokenline
