#pragma once

#include "core/advice/brief.h"
#include "core/estimate/estimate.h"

namespace tokenline {

/// One way to run a candidate on one machine.
struct Trial {
    const Candidate* candidate = nullptr;
    const ModelChoice* choice = nullptr; ///< The candidate's own, or its tighter one.
    unsigned tweaks = 0;
    bool raisesLimit = false;
    bool spills = false;
    Bytes inRam;
    double tps = 0;
    /// What set-ups are ranked by, less being better: seconds for a turn or, with several users, for a token of any.
    double pace = 0;
};

double paceOf(const Scenario& scenario, const Estimate& estimate);

/// Tries candidates on one machine.
class Bench {
public:
    /// `machine` holds the inputs of that group.
    Bench(const Brief& brief, Inputs machine);

    /// As llama.cpp drives it, which tells all that does not depend on the runtime. Null if the inputs describe none.
    const RigPtr& rig() { return rigFor(Runtime::LlamaCpp, false); }

    /// Every way worth trying that runs the candidate and holds the job's context, at whatever speed.
    const std::vector<Trial>& trials(const Candidate& candidate);

    /// Whether any way of the last `trials` spilled, or lacked RAM.
    bool dependsOnRam() const { return m_dependsOnRam; }

    /// What is sure without an estimate. It never rules out a trial.
    struct Bound {
        Bytes inRam;
        double mostTps = 0;
    };
    /// Absent where the candidate cannot run at all.
    std::optional<Bound> boundOf(const Candidate& candidate);

    /// The inputs under which `resolve` gives the same scenario.
    Inputs inputsOf(const Trial& trial);
    Scenario scenarioOf(const Trial& trial);

private:
    const RigPtr& rigFor(Runtime runtime, bool raisesLimit);
    Result<Scenario> combined(const Trial& trial);
    void explore(Trial trial, std::size_t firstTweak);

    const Brief& m_brief;
    Inputs m_machine;
    EnumArray<Runtime, std::array<std::optional<RigPtr>, 2>> m_rigs;
    std::vector<Trial> m_trials;
    bool m_dependsOnRam = false;
};

} // namespace tokenline
