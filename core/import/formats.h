#pragma once

#include "core/base/csv.h"
#include "core/import/import.h"

namespace tokenline {

// The readers behind `importMeasurements`. Each adds what it recognises and passes over everything else.

/// llama-bench, llama-server and Ollama objects, wherever they stand in the text.
void importJsonObjects(std::string_view text, Import& import);

/// The lines that llama.cpp, `ollama run --verbose` and mlx-lm print.
void importTimingLines(std::string_view text, Import& import);

/// llama-bench's tables and, unless `benchOnly`, anyone's spreadsheet.
Result<void> importTables(std::string_view text, bool benchOnly, Import& import);

/// The text under one of these names, given as `looseKey`s; empty if there is none.
using Record = std::function<std::string(std::initializer_list<std::string_view> keys)>;

/// One llama-bench result, whichever way it was printed.
void importBenchRecord(const Record& record, char decimalMark, std::size_t line, Import& import);

} // namespace tokenline
