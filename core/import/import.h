#pragma once

#include "core/base/names.h"
#include "core/fit/measurement.h"

#include <optional>

namespace tokenline {

/// A run of one sequence, as its source tells it.
struct ImportedRun {
    std::string label;
    double tps = 0; ///< As reported.
    double weightsBytes = 0;
    std::optional<double> context; ///< When generation began.
    double generated = 0;
    /// The source counts the first token, though its time went to the prompt.
    bool countsFirstToken = false;
    /// The size is of what one token reads, not of a file.
    bool isReadSize = false;
    double params = 0;
    std::string modelType; ///< llama-bench's "qwen3moe 30B.A3B Q4_K - Medium".
    std::string cacheType;
    std::string setup;
    std::string runtime;
};

TOKENLINE_ENUM(SkipReason, (PromptRate, "prompt-rate"), (MixedTest, "mixed-test"), (BatchTotal, "batch-total"),
               (OneToken, "one-token"), (Speculative, "speculative"), (NoTiming, "no-timing"),
               (ErrorReply, "error-reply"), (SummaryRow, "summary-row"), (BadValue, "bad-value"));

struct Skips {
    std::size_t count = 0;
    std::vector<std::size_t> firstLines;
};

struct Import {
    std::vector<ImportedRun> runs;
    EnumArray<SkipReason, Skips> skipped;
    std::vector<std::string> unrecognised; ///< Files that held no timings at all.

    /// Keeps the run, unless it is too short or too fast to be a real one.
    void add(ImportedRun run, std::size_t line);
    void skip(SkipReason reason, std::size_t line);
    bool isEmpty() const;
};

/// Recognises the format from the content. Text with no timings in it gives an empty import.
Result<Import> importMeasurements(std::string_view text);

} // namespace tokenline
