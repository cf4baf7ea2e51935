#pragma once

#include "core/base/names.h"

#include <string>
#include <vector>

namespace tokenline {

TOKENLINE_ENUM(DeviceKind, (DesktopGpu, "desktop-gpu"), (LaptopGpu, "laptop-gpu"), (WorkstationGpu, "workstation-gpu"),
               (DatacenterGpu, "datacenter-gpu"), (Unified, "unified"), (Cpu, "cpu"));

/// Who decides how much of the memory a model may use.
TOKENLINE_ENUM(MemoryRule, (Card, "card"), (EccCard, "ecc-card"), (MacOs, "macos"), (HalfShared, "half-shared"),
               (OpenUnified, "open-unified"), (System, "system"));

TOKENLINE_ENUM(Backend, (Cuda, "cuda"), (Metal, "metal"), (Rocm, "rocm"), (Vulkan, "vulkan"), (Sycl, "sycl"),
               (Cpu, "cpu"));

TOKENLINE_ENUM(Runtime, (LlamaCpp, "llama.cpp"), (Ollama, "ollama"), (Mlx, "mlx"), (Vllm, "vllm"), (Sglang, "sglang"));

/// One part as it is sold. A figure of 0 is unknown.
struct Device {
    std::string id;
    std::string name;
    std::string vendor;
    DeviceKind kind = DeviceKind::DesktopGpu;
    std::string architecture;
    double bandwidthGbps = 0;
    std::vector<double> memoryGib; ///< Every option, the base one first.
    std::string memoryType;
    MemoryRule memoryRule = MemoryRule::Card;
    std::vector<Backend> backends; ///< The usual one first.
    std::string slot;              ///< Its own PCIe link, as `linkNamed` reads it.
    double fabricGbps = 0;         ///< NVLink or Infinity Fabric, one way.
    double fabricCards = 0;        ///< The most that it joins.
    bool isModule = false;         ///< An SXM or OAM part, which comes joined to the others.
    double vectorTflops = 0;
    double matrixTflops = 0;
    double cores = 0;
    double powerWatts = 0;
    double launchYear = 0;
    double launchPriceUsd = 0; ///< With the base memory.
    double priceYear = 0;
    std::string priceNote;
    std::vector<std::string> pciIds;
    std::vector<std::string> aliases;
    std::string source;
    std::string checked; ///< Of the bandwidth only: "two-sources", "one-source" or "unverified".

    bool operator==(const Device&) const = default;

    /// Known by its bandwidth and memory alone.
    bool isTyped() const { return vendor.empty(); }
    /// Of one kind and architecture with the other, and nowhere the better on paper.
    bool isLesserSiblingOf(const Device& other) const
    {
        return kind == other.kind && architecture == other.architecture && backends == other.backends &&
               (vectorTflops > 0) == (other.vectorTflops > 0) && bandwidthGbps <= other.bandwidthGbps &&
               vectorTflops <= other.vectorTflops && matrixTflops <= other.matrixTflops;
    }
    /// Has memory of its own, with the computer's beside it.
    bool isDiscrete() const { return kind != DeviceKind::Unified && kind != DeviceKind::Cpu; }
    /// Goes into a slot, and so can have others beside it.
    bool isCard() const { return isDiscrete() && kind != DeviceKind::LaptopGpu; }
};

} // namespace tokenline
