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

Machine ownMachine(Machine machine, const std::string& id, const std::string& name)
{
    // Its price, power and source were those of the preset that it began as.
    return {id, name, std::move(machine.cards), std::move(machine.host), std::move(machine.link), machine.system};
}

Model ownModel(const SetUp& setUp, const Inputs& inputs, const std::string& name, const Catalogue& catalogue)
{
    Model model = setUp.modelPreset ? *setUp.modelPreset : Model();
    model.id = freshId(name, [&](const std::string& id) { return catalogue.model(id).has_value(); });
    model.name = name;
    if (model.fileQuant != setUp.quantisation->name)
        model.fileBytes = {};
    model.fileQuant = setUp.quantisation->name;
    const auto& profile = setUp.model;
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
