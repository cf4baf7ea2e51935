#pragma once

#include "core/catalogue/quantisation.h"

#include <map>
#include <string>
#include <vector>

namespace tokenline {

// Counts are doubles: they only ever enter products, where integers from a user's file could overflow.

struct AttentionLayers {
    double count = 0;
    double sharingCache = 0; ///< Of `count`, those that read another layer's cache and allocate none.
    double heads = 0;
    double kvHeads = 0;
    double headDim = 0;
    bool valueIsKey = false; ///< No value matrix, though both caches are allocated.
    double valueDim = 0;     ///< Where a value is not as wide as a key.

    bool operator==(const AttentionLayers&) const = default;

    double valueWidth() const { return valueDim > 0 ? valueDim : headDim; }
};

/// Multi-head latent attention, which caches `rank + ropeDim` values a token and layer.
struct LatentAttention {
    double rank = 0;
    double ropeDim = 0;
    double nopeDim = 0;
    double valueDim = 0;
    double queryRank = 0;
    double outputGroups = 0; ///< With these, heads attend to the latent itself and leave through a low rank.
    double outputRank = 0;
    std::vector<FileFormat> expandedIn; ///< Formats whose runtimes cache whole keys and values all the same.

    bool operator==(const LatentAttention&) const = default;
};

/// Of the sliding layers, some that also keep one entry for every `ratio` tokens of the whole context.
struct CompressedLayers {
    double count = 0;
    double ratio = 1;

    bool operator==(const CompressedLayers&) const = default;
};

/// Sparse attention: small keys of their own choose which cache entries are read.
struct SparseIndex {
    double layers = 0; ///< Those that keep such keys; others may reuse their choice.
    double heads = 0;
    double dim = 0;
    double selected = 0; ///< Entries read for each token; 0 for all.
    double ratio = 1;    ///< 1 to choose for the full layers, else for the compressed layers of this ratio.

    bool operator==(const SparseIndex&) const = default;
};

struct Experts {
    double layers = 0;
    double count = 0;
    double active = 0;
    double ffn = 0;
    double sharedFfn = 0;
    double latentDim = 0;
    std::string fixedType;  ///< The tensor type that the experts keep whatever the file is called.
    std::string nativeType; ///< The type that they were released in, which no file of them exceeds.

    bool operator==(const Experts&) const = default;
};

/// Mamba, gated DeltaNet and convolution layers, which keep a fixed state instead of a cache.
struct RecurrentLayers {
    double count = 0;
    double stateBytes = 0; ///< Of all layers, for one sequence.
    double qkvWidth = 0;
    double inputWidth = 0;
    double innerWidth = 0;

    bool operator==(const RecurrentLayers&) const = default;
};

struct ModelShape {
    double params = 0; ///< Of the text model.
    double layers = 0;
    double hidden = 0;
    double vocab = 0;
    double maxContext = 0;
    bool tied = false;
    double ffnLayers = 0;
    double ffn = 0;
    double ffnMatrices = 3;
    AttentionLayers full;
    AttentionLayers sliding;
    double window = 0;
    bool outputGate = false;
    bool fusedQkv = false;
    LatentAttention latent;
    std::vector<CompressedLayers> compressed;
    SparseIndex index;
    Experts experts;
    RecurrentLayers recurrent;
    double lookupParams = 0; ///< Per-layer, n-gram and position tables, among `params`.
    double unusedParams = 0; ///< A multi-token-prediction layer that files hold on top of `params`.

    bool operator==(const ModelShape&) const = default;
};

/// An amount (of weights, or of their bytes) divided by how generation uses it.
struct WeightGroups {
    double lookup = 0;  ///< Stored, but not read for each token.
    double output = 0;  ///< The output matrix, which a tied model also uses as its embedding.
    double layers = 0;  ///< Everything in the layers that each token reads.
    double experts = 0; ///< Routed experts, of which a token reads a few.

    bool operator==(const WeightGroups&) const = default;

    double total() const { return lookup + output + layers + experts; }
    double read(double expertShare) const { return output + layers + experts * expertShare; }
    WeightGroups scaled(double factor) const
    {
        return {lookup * factor, output * factor, layers * factor, experts * factor};
    }
};

/// Figures that a user's own preset lays over its shape, or has in place of one. 0 leaves a figure as it is.
struct TypedFigures {
    double params = 0;
    double activeParams = 0;
    double bits = 0; ///< In the model's `fileQuant`.

    bool operator==(const TypedFigures&) const = default;
};

/// What running a model takes beside its weights. Blank is unknown.
struct ModelTraits {
    bool vision = false;
    double projectorBytes = 0;
    std::string ggufRepository;
    std::string ollamaTag;
    bool oneAtATimeInOllama = false;
    bool hasDraftHeads = false; ///< For multi-token prediction, in its files or beside them.

    bool operator==(const ModelTraits&) const = default;
};

struct Model {
    std::string id;
    std::string name;
    std::string released;
    ModelShape shape;
    WeightGroups fileBytes; ///< For a model read from its file or its quantised config; else empty.
    std::string fileQuant;  ///< The quantisation that `fileBytes` is in, or the nearest one.
    TypedFigures typed;
    ModelTraits traits;
    std::string file; ///< Where it was read from. Only the user's own library keeps the folders.
    std::string repository;
    std::string source;
    std::string checked;
    std::vector<std::string> unverified;
    bool fileHoldsVision = false; ///< `fileBytes` includes the vision tower.
    /// By quantisation, where this model's published checkpoint departs from the usual recipe.
    std::map<std::string, std::vector<MixRule>> recipes;

    bool operator==(const Model&) const = default;
};

} // namespace tokenline
