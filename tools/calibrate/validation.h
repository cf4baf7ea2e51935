#pragma once

#include "core/estimate/estimate.h"
#include "tools/calibrate/fitting.h"

namespace tokenline::calibrate {

/// What is left out whole in each round.
enum class Grouping { Source, Device, Model };

struct Prediction {
    const Run* run;
    double tps;
    Doubts doubts;
    double ceilingTps;
    bool inRange = false;
};

/// Predicts each scored run from a fit that never saw its group. With `folds` of 0 each group is left out alone.
std::vector<Prediction> crossValidate(const std::vector<Run>& runs, Grouping grouping, std::size_t folds,
                                      const Catalogue& catalogue);

/// Sets `inRange` from spreads fitted without the run's own source, and returns those fitted to every source.
Spreads validateRange(std::vector<Prediction>& predictions);

} // namespace tokenline::calibrate

template <>
inline constexpr auto tokenline::namesOf<tokenline::calibrate::Grouping> =
    tokenline::nameList("source", "device", "model");
