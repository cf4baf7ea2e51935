#include "app/common/builtin.h"

#include "app/common/text.h"
#include "core/document/data_file.h"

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
        auto rest = std::async([] {
            Knowledge known{.calibration = std::make_shared<const Calibration>(
                                readCalibration(resourceText("calibration.json")).value())};
            return withFacts(known, resourceText).value();
        });
        const auto presets = readPresets(resourceText).value();
        auto built = rest.get();
        built.catalogue.add(presets);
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
