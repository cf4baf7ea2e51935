#include "tests/core/support.h"

#include "core/base/text.h"
#include "core/estimate/outputs.h"
#include "core/probes/detection.h"
#include "core/resolve/edits.h"
#include "core/resolve/machines.h"
#include "core/resolve/own_presets.h"

namespace tokenline::test {
namespace {

const Catalogue& catalogue()
{
    return knowledge().catalogue;
}

Outputs outputsWith(const std::string& settings)
{
    return outputsOf(scenarioOf(settings));
}

Knowledge knowing(const Machine& machine)
{
    auto known = knowledge();
    known.catalogue.add({.machines = {std::make_shared<const Machine>(machine)}});
    return known;
}

} // namespace

TEST(Machines, RamAndLinksAreReadAsPeopleWriteThem)
{
    for (const auto* name : {"DDR4-3200", "ddr4 3200 MHz", "DDR4-3200 x2", "DDR4 3200MT/s"})
        EXPECT_DOUBLE_EQ(ramNamed(name).value().peak() / gigabytePerSecond, 51.2) << name;
    EXPECT_DOUBLE_EQ(ramNamed("DDR5-4800x12")->peak() / gigabytePerSecond, 460.8);
    EXPECT_EQ(linkNamed("PCIe 4.0 x8"), linkNamed("pcie4x8"));
    EXPECT_NEAR(linkNamed("pcie4x8")->slotBandwidth() / gigabytePerSecond, 15.75, 0.02);
    for (const auto* name : {"", "DDR4", "3200", "fast", "pcie4x7", "pcie9x16", "DDR4-3200 x0"})
        EXPECT_FALSE(ramNamed(name) || linkNamed(name)) << name;
}

TEST(Machines, WholeComputersAreFoundAndAllResolve)
{
    EXPECT_TRUE(searchIn(catalogue().machines(), "mac studio").at(0)->id.starts_with("mac-studio"));
    EXPECT_TRUE(searchIn(catalogue().machines(), "macbook air").at(0)->id.starts_with("macbook-air"));
    for (const auto& machine : catalogue().machines()) {
        const auto& cards = machine->cards.at(0);
        EXPECT_EQ(outputsWith("model=qwen3-8b machine=" + machine->id),
                  outputsWith("model=qwen3-8b device=" + cards.device + " memory_gib=" + plainNumber(cards.memoryGib)));
    }
}

TEST(Machines, FlagsOverridePartsOfANamedOne)
{
    const auto known =
        knowing({.id = "pc", .cards = {{"rtx-3060-12gb"}}, .host = {.platform = "am4"}, .system = System::Windows});
    const auto whole = resolve(inputsOf("machine=pc model=qwen3-8b"), known).value().setUp.rig;
    EXPECT_DOUBLE_EQ(whole->cpu->peak / gigabytePerSecond, 51.2);
    EXPECT_EQ(whole->machine.host.cores, 6);
    const auto upgraded =
        resolve(inputsOf("machine=pc device=rtx-3090 host_ram=DDR4-3600 model=qwen3-8b"), known).value().setUp.rig;
    EXPECT_DOUBLE_EQ(upgraded->banks.at(0).free / gibibyte, 22.6);
    EXPECT_DOUBLE_EQ(upgraded->cpu->peak / gigabytePerSecond, 57.6);
    EXPECT_EQ(resolve(inputsOf("machine=pc device_count=3 model=qwen3-8b"), known).error().rule, "slots-of-platform");
}

TEST(Machines, TheOrderOfCardsNeverMatters)
{
    std::vector<DevicePtr> cards;
    std::ranges::copy_if(catalogue().devices(), std::back_inserter(cards), &Device::isCard);
    forAll([&] {
        std::vector<std::string> ids{anyOf(cards)->id, anyOf(cards)->id, anyOf(cards)->id};
        ids.resize(static_cast<std::size_t>(anyBetween(2, 3)));
        auto inputs = anySetUp().clear({Field::Backend, Field::DeviceCount});
        const auto outcome = [&] {
            return resolve(inputs.set(Field::Device, joined(ids, "+")), knowledge()).map(outputsOf).value_or(Outputs());
        };
        const auto first = outcome();
        std::ranges::rotate(ids, ids.begin() + 1);
        RC_ASSERT(outcome() == first);
    });
    EXPECT_EQ(outputsWith("model=qwen3-32b device=rtx-4090+p40"), outputsWith("model=qwen3-32b device=p40+rtx-4090"));
    EXPECT_EQ(outputsWith("model=qwen3-32b device=p40+p40"), outputsWith("model=qwen3-32b device=p40 device_count=2"));
}

TEST(Machines, OnlyOneCardDrivesTheDesktop)
{
    const auto usable = [](const std::string& settings) {
        return estimateOf(settings + " model=qwen3-8b gpu_layers=all").placement.usable / gibibyte;
    };
    EXPECT_DOUBLE_EQ(usable("device=rtx-3090 device_count=2 system=windows"), 22.6 + 24 * 0.965);
    EXPECT_DOUBLE_EQ(usable("device=rtx-3090"), 22.9);
    EXPECT_DOUBLE_EQ(usable("device=p40"), 24 * 0.965);
    EXPECT_TRUE(estimateOf("device=apple-m4-10c system=windows model=qwen3-8b").cautions[Caution::SystemIgnored]);
}

TEST(Machines, AFasterLinkAndMoreCoresHelp)
{
    const std::string split = "device=h100-sxm device_count=4 runtime=vllm model=llama-3.3-70b quant=FP8";
    EXPECT_EQ(scenarioOf(split).setUp.rig->machine.link, "fabric");
    EXPECT_GT(estimateOf(split).expected->tps(), estimateOf(split + " link=pcie").expected->tps());
    EXPECT_GT(estimateOf(split + " link=pcie").expected->prefillTps,
              2 * estimateOf(split + " link=pcie3x4").expected->prefillTps);
    const std::string cpu = "device=ddr5-6000-x2 model=qwen3-8b host_cores=";
    EXPECT_GT(estimateOf(cpu + "16").expected->prefillTps, 1.5 * estimateOf(cpu + "6").expected->prefillTps);
}

TEST(Machines, WhatIsDetectedBecomesOne)
{
    const auto parts =
        readNvidiaSmi("NVIDIA GeForce RTX 3090, 24576, 0x220410DE\nNVIDIA GeForce RTX 3090, 24576, 0x220410DE\n");
    auto withIntegrated = parts;
    withIntegrated.insert(withIntegrated.begin(), {.pciId = "8086:9a49"});
    EXPECT_EQ(machineFrom(withIntegrated, {.memoryGib = 64}, System::Windows, catalogue()).cards,
              (std::vector<Cards>{{"rtx-3090", 2}}));
    EXPECT_EQ(machineFrom({{"Apple M4", {}, 24, 10}}, {.memoryGib = 24}, System::MacOs26, catalogue()).cards,
              (std::vector<Cards>{{"apple-m4-10c", 1, 24}}));
}

TEST(OwnPresets, GiveTheResultsThatTheyWereMadeFrom)
{
    for (const auto* settings :
         {"bandwidth_gbps=500 memory_gib=20 params_b=30 active_params_b=4 bits=5 context=0",
          "device=rtx-4090+p40 bandwidth_gbps=1100 host=am4 system=windows model=qwen3-32b quant=Q8_0 params_b=60",
          "machine=mac-mini-m4-24gb memory_gib=32 model=qwen3-8b weights_bytes=6GB"}) {
        const auto inputs = inputsOf(settings);
        const auto before = scenarioOf(settings);
        auto known = knowing(ownMachine(machineOf(inputs, catalogue()).value(), "kept", "Kept"));
        const auto model = std::make_shared<const Model>(ownModel(before.setUp, inputs, "Kept", catalogue()));
        known.catalogue.add({.models = {model}});
        const auto after = estimate(resolve(withModel(inputs, *model).choose(Field::Machine, "kept"), known).value());
        EXPECT_NEAR(after.expected->tps() / estimate(before).expected->tps(), 1, 1e-9) << settings;
    }
}

} // namespace tokenline::test
