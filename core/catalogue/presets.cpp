#include "core/catalogue/presets_json.h"

#include "core/base/numbers.h"
#include "core/base/text.h"

namespace tokenline {
namespace {

// Calibration and the runtimes' rules go by these words, so any other spelling would silently change a result.
constexpr auto vendors = nameList("AMD", "Apple", "Generic", "Intel", "NVIDIA", "Qualcomm", "Raspberry Pi");
constexpr auto memoryTypes = nameList("DDR3", "DDR4", "DDR5", "GDDR5", "GDDR5X", "GDDR6", "GDDR6X", "GDDR7", "HBM2",
                                      "HBM2e", "HBM3", "HBM3e", "HBM4", "LPDDR4X", "LPDDR5", "LPDDR5X");
constexpr auto architectures =
    nameList("Ada Lovelace", "Adreno X1", "Adreno X2", "Alchemist", "Ampere", "Apple A18", "Apple M1", "Apple M2",
             "Apple M3", "Apple M4", "Apple M5", "Apple M6", "Battlemage", "Blackwell", "Broadwell", "CDNA 1", "CDNA 2",
             "CDNA 3", "CDNA 4", "Cascade Lake", "Cortex-A76", "Desktop", "Desktop or laptop", "Emerald Rapids",
             "GCN 4", "GCN 5", "GCN 5.1", "Granite Rapids", "Hopper", "Ice Lake", "Laptop", "Maxwell", "Pascal",
             "RDNA 1", "RDNA 2", "RDNA 3", "RDNA 3.5", "RDNA 4", "Sapphire Rapids", "Turing", "Volta", "Xe-LP",
             "Xe-LPG", "Xe-LPG+", "Xe2", "Xe3", "Zen 2", "Zen 2/3", "Zen 4", "Zen 5");
constexpr auto checks = nameList("two-sources", "one-source", "unverified");

void requireAmong(std::span<const std::string_view> known, const std::string& word, const std::string& subject)
{
    if (!word.empty() && !contains(known, word))
        refuseName(subject, word, known);
}

void requireSound(bool holds, const char* list, const std::string& id)
{
    if (!holds)
        throw BadContent({Fault::Damaged, list, id});
}

void requireSpelling(bool holds, const std::string& id, const std::string& word, std::vector<std::string> examples)
{
    if (!holds && !word.empty())
        throw BadContent({Fault::UnknownName, id, word, std::move(examples)});
}

bool isBlankOrAFigure(double value)
{
    return value == 0 || allWithin({value}, 0.1, 1e6);
}

void check(const Device& device)
{
    requireAmong(vendors, device.vendor, device.id);
    requireAmong(memoryTypes, device.memoryType, device.id);
    requireAmong(architectures, device.architecture, device.id);
    requireAmong(checks, device.checked, device.id);
    requireSpelling(linkNamed(device.slot).has_value(), device.id, device.slot, {"pcie4x16"});
    requireSound(
        !device.id.empty() && !device.backends.empty() && allWithin({device.bandwidthGbps}, 0.1, 1e6) &&
            allWithin({device.vectorTflops, device.matrixTflops, device.powerWatts, device.launchPriceUsd}, 0, 1e9) &&
            isBlankOrAFigure(device.fabricGbps) &&
            std::ranges::all_of(device.memoryGib, [](double gib) { return allWithin({gib}, 0.1, 1e6); }),
        "devices", device.id);
}

void check(const Machine& machine)
{
    const auto& host = machine.host;
    requireAtMost(static_cast<double>(machine.cards.size()), maxCardKinds, "cards");
    requireSpelling(linkNamed(machine.link).has_value(), machine.id, machine.link, {"pcie", "pcie4x8", "fabric"});
    requireSpelling(ramNamed(host.ram).has_value(), machine.id, host.ram, {"DDR4-3200 x2"});
    const auto isSound = [](const Cards& cards) {
        return allWithin({cards.count}, 1, maxAlikeCards) && cards.count == std::round(cards.count) &&
               isBlankOrAFigure(cards.memoryGib) && isBlankOrAFigure(cards.bandwidthGbps) &&
               (!cards.device.empty() || cards.bandwidthGbps > 0);
    };
    requireSound(
        !machine.id.empty() && !machine.cards.empty() && std::ranges::all_of(machine.cards, isSound) &&
            std::ranges::all_of(std::array{host.cores, host.memoryGib, host.bandwidthGbps}, isBlankOrAFigure) &&
            allWithin({machine.priceUsd, machine.idleWatts, machine.loadWatts}, 0, 1e9),
        "machines", machine.id);
}

void check(const Platform& platform)
{
    const auto isSlot = [](const std::string& name) { return linkNamed(name).value_or(Link()).lanes > 0; };
    requireSound(!platform.id.empty() && ramNamed(platform.ram) &&
                     allWithin({platform.cores, platform.maxCards}, 1, 1e4) && !platform.slots.empty() &&
                     isBlankOrAFigure(platform.chiplets) &&
                     allWithin({platform.maxCardWatts, platform.maxRamGib}, 0, 1e6) &&
                     std::ranges::all_of(platform.slots, isSlot),
                 "platforms", platform.id);
}

void check(const Model& model)
{
    orThrow(validate(model));
}

void check(const Quantisation& mix)
{
    requireSound(isSound(mix), "quantisations", mix.name);
}

void checkAll(const Presets& presets)
{
    forEachList([&](auto list) {
        for (const auto& entry : presets.*list)
            check(*entry);
    });
}

} // namespace

Result<void> validate(const Presets& presets)
{
    try {
        checkAll(presets);
        return {};
    } catch (const BadContent& bad) {
        return fail(bad.error);
    }
}

Result<Presets> readPresets(const std::function<std::string(std::string_view)>& textOf)
{
    return guarded([&] {
        const auto parsed = [&](std::string_view file) { return Json::parse(textOf(file)); };
        const auto mixes = parsed("quantisations.json");
        Presets presets{parsed("devices.json"), parsed("models.json"), mixes.at("mixes"), parsed("machines.json"),
                        parsed("platforms.json")};
        checkAll(presets);
        addDynamicMixes(presets.quantisations, mixes.at("dynamic"));
        return presets;
    });
}

} // namespace tokenline
