#include "core/estimate/outputs.h"

#include <cmath>

namespace tokenline {

Outputs outputsOf(const Hardware& hardware, const ModelProfile& model, const Work& work, const Estimate& estimate)
{
    const auto measure = [](double value) { return roundedToDigits(value, 6); };
    const auto whole = [](Bytes bytes) { return std::round(bytes.value); };
    Outputs outputs;
    outputs[Output::CeilingTps] = measure(estimate.ceilingTps());
    outputs[Output::Tps70] = measure(estimate.ceilingTps() * 0.7);
    outputs[Output::Tps50] = measure(estimate.ceilingTps() * 0.5);
    if (const auto& expected = estimate.expected) {
        outputs[Output::ExpectedTps] = measure(expected->tps());
        outputs[Output::LowTps] = measure(expected->lowTps());
        outputs[Output::HighTps] = measure(expected->highTps());
        outputs[Output::TotalTps] = measure(expected->tps() * work.sequences);
        outputs[Output::PrefillTps] = measure(expected->prefillTps);
        outputs[Output::FirstTokenSeconds] = measure(expected->firstToken.value);
        outputs[Output::ReplySeconds] = measure(expected->wholeReply.value);
    }
    outputs[Output::ModelBytes] = whole(model.storedBytes());
    outputs[Output::ReadBytes] = whole(estimate.readBytes());
    outputs[Output::CacheBytes] = whole(estimate.cacheAllocated);
    outputs[Output::NeededBytes] = whole(estimate.placement.needed.total());
    if (const auto verdict = estimate.placement.verdict) {
        outputs[Output::UsableBytes] = whole(hardware.usable());
        outputs[Output::Fit] = std::string(nameOf(*verdict));
    }
    return outputs;
}

} // namespace tokenline
