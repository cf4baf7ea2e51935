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

enum class Role {
    Embedding,
    LayerEmbedding,
    Output,
    Query,
    Key,
    Value,
    FusedQkv,
    AttentionOutput,
    FfnUp,
    FfnDown,
    ExpertUp,
    ExpertDown,
    Other
};
template <>
inline constexpr auto namesOf<Role> =
    nameList("embedding", "layer_embedding", "output", "attn_q", "attn_k", "attn_v", "attn_qkv", "attn_output",
             "ffn_up", "ffn_down", "expert_up", "expert_down", "other");

enum class LayerChoice { All, Favoured, Middle, FirstEighth, FirstSixteenth, FirstFour, FirstTwo };
template <>
inline constexpr auto namesOf<LayerChoice> =
    nameList("all", "favoured", "middle", "first-eighth", "first-sixteenth", "first-four", "first-two");

enum class ShapeCondition { Always, GroupedQuery, LargeDense, Experts, EightExperts, SmallExperts };
template <>
inline constexpr auto namesOf<ShapeCondition> =
    nameList("always", "grouped-query", "large-dense", "experts", "eight-experts", "small-experts");

/// Stores some tensors in another type than the mix's base. A later rule overrides an earlier one.
struct MixRule {
    std::vector<Role> roles;
    std::string type;
    LayerChoice layers = LayerChoice::All;
    ShapeCondition when = ShapeCondition::Always;

    bool operator==(const MixRule&) const = default;
};

/// Which runtimes can load it.
enum class FileFormat { Any, Gguf, Mlx, Vllm };
template <>
inline constexpr auto namesOf<FileFormat> = nameList("any", "gguf", "mlx", "vllm");

/// How much work it is to unpack a weight.
enum class Packing { Float, BrainFloat, Block, Superblock, Codebook };
template <>
inline constexpr auto namesOf<Packing> = nameList("float", "brain-float", "block", "superblock", "codebook");

struct Quantisation {
    std::string name;
    FileFormat format = FileFormat::Any;
    Packing packing = Packing::Block;
    std::string base; ///< A tensor type, or empty where `bits` applies.
    double bits = 0;
    std::vector<MixRule> rules;
    bool common = false;      ///< Widely published, so worth suggesting.
    bool approximate = false; ///< A custom mix, whose recipe differs from file to file.

    bool operator==(const Quantisation&) const = default;
};

} // namespace tokenline
