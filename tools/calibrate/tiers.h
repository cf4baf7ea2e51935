#pragma once

class QString;

namespace tokenline::calibrate {

/// Rates every model of the catalogue from scores.csv, traits.csv and quant-quality.csv in the first folder, and writes
/// ratings.json to the second. docs/choosing.md lists the columns. Returns the exit status.
int writeTiers(const QString& tableFolder, const QString& outputFolder);

} // namespace tokenline::calibrate
