#pragma once

#include "core/fit/measurement.h"
#include "core/import/columns.h"

#include <optional>

namespace tokenline {

/// A set-up in its source's own words.
struct StatedSetup {
    std::map<Meaning, std::string> settings;
    std::string modelType; ///< llama-bench's "qwen3moe 30B.A3B Q4_K - Medium".
    std::string section;   ///< The Markdown heading that it stands under.
    bool isOnCpu = false;

    auto operator<=>(const StatedSetup&) const = default;

    /// Empty if it is not stated.
    std::string_view operator[](Meaning meaning) const;
    /// Adds to a list, as there may be several devices, or settings with no meaning of their own.
    void append(Meaning meaning, std::string_view text);
};

using StatedPtr = std::shared_ptr<const StatedSetup>;

/// A run as its source tells it. A figure of 0 is not given.
struct ImportedRun {
    std::string label;
    double tps = 0; ///< As reported, and over all sequences.
    double weightsBytes = 0;
    std::optional<double> context; ///< In the cache before `promptTokens` and `generated`.
    double promptTokens = 0;
    double generated = 0;
    double sequences = 1;
    std::optional<double> acceptance;
    /// The source counts the first token, though its time went to the prompt.
    bool countsFirstToken = false;
    /// The size is of what one token reads, not of a file.
    bool isReadSize = false;
    double params = 0;
    RunKind kind = RunKind::Generation;
    StatedPtr stated;
    std::size_t line = 0;
};

TOKENLINE_ENUM(SkipReason, (MixedTest, "mixed-test"), (UnknownTest, "unknown-test"), (UnclearBatch, "unclear-batch"),
               (PartlyShared, "partly-shared"), (OneToken, "one-token"), (ShortPrompt, "short-prompt"),
               (NoTiming, "no-timing"), (ErrorReply, "error-reply"), (SummaryRow, "summary-row"), (InReply, "in-reply"),
               (RaggedRow, "ragged-row"), (BadValue, "bad-value"));

struct Skips {
    std::size_t count = 0;
    std::vector<std::size_t> firstLines;
};

/// Why a table cannot be read until the user says what its columns are.
TOKENLINE_ENUM(TableDoubt, (NoSpeed, "no-speed"), (SeveralColumns, "several-columns"), (NoUnit, "no-unit"),
               (NoReplyTokens, "no-reply-tokens"));

/// One of people's own tables, as it was understood.
struct TablePreview {
    Row headings; ///< Empty texts if it has no header.
    std::vector<Row> firstRows;
    std::vector<Column> columns;
    char separator = ',';
    std::optional<Error> doubt; ///< With one, none of its rows were read.
};

/// What the user has said about each column of the table with these headings. Shorter, or with gaps, if not all.
using ColumnAnswers = std::function<std::vector<std::optional<Column>>(const Row& headings)>;

struct Import {
    std::vector<ImportedRun> runs;      ///< Plain generation, of one sequence.
    std::vector<ImportedRun> otherRuns; ///< Prompts, batches and speculation.
    EnumArray<SkipReason, Skips> skipped;
    std::vector<TablePreview> tables;      ///< One for each distinct header.
    std::vector<std::string> unrecognised; ///< Files that held no timings at all.

    /// Keeps the run, unless it is too short or too fast to be a real one. A run that generates gets its kind here.
    void add(ImportedRun run, std::size_t line);
    void skip(SkipReason reason, std::size_t line);
    /// Takes over what `other` holds.
    void merge(Import other);
    /// Nothing was recognised as a timing, whether kept or skipped.
    bool isEmpty() const;
    std::optional<Error> firstDoubt() const;
    Result<void> checkSize() const;
};

/// Recognises the formats from the content. Text with no timings in it gives an empty import, and so does a table in
/// doubt, which is then among its `tables`.
Result<Import> importMeasurements(std::string_view text, const ColumnAnswers& answers = {});

/// What a table's first rows come to, if its columns are these.
Result<Import> importPreview(const TablePreview& table, const std::vector<Column>& columns);

} // namespace tokenline
