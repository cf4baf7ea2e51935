#pragma once

#include "core/base/json.h"
#include "core/catalogue/model.h"
#include "core/catalogue/quantisation.h"

namespace tokenline {

TOKENLINE_JSON(MixRule, roles, type, layers, when, blocks, format)
TOKENLINE_JSON(AttentionLayers, count, sharingCache, heads, kvHeads, headDim, valueIsKey, valueDim)
TOKENLINE_JSON(LatentAttention, rank, ropeDim, nopeDim, valueDim, queryRank, outputGroups, outputRank, expandedIn)
TOKENLINE_JSON(CompressedLayers, count, ratio)
TOKENLINE_JSON(SparseIndex, layers, heads, dim, selected, ratio)
TOKENLINE_JSON(Experts, layers, count, active, ffn, sharedFfn, latentDim, fixedType, nativeType)
TOKENLINE_JSON(RecurrentLayers, count, stateBytes, qkvWidth, inputWidth, innerWidth)
TOKENLINE_JSON(ModelShape, params, layers, hidden, vocab, maxContext, tied, ffnLayers, ffn, ffnMatrices, full, sliding,
               window, outputGate, fusedQkv, latent, compressed, index, experts, recurrent, lookupParams, unusedParams)
TOKENLINE_JSON(WeightGroups, lookup, output, layers, experts)
TOKENLINE_JSON(TypedFigures, params, activeParams, bits)
TOKENLINE_JSON(ModelTraits, vision, projectorBytes, ggufRepository, ollamaTag, oneAtATimeInOllama, hasDraftHeads)
TOKENLINE_JSON(Model, id, name, released, shape, fileBytes, fileQuant, typed, traits, file, repository, source, checked,
               unverified, fileHoldsVision, recipes)
TOKENLINE_JSON(Quantisation, name, format, packing, base, bits, rules, common, approximate, holdsVision)

} // namespace tokenline
