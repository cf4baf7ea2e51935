#include "tests/core/support.h"

#include "core/base/text.h"
#include "core/document/data_file.h"
#include "core/resolve/edits.h"

#include <fstream>

namespace tokenline::test {

std::string fileText(const std::string& pathInProject)
{
    std::ifstream file(SOURCE_DIR "/" + pathInProject, std::ios::binary);
    EXPECT_TRUE(file) << pathInProject;
    return {std::istreambuf_iterator<char>(file), {}};
}

const Knowledge& knowledge()
{
    static const Knowledge known = [] {
        Knowledge built{.calibration = std::make_shared<const Calibration>(
                            readCalibration(fileText("resources/calibration.json")).value())};
        const auto textOf = [](std::string_view name) { return fileText("resources/" + std::string(name)); };
        built.catalogue.add(readPresets(textOf).value());
        return withFacts(built, textOf).value();
    }();
    return known;
}

Inputs inputsOf(std::string_view settings)
{
    Inputs inputs;
    for (const auto setting : split(settings, ' ')) {
        const auto parts = split(setting, '=');
        EXPECT_TRUE(inputs.parse(fromName<Field>(parts.at(0)).value(), parts.at(1))) << setting;
    }
    return inputs;
}

Scenario scenarioOf(std::string_view settings)
{
    return resolve(inputsOf(settings), knowledge()).value();
}

Inputs anySetUp()
{
    const auto& catalogue = knowledge().catalogue;
    const auto device = anyOf(catalogue.devices());
    const auto runtime = anyOf(runtimesFor({device}));
    Inputs inputs;
    inputs.set(Field::Device, device->id)
        .set(Field::Runtime, runtime)
        .set(Field::Backend, anyOf(backendsFor({device}, runtime)));
    inputs.set(Field::Model, anyOf(catalogue.models())->id).set(Field::Context, anyBetween(0, 100'000));
    inputs.set(Field::KvType, anyOf(rulesOf(runtime).cacheTypes)).set(Field::FlashAttention, anyOf(allOf<Switch>()));
    inputs.set(Field::DeviceCount, anyOf(std::array{1, 1, 2, 4})).set(Field::Split, anyOf(allOf<Split>()));
    inputs.set(Field::Sequences, anyOf(std::array{1, 1, 3, 40})).set(Field::System, anyOf(allOf<System>()));
    return reconciled(inputs, knowledge()).inputs;
}

} // namespace tokenline::test
