#pragma once

#include "core/base/json.h"
#include "core/catalogue/catalogue.h"

namespace tokenline {

TOKENLINE_JSON(Device, id, name, vendor, kind, architecture, bandwidthGbps, memoryGib, memoryType, memoryRule, backends,
               runsVllm, vectorTflops, matrixTflops, cores, powerWatts, launchYear, launchPriceUsd, priceYear,
               priceNote, pciIds, aliases, source, checked)
TOKENLINE_JSON(AttentionLayers, count, sharingCache, heads, kvHeads, headDim, valueIsKey)
TOKENLINE_JSON(LatentAttention, rank, ropeDim, nopeDim, valueDim, queryRank)
TOKENLINE_JSON(Experts, layers, count, active, ffn, sharedFfn, latentDim, fixedType)
TOKENLINE_JSON(RecurrentLayers, count, stateBytes, qkvWidth, inputWidth, innerWidth)
TOKENLINE_JSON(ModelShape, params, layers, hidden, vocab, maxContext, tied, ffnLayers, ffn, ffnMatrices, full, sliding,
               window, outputGate, fusedQkv, latent, experts, recurrent, lookupParams, unusedParams)
TOKENLINE_JSON(WeightGroups, lookup, output, layers, experts)
TOKENLINE_JSON(TypedFigures, params, activeParams, bits)
TOKENLINE_JSON(Model, id, name, released, shape, fileBytes, fileQuant, typed, repository, source, checked, unverified)
TOKENLINE_JSON(MixRule, roles, type, layers, when)
TOKENLINE_JSON(Quantisation, name, format, packing, base, bits, rules, common, approximate)
TOKENLINE_JSON(Presets, devices, models, quantisations)

} // namespace tokenline
