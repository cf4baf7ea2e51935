#pragma once

#include "core/import/import.h"

class QWidget;

namespace tokenline {

/// Shows a table's first rows, and asks what each column is. Absent if the user cancels.
std::optional<std::vector<Column>> askColumns(QWidget* parent, const TablePreview& table);

} // namespace tokenline
