#include "core/calibration/calibration.h"

#include "core/base/json.h"
#include "core/base/numbers.h"
#include "core/runtimes/runtimes.h"

#include <cmath>

namespace tokenline {
namespace {

template <Named Enum>
Json toJson(const EnumArray<Enum, double>& values)
{
    auto json = Json::object();
    for (const Enum key : allOf<Enum>())
        if (const double rounded = std::round(values[key] * 1000) / 1000; rounded != 0)
            json[nameOf(key)] = rounded;
    return json;
}

template <Named Enum>
void readInto(EnumArray<Enum, double>& values, const Json& json)
{
    for (const auto& item : json.items()) {
        const auto key = fromName<Enum>(item.key());
        require(key.has_value(), item.key());
        values[*key] = item.value().template get<double>();
    }
}

} // namespace

double halfWidth(const Spreads& spreads, const Doubts& doubts)
{
    double variance = 0;
    for (const Doubt doubt : allOf<Doubt>())
        variance += doubts[doubt] ? spreads[doubt] * spreads[doubt] : 0;
    return std::sqrt(variance);
}

PoolNames poolsOf(const Device* device, Runtime runtime, Backend backend)
{
    // Ollama runs llama.cpp's kernels, so the two share what is known about a device.
    const auto& rules = rulesOf(runtime);
    const std::string runtimeName(nameOf(rules.calibratedAs));
    const std::string kernels = rules.usesGgml ? "" : runtimeName + ' ';
    const std::string backendName(nameOf(backend));
    PoolNames names;
    names[Level::All] = "all";
    names[Level::Backend] = "backend " + backendName;
    // What sets Ollama apart was measured on GPUs, and says nothing of the layers that it leaves on the CPU.
    if (runtime != Runtime::LlamaCpp && backend != Backend::Cpu)
        names[Level::Runtime] = "runtime " + runtimeName;
    if ((!device || device->isTyped()) && backend != Backend::Cpu) {
        // A typed device is taken for the usual kind of its back end.
        using enum Backend;
        constexpr auto usualVendors = paired<Backend, std::string_view>(
            {{Cuda, "NVIDIA"}, {Metal, "Apple"}, {Rocm, "AMD"}, {Vulkan, "AMD"}, {Sycl, "Intel"}, {Cpu, ""}});
        names[Level::Kind] = backend == Backend::Metal ? "memory unified" : "memory GDD";
        names[Level::Vendor] = ("vendor " + backendName + ' ').append(usualVendors[backend]);
    } else if (device && (backend != Backend::Cpu || device->kind == DeviceKind::Cpu)) {
        const auto memory = device->isDiscrete() ? device->memoryType.substr(0, 3) : std::string(nameOf(device->kind));
        names[Level::Kind] = "memory " + memory;
        names[Level::Vendor] = "vendor " + backendName + ' ' + device->vendor;
        if (!device->architecture.empty()) {
            names[Level::Family] = "family " + device->architecture;
            names[Level::Architecture] = "architecture " + backendName + ' ' + device->architecture;
        }
        names[Level::Chip] = "chip " + device->id;
        names[Level::Device] = "device " + kernels + backendName + ' ' + device->id;
    }
    return names;
}

Tuning Calibration::tuningFor(const PoolNames& names) const
{
    Tuning tuning;
    EnumArray<Level, int> runs{};
    for (const Level level : allOf<Level>()) {
        const auto pool = pools.find(names[level]);
        if (pool == pools.end())
            continue;
        runs[level] = pool->second.runs;
        for (const Term term : allOf<Term>())
            tuning.terms[term] += pool->second.logFactors[term];
    }
    for (double& term : tuning.terms)
        term = std::exp(term);
    if (runs[Level::Device] > 0) {
        tuning.evidence = Evidence::Device;
        tuning.runs = runs[Level::Device];
    } else if (runs[Level::Architecture] > 0) {
        tuning.evidence = Evidence::Architecture;
        tuning.runs = runs[Level::Architecture];
    }
    return tuning;
}

Result<Calibration> readCalibration(std::string_view text)
{
    return readJson(text, [](const Json& json) {
        Calibration calibration;
        readInto(calibration.spreads, json.at("spreads"));
        for (const auto& item : json.at("pools").items()) {
            auto& pool = calibration.pools[item.key()];
            pool.runs = item.value().at("runs");
            readInto(pool.logFactors, item.value().at("logFactors"));
        }
        return calibration;
    });
}

std::string writeCalibration(const Calibration& calibration)
{
    // One pool a line, so that a refit gives a readable diff.
    std::string text = "{\"spreads\": " + toJson(calibration.spreads).dump() + ",\n\"pools\": {";
    const char* separator = "\n";
    for (const auto& [name, pool] : calibration.pools)
        text += std::exchange(separator, ",\n") + Json(name).dump() + ": " +
                Json{{"runs", pool.runs}, {"logFactors", toJson(pool.logFactors)}}.dump();
    return text + "\n}}\n";
}

} // namespace tokenline
