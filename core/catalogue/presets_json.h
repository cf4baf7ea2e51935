#pragma once

#include "core/catalogue/catalogue.h"
#include "core/catalogue/model_json.h"

namespace tokenline {

TOKENLINE_JSON(Device, id, name, vendor, kind, architecture, bandwidthGbps, memoryGib, memoryType, memoryRule, backends,
               runsVllm, vectorTflops, matrixTflops, cores, powerWatts, launchYear, launchPriceUsd, priceYear,
               priceNote, pciIds, aliases, source, checked)
TOKENLINE_JSON(Presets, devices, models, quantisations)

} // namespace tokenline
