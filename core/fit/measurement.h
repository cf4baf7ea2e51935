#pragma once

#include "core/base/error.h"
#include "core/catalogue/device.h"
#include "core/fit/run_inputs.h"

#include <memory>
#include <string_view>

namespace tokenline {

/// What a speed is of. Only the plain generation of one sequence lies on a set's line.
TOKENLINE_ENUM(RunKind, (Generation, "generation"), (Prompt, "prefill"), (Batch, "batch"),
               (Speculative, "speculative"));

/// One timed run.
struct Measurement {
    std::string label;
    double tpotMs = 0;       ///< Over the tokens of all its sequences.
    double readBytes = 0;    ///< For each token; 0 until it is known.
    double weightsBytes = 0; ///< As the source gave it; 0 if it did not.
    double context = 0;      ///< Tokens in the cache halfway through.
    std::string setup;       ///< Threads, layers and the like: runs that differ here do not share a line.
    bool included = true;
    RunKind kind = RunKind::Generation;
    RunInputs inputs; ///< Its set-up and job, as far as the source gave them.
    // Of a speculative run, where they are known.
    std::string drafter; ///< "mtp", "eagle", "dflash", "ngram", or the source's own words.
    double draftTokens = 0;
    double acceptance = 0;

    bool operator==(const Measurement&) const = default;

    double tps() const { return 1000 / tpotMs; }
    bool isPlottable() const { return readBytes > 0 && tpotMs > 0; }
};

/// What to estimate, to compare with the run.
Inputs inputsOf(const Measurement& run);

/// Runs on one machine with one runtime.
struct MeasurementSet {
    std::string id;
    std::string name;
    std::string device;  ///< A catalogue id, if the machine has one.
    double peakGbps = 0; ///< 0 if unknown.
    std::string runtime;
    std::string credit;
    std::vector<Measurement> points;
    std::vector<Measurement> otherRuns; ///< Of every kind but `Generation`.
    std::string machine;                ///< The student and the hardware, in the source's own words.

    bool operator==(const MeasurementSet&) const = default;
};

using SetPtr = std::shared_ptr<const MeasurementSet>;

inline constexpr std::size_t maxPoints = 200'000;
inline constexpr double minTpotMs = 1e-2;
inline constexpr double minOtherTpotMs = 1e-4; ///< Prompts and batches are faster.
inline constexpr double maxTpotMs = 1e7;
inline constexpr double minModelBytes = 1e4;
inline constexpr double maxModelBytes = 1e15;

Result<std::vector<SetPtr>> readSets(std::string_view json);
std::string writeSets(const std::vector<SetPtr>& sets);

std::string publishedSetId(std::string_view device, Runtime runtime, Backend backend);

} // namespace tokenline
