#pragma once

#include "core/base/names.h"
#include "core/base/units.h"
#include "core/fit/measurement.h"

namespace tokenline {

/// Time per token = fixed cost + size / bandwidth.
struct Line {
    Seconds fixed;
    Bandwidth bandwidth;

    Seconds at(Bytes size) const { return fixed + size / bandwidth; }
    /// The share of the time that goes on reading.
    double readingShare(Bytes size) const { return size / bandwidth / at(size); }
};

TOKENLINE_ENUM(FitWarning, (AbovePeak, "above-peak"), (NegativeFixedCost, "negative-fixed-cost"),
               (ExplainsLittle, "explains-little"), (MixedSetups, "mixed-setups"), (FarOutside, "far-outside"));

template <typename Value>
struct Interval {
    Value low;
    Value high;
};

/// What three or more points can say about how sure the line is. Intervals are at 95%.
struct Uncertainty {
    Interval<Bandwidth> bandwidth; ///< The top is infinite where the slope might be zero.
    Interval<Seconds> fixed;
    double meanLeftOutError = 0; ///< As a share, predicting each point from the others.
    double worstLeftOutError = 0;
    Seconds scatter; ///< The residuals' standard deviation times Student's t.
};

struct LineFit {
    Line line;
    double rSquared = 0;
    std::size_t count = 0;
    Seconds largestResidual;
    Interval<Bytes> sizes;
    Bytes meanSize;
    double sizeSpread = 0; ///< The sum of squared deviations from the mean size.
    std::optional<Uncertainty> uncertainty;
    std::vector<FitWarning> warnings;

    /// Where 95% of further runs of this size should fall.
    std::optional<Interval<Seconds>> predictionBand(Bytes size) const;
    bool isFarOutside(Bytes size) const { return size > sizes.high * 2 || size < sizes.low / 4; }
};

/// Ordinary least squares through the included points. `peak` is 0 where unknown.
Result<LineFit> fitLine(const std::vector<Measurement>& points, Bandwidth peak);

inline Result<LineFit> fitLine(const MeasurementSet& set)
{
    return fitLine(set.points, gigabytePerSecond * set.peakGbps);
}

/// The set's line on a machine with another peak: the same utilisation and the same fixed cost.
Line scaledLine(const Line& line, const MeasurementSet& set, Bandwidth peak);

} // namespace tokenline
