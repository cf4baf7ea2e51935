#include "core/catalogue/presets_json.h"

#include "core/base/numbers.h"

namespace tokenline {
namespace {

bool isSound(const Device& device)
{
    return !device.id.empty() && !device.backends.empty() && allWithin({device.bandwidthGbps}, 0.1, 1e6) &&
           allWithin({device.vectorTflops, device.matrixTflops, device.powerWatts, device.launchPriceUsd}, 0, 1e9) &&
           std::ranges::all_of(device.memoryGib, [](double gib) { return allWithin({gib}, 0.1, 1e6); });
}

} // namespace

Result<void> validate(const Presets& presets)
{
    for (const auto& device : presets.devices)
        if (!isSound(*device))
            return fail({Fault::Damaged, "devices", device->id});
    for (const auto& model : presets.models)
        if (const auto valid = validate(*model); !valid)
            return valid;
    for (const auto& mix : presets.quantisations)
        if (!isSound(*mix))
            return fail({Fault::Damaged, "quantisations", mix->name});
    return {};
}

Result<Presets> readPresets(std::string_view devices, std::string_view models, std::string_view quantisations)
{
    return readJson(quantisations, [&](const Json& mixes) {
        Presets presets{Json::parse(devices), Json::parse(models), mixes.at("mixes")};
        orThrow(validate(presets));
        addDynamicMixes(presets.quantisations, mixes.at("dynamic"));
        return presets;
    });
}

} // namespace tokenline
