#pragma once

#include "core/runtimes/runtimes.h"

namespace tokenline {

/// Constants are pooled from everything down to one device, and then by model, each level correcting those before it.
TOKENLINE_ENUM(Level, (All, "all"), (Backend, "backend"), (Runtime, "runtime"), (Kind, "kind"), (Vendor, "vendor"),
               (Family, "family"), (Architecture, "architecture"), (Chip, "chip"), (Device, "device"),
               (Lineage, "lineage"), (Design, "design"), (ModelFamily, "models"), (Shape, "shape"), (Format, "format"));

/// The name of the pool at each level; empty where the level does not apply.
using PoolNames = EnumArray<Level, std::string>;

/// The levels up to `Device`.
PoolNames hardwarePools(const Device* device, Runtime runtime, Backend backend);
/// The others. A model whose shape is assumed has none.
PoolNames modelPools(const ModelProfile& model, std::string_view quantisation, Runtime runtime, Backend backend);

/// Which models run alike. It goes by the shape alone, so that a fine-tune read from a file finds its relatives.
struct Kinship {
    unsigned design = 0; ///< A bit for each kind of layer that it has.
    int vocabulary = 0;  ///< In thousands, roughly. With the design, it tells a family.
    int layers = 0;
    int hidden = 0;

    auto operator<=>(const Kinship&) const = default;

    bool sharesFamily(const Kinship& other) const { return design == other.design && vocabulary == other.vocabulary; }
};

Kinship kinshipOf(const ModelProfile& model);

/// The runtime whose kernels this one runs: Ollama runs llama.cpp's.
Runtime kernelsOf(Runtime runtime);

} // namespace tokenline
