#pragma once

#include "core/placement/placement.h"
#include "core/resolve/resolve.h"

namespace tokenline::calibrate {

/// One published run, resolved into what the speed formula takes.
struct Run {
    Inputs inputs;
    Scenario scenario;
    PoolNames pools;
    std::string kind;
    std::string source;
    std::string url;
    double year = 0; ///< With its month as a fraction; 0 if undated.
    double measuredTps = 0;
    std::map<std::string, double> peerTps;

    bool usesHost() const { return place(scenario.setUp, scenario.job).host.any(); }
    bool isPrefill() const { return kind == "prefill"; }
    bool isOneStream() const { return !isPrefill() && kind != "batch"; }
    /// Earlier builds were slower: their runs inform the fit, but today's predictions are not judged by them.
    bool isScored() const { return year == 0 || year >= 2025; }
};

Result<std::vector<Run>> readRuns(std::string_view table, const Knowledge& knowledge);

/// The figure to set beside `measuredTps`, by the product's own formula.
double predictedTps(const Run& run, const SetUp& setUp);

} // namespace tokenline::calibrate
