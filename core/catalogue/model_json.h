#pragma once

#include "core/base/json.h"
#include "core/catalogue/model.h"
#include "core/catalogue/quantisation.h"

namespace tokenline {

TOKENLINE_JSON(AttentionLayers, count, sharingCache, heads, kvHeads, headDim, valueIsKey)
TOKENLINE_JSON(LatentAttention, rank, ropeDim, nopeDim, valueDim, queryRank)
TOKENLINE_JSON(Experts, layers, count, active, ffn, sharedFfn, latentDim, fixedType)
TOKENLINE_JSON(RecurrentLayers, count, stateBytes, qkvWidth, inputWidth, innerWidth)
TOKENLINE_JSON(ModelShape, params, layers, hidden, vocab, maxContext, tied, ffnLayers, ffn, ffnMatrices, full, sliding,
               window, outputGate, fusedQkv, latent, experts, recurrent, lookupParams, unusedParams)
TOKENLINE_JSON(WeightGroups, lookup, output, layers, experts)
TOKENLINE_JSON(TypedFigures, params, activeParams, bits)
TOKENLINE_JSON(ModelTraits, vision, projectorBytes, ggufRepository, ollamaTag, oneAtATimeInOllama)
TOKENLINE_JSON(Model, id, name, released, shape, fileBytes, fileQuant, typed, traits, file, repository, source, checked,
               unverified)
TOKENLINE_JSON(MixRule, roles, type, layers, when)
TOKENLINE_JSON(Quantisation, name, format, packing, base, bits, rules, common, approximate)

} // namespace tokenline
