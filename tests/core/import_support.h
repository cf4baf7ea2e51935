#pragma once

#include "tests/core/support.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/import/sizing.h"

namespace tokenline::test {

using Numbers = std::vector<double>;

inline std::string sample(const std::string& name)
{
    return fileText("tests/fixtures/samples/" + name);
}

inline std::string runsFile(const std::string& name)
{
    return fileText("tests/fixtures/runs/" + name);
}

inline std::vector<MeasurementSet> setsIn(std::string_view text, const ColumnAnswers& answers = {})
{
    return sized(importMeasurements(text, answers).value(), knowledge().catalogue).intoSets();
}

inline std::vector<Measurement> pointsIn(std::string_view text)
{
    return setsIn(text).at(0).points;
}

inline Numbers speedsIn(std::string_view text)
{
    Numbers speeds;
    std::ranges::transform(importMeasurements(text).value().runs, std::back_inserter(speeds), &ImportedRun::tps);
    return speeds;
}

/// -1 where it is not known.
inline Numbers depthsIn(std::string_view text)
{
    Numbers depths;
    std::ranges::transform(importMeasurements(text).value().runs, std::back_inserter(depths),
                           [](const ImportedRun& run) { return run.context.value_or(-1); });
    return depths;
}

/// "depth=0 quant=Q8_0", in the order of the alphabet.
inline std::string stated(const Measurement& run)
{
    std::vector<std::string> settings;
    for (const auto& [field, value] : run.inputs.values())
        settings.push_back(std::string(nameOf(field)) + '=' + spelled(value));
    std::ranges::sort(settings);
    return joined(settings, " ");
}

} // namespace tokenline::test
