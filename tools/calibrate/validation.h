#pragma once

#include "core/estimate/estimate.h"
#include "tools/calibrate/fitting.h"

#include <cmath>

namespace tokenline::calibrate {

/// What is left out whole in each round.
enum class Grouping { Source, Device, Model };

struct Prediction {
    const Run* run;
    double tps; ///< Over all sequences.
    double draftGain;
    Doubts doubts;
    RunTraits traits;
    bool inRange = false;
    /// Given up to five other runs of its machine. 0 for those five, and on a machine with few runs.
    double learnedTps = 0;
    bool inLearnedRange = false;

    double logError() const { return std::log(tps / run->measuredTps); }
};

/// Predicts each scored run from a fit that never saw its group. With `folds` of 0 each group is left out alone.
std::vector<Prediction> crossValidate(const std::vector<Run>& runs, Grouping grouping, std::size_t folds,
                                      const Catalogue& catalogue);

/// Sets `inRange` from spreads fitted without the run's own source, and returns those fitted to every source.
Spreads validateRange(std::vector<Prediction>& predictions);

/// Sets the learned figures, with likenesses fitted without the held-back sources, and returns those fitted to all.
EnumArray<Phase, Likenesses> validateLearning(std::vector<Prediction>& predictions, const Spreads& spreads);

} // namespace tokenline::calibrate

template <>
inline constexpr auto tokenline::namesOf<tokenline::calibrate::Grouping> =
    tokenline::nameList("source", "device", "model");
