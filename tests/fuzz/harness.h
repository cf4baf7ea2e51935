#pragma once

#include "core/estimate/outputs.h"
#include "core/resolve/resolve.h"

#include <cmath>
#include <cstdlib>

namespace tokenline::fuzz {

inline void check(bool holds)
{
    if (!holds)
        std::abort();
}

/// Whatever a reader accepts must also be safe to calculate with.
inline void calculateWith(const Presets& presets, const Inputs& inputs)
{
    static const auto calibration = std::make_shared<const Calibration>();
    static const auto usual = std::make_shared<const Quantisation>(Quantisation{.name = "Q4_K_M", .base = "Q4_K"});
    Knowledge knowledge{.calibration = calibration};
    knowledge.catalogue.add({.quantisations = {usual}});
    knowledge.catalogue.add(presets);
    for (const auto& output : resolve(inputs, knowledge)
                                  .map([](const Scenario& scenario) { return outputsOf(scenario); })
                                  .value_or(Outputs()))
        if (const auto* number = std::get_if<double>(&output))
            check(std::isfinite(*number));
}

inline void calculateWith(Model model)
{
    model.id = "fuzzed";
    const Presets presets{
        .models = {std::make_shared<const Model>(model)},
        .quantisations = {std::make_shared<const Quantisation>(Quantisation{.name = model.fileQuant, .bits = 4})}};
    check(validate(Presets{.models = presets.models}).has_value());
    calculateWith(presets,
                  Inputs().set(Field::Model, model.id).set(Field::BandwidthGbps, 100).set(Field::MemoryGib, 8));
}

void run(std::string_view input);

} // namespace tokenline::fuzz

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) // NOLINT: each harness is one file
{
    tokenline::fuzz::run({data, size});
    return 0;
}
