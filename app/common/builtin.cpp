#include "app/common/builtin.h"

#include "app/common/text.h"

#include <QResource>

#include <future>

namespace tokenline {

std::string resourceText(std::string_view name)
{
    return QResource(u":/"_s + qs(name)).uncompressedData().toStdString();
}

const Knowledge& builtinKnowledge()
{
    static const Knowledge knowledge = [] {
        // Parsing is most of the command line's start-up, so the two halves are read side by side.
        auto calibration =
            std::async([text = resourceText("calibration.json")] { return readCalibration(text).value(); });
        Knowledge built;
        built.catalogue.add(readPresets(resourceText).value());
        built.calibration = std::make_shared<const Calibration>(calibration.get());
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
