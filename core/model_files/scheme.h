#pragma once

#include "core/base/json.h"
#include "core/catalogue/quantisation.h"
#include "core/model_files/module_patterns.h"

namespace tokenline {

/// How one matrix is stored.
struct Storage {
    std::string name; ///< The quantisation in the catalogue; blank for a matrix that is left as it was.
    double bits = 16;
    double scaleBits = 0; ///< For each weight, its share of the scales and zero points.
};

/// What a config says of how its checkpoint is quantised.
struct Scheme {
    Storage usual;
    std::optional<Storage> head;   ///< Where the output matrix is not left as it was.
    std::optional<Storage> routed; ///< Where the experts differ from the rest.
    bool quantisesEmbedding = false;
    double rowMultiple = 1; ///< A matrix whose rows are not a multiple of this is left as it was.
    ModulePatterns patterns;
    std::vector<Storage> exceptions; ///< One for each of the `patterns`.
    std::vector<std::string> texts;  ///< The same, as they were written.
    bool namesSingleExperts = false;

    void except(const std::string& pattern, const Storage& storage);
    /// For a module that may go by any of these paths. Its `aliases` count only where they are spelt out, since an
    /// expression that was written for its real name could match them by chance.
    Storage storageOf(Block block, const std::vector<std::string>& paths,
                      const std::vector<std::string>& aliases = {}) const;
};

inline constexpr std::string_view unknownQuantisation = "CUSTOM";

/// Whether a quantisation is for a program that is not among the runtimes, which vLLM then stands in for.
inline bool hasNoRuntime(std::string_view name)
{
    return name.starts_with("EXL") || name == unknownQuantisation;
}

/// Nothing for a model that is not quantised. Refuses a method that is not known.
std::optional<Scheme> schemeOf(const Json& file);

} // namespace tokenline
