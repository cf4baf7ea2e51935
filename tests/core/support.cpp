#include "tests/core/support.h"

#include "core/base/text.h"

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
        built.catalogue.add(readPresets(fileText("resources/devices.json"), fileText("resources/models.json"),
                                        fileText("resources/quantisations.json"))
                                .value());
        return built;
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

} // namespace tokenline::test
