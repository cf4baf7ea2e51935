#pragma once

#include "core/placement/placement.h"
#include "core/resolve/resolve.h"

#include <set>

namespace tokenline::calibrate {

/// A speed that the formula can give.
struct Subject {
    Scenario scenario;
    Placement placement;
    Phase phase = Phase::Generation;
    PoolNames pools; ///< Of its first device and its model.

    Subject() = default;
    Subject(Scenario given, Phase timed);

    /// Over all sequences, by the product's own formula, under the constants that `setUp` holds.
    double tpsWith(const SetUp& setUp) const;
    double tps() const { return tpsWith(scenario.setUp); }
    Subject withoutDraft() const;
};

/// One published run.
struct Run {
    Inputs inputs;
    Subject subject;
    std::string kind;
    std::string source;
    std::string url;
    double year = 0; ///< With its month as a fraction; 0 if undated.
    double measuredTps = 0;
    double baselineTps = 0; ///< Of a speculative run without its drafter; 0 if unknown.
    std::map<std::string, double> peerTps;
    bool isHeldBack = false; ///< It played no part in choosing the formula or the priors.

    const SetUp& setUp() const { return subject.scenario.setUp; }
    bool isPrefill() const { return subject.phase == Phase::Prompt; }
    bool isSpeculative() const { return setUp().settings.draft.has_value(); }
    bool isOneStream() const { return !isPrefill() && !isSpeculative() && kind != "batch"; }
    /// Earlier builds were slower: their runs inform the fit, but today's predictions are not judged by them.
    bool isScored() const { return year == 0 || year >= 2025; }
};

/// Leaves out those that use system RAM whose speed was not stated.
Result<std::vector<Run>> readRuns(std::string_view table, const std::set<std::string>& heldBackSources,
                                  const Knowledge& knowledge);

} // namespace tokenline::calibrate
