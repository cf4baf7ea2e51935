#include "core/resolve/own_presets.h"

#include "core/base/text.h"

namespace tokenline {

std::string freshId(std::string_view name, const std::function<bool(const std::string&)>& isTaken)
{
    std::string stem = "my-";
    for (const char c : lowerCase(name.substr(0, 60)))
        if (isLetter(c) || isDigit(c) || c == '.' || !stem.ends_with('-'))
            stem += isLetter(c) || isDigit(c) || c == '.' ? c : '-';
    if (stem.ends_with('-'))
        stem.pop_back();
    auto id = stem;
    for (int number = 2; isTaken(id); ++number)
        id = stem + '-' + std::to_string(number);
    return id;
}

Device ownDevice(const Scenario& scenario, const std::string& name, const Catalogue& catalogue)
{
    const auto& cards = scenario.hardware.cards[0];
    Device device{.id = freshId(name, [&](const std::string& id) { return catalogue.device(id).has_value(); }),
                  .name = name,
                  .kind = scenario.hardware.host ? DeviceKind::DesktopGpu : DeviceKind::Cpu,
                  .bandwidthGbps = cards.engine.bandwidth / gigabytePerSecond,
                  .memoryRule = cards.memoryRule,
                  .backends = {scenario.hardware.backend},
                  .runsVllm = scenario.hardware.host.has_value()};
    if (scenario.hardware.host && scenario.hardware.backend != Backend::Metal)
        device.backends.push_back(Backend::Cpu);
    if (cards.memory.value > 0)
        device.memoryGib = {cards.memory / gibibyte};
    if (const auto& base = cards.preset) {
        device.vendor = base->vendor;
        device.kind = base->kind;
        device.architecture = base->architecture;
        device.memoryType = base->memoryType;
        device.memoryRule = base->memoryRule;
        device.backends = base->backends;
        device.runsVllm = base->runsVllm;
        device.vectorTflops = base->vectorTflops;
        device.matrixTflops = base->matrixTflops;
        device.powerWatts = base->powerWatts;
    }
    return device;
}

Model ownModel(const Scenario& scenario, const Inputs& inputs, const std::string& name, const Catalogue& catalogue)
{
    Model model = scenario.modelPreset ? *scenario.modelPreset : Model();
    model.id = freshId(name, [&](const std::string& id) { return catalogue.model(id).has_value(); });
    model.name = name;
    if (model.fileQuant != scenario.quantisation->name)
        model.fileBytes = {};
    model.fileQuant = scenario.quantisation->name;
    const auto& profile = scenario.model;
    const bool isTyped = model.shape.layers == 0;
    model.typed.params = isTyped || inputs.has(Field::ParamsB) || model.typed.params > 0 ? profile.params() : 0;
    model.typed.activeParams =
        (isTyped && profile.hasExperts()) || inputs.has(Field::ActiveParamsB) || model.typed.activeParams > 0
            ? profile.activeParams()
            : 0;
    model.typed.bits = isTyped || inputs.has(Field::Bits) || inputs.has(Field::WeightsBytes) || model.typed.bits > 0
                           ? profile.bits()
                           : 0;
    return model;
}

} // namespace tokenline
