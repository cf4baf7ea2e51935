#include "app/common/builtin.h"

#include "app/common/text.h"

#include <QResource>

namespace tokenline {

std::string resourceText(std::string_view name)
{
    return QResource(u":/"_s + qs(name)).uncompressedData().toStdString();
}

const Knowledge& builtinKnowledge()
{
    static const Knowledge knowledge = [] {
        Knowledge built{.calibration = std::make_shared<const Calibration>(
                            readCalibration(resourceText("calibration.json")).value())};
        built.catalogue.add(
            readPresets(resourceText("devices.json"), resourceText("models.json"), resourceText("quantisations.json"))
                .value());
        return built;
    }();
    return knowledge;
}

const Library& publishedRuns()
{
    static const Library runs{.sets = readSets(resourceText("published.json")).value()};
    return runs;
}

const std::vector<SetPtr>& builtinSets()
{
    static const auto sets = readSets(resourceText("measurements.json")).value();
    return sets;
}

} // namespace tokenline
