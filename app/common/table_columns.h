#pragma once

#include "app/common/text.h"
#include "core/import/import.h"

namespace tokenline {

QString label(Meaning meaning);

/// Its heading or, where it has none, its number.
QString columnName(const Row& headings, std::size_t place);

/// The cause of a `Fault::UnclearColumns`.
QString describeDoubt(const Error& doubt);

/// What was taken on trust in a table that was read; empty if nothing.
QString guessText(const TablePreview& table);

// Answers are remembered by a table's headings, in a file that is safe to lose.
std::vector<std::optional<Column>> rememberedAnswers(const Row& headings);
Result<void> rememberAnswers(const Row& headings, const std::vector<Column>& columns);

} // namespace tokenline
