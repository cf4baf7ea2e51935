#pragma once

#include "app/common/table.h"
#include "core/fit/line_fit.h"

namespace tokenline {

QString describe(FitWarning warning);

/// Runs that lack a size, why there is no line, or what is doubtful about it.
QStringList fitWarnings(const MeasurementSet& set, const Result<LineFit>& fit);

/// "4.02 ms + size ÷ 163 GB/s".
QString lineText(const Line& line);

Table fitTable(const LineFit& fit, const MeasurementSet& set);

/// The headings of `pointRow`, with `gap` before each unit.
QStringList pointHeadings(QChar gap = u' ');
/// A run beside what the line predicts for it.
QList<Cell> pointRow(const Measurement& point, const Result<LineFit>& fit);
Table pointTable(const MeasurementSet& set, const Result<LineFit>& fit);

// Prompt, batch and speculative runs.
QStringList otherRunHeadings();
QList<Cell> otherRunRow(const Measurement& run);

} // namespace tokenline
