#pragma once

#include "core/catalogue/catalogue.h"
#include "core/catalogue/model_json.h"

template <>
struct nlohmann::adl_serializer<std::optional<tokenline::System>> {
    static void to_json(json& out, std::optional<tokenline::System> system) { out = *system; }
    static void from_json(const json& in, std::optional<tokenline::System>& system)
    {
        system = in.get<tokenline::System>();
    }
};

namespace tokenline {

TOKENLINE_JSON(Device, id, name, vendor, kind, architecture, bandwidthGbps, memoryGib, memoryType, memoryRule, backends,
               slot, fabricGbps, fabricCards, isModule, vectorTflops, matrixTflops, cores, powerWatts, launchYear,
               launchPriceUsd, priceYear, priceNote, pciIds, aliases, source, checked)
TOKENLINE_JSON(Cards, device, count, memoryGib, bandwidthGbps)
TOKENLINE_JSON(Host, platform, cores, ram, memoryGib, bandwidthGbps)
TOKENLINE_JSON(Machine, id, name, cards, host, link, system, priceUsd, priceDate, isLaunchPrice, idleWatts, loadWatts,
               isLaptop, source)
TOKENLINE_JSON(Platform, id, name, cpu, cores, chiplets, ram, maxCards, slots, maxCardWatts, maxRamGib, takesRdimms,
               source)
TOKENLINE_JSON(Presets, devices, models, quantisations, machines, platforms)

} // namespace tokenline
