#include "core/document/library.h"
#include "core/fit/line_fit.h"
#include "core/import/sizing.h"
#include "tests/fuzz/harness.h"

void tokenline::fuzz::run(std::string_view input)
{
    const auto import = importMeasurements(input);
    if (!import)
        return;
    MeasurementSet set{.id = "fuzzed", .points = toMeasurements(import->runs, {})};
    keepOneSetup(set.points);
    if (const auto fit = fitLine(set))
        check(std::isfinite(fit->line.fixed.value) && fit->line.bandwidth.value > 0);
    // What is imported gets stored, and a store that cannot be read back would lock the user out.
    check(readLibrary(writeLibrary({.sets = {std::make_shared<const MeasurementSet>(set)}})).has_value());
}
