#include "core/fit/line_fit.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_fit.h>
#include <gsl/gsl_statistics_double.h>

#include <cmath>
#include <limits>

namespace tokenline {
namespace {

constexpr double littleExplained = 0.8;
// Sizes closer than this differ by the rounding of a printed table.
constexpr double sameSize = 1.002;

double leverage(const LineFit& fit, Bytes size)
{
    return 1 / static_cast<double>(fit.count) + std::pow((size - fit.meanSize).value, 2) / fit.sizeSpread;
}

void addLeftOutErrors(Uncertainty& uncertainty, const LineFit& fit, const std::vector<double>& sizes,
                      const std::vector<double>& times)
{
    double sum = 0;
    double counted = 0;
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        // A residual over one less its leverage is exactly what a refit without the point would miss by.
        const double freedom = 1 - leverage(fit, {sizes[i]});
        if (freedom < 1e-9)
            continue;
        const double error = std::abs(times[i] - fit.line.at({sizes[i]}).value) / freedom / times[i];
        sum += error;
        ++counted;
        uncertainty.worstLeftOutError = std::max(uncertainty.worstLeftOutError, error);
    }
    uncertainty.meanLeftOutError = sum / counted;
}

} // namespace

std::optional<Interval<Seconds>> LineFit::predictionBand(Bytes size) const
{
    if (!uncertainty)
        return std::nullopt;
    const Seconds margin = uncertainty->scatter * std::sqrt(1 + leverage(*this, size));
    return Interval<Seconds>{line.at(size) - margin, line.at(size) + margin};
}

Result<LineFit> fitLine(const std::vector<Measurement>& points, Bandwidth peak)
{
    std::vector<double> sizes;
    std::vector<double> times;
    const std::string* setup = nullptr;
    bool mixesSetups = false;
    for (const auto& point : points) {
        if (!point.included || !point.isPlottable())
            continue;
        sizes.push_back(point.readBytes);
        times.push_back(point.tpotMs * millisecond.value);
        if (!point.setup.empty()) {
            mixesSetups = mixesSetups || (setup && *setup != point.setup);
            setup = &point.setup;
        }
    }
    const std::size_t count = sizes.size();
    if (count < 2)
        return fail({Fault::TooFewPoints});
    const auto [smallest, largest] = std::ranges::minmax(sizes);
    if (largest < smallest * sameSize)
        return fail({Fault::EqualSizes});

    double intercept = 0, slope = 0, interceptVariance = 0, covariance = 0, slopeVariance = 0, squaredResiduals = 0;
    gsl_fit_linear(sizes.data(), 1, times.data(), 1, count, &intercept, &slope, &interceptVariance, &covariance,
                   &slopeVariance, &squaredResiduals);
    const double squaredTimes = gsl_stats_tss(times.data(), 1, count);
    if (!(slope > 0) || squaredTimes <= 0)
        return fail({Fault::NoSlope});

    LineFit fit{
        .line = {{intercept}, {1 / slope}},
        .rSquared = 1 - squaredResiduals / squaredTimes,
        .count = count,
        .sizes = {{smallest}, {largest}},
        .meanSize = {gsl_stats_mean(sizes.data(), 1, count)},
        .sizeSpread = gsl_stats_tss(sizes.data(), 1, count),
    };
    for (std::size_t i = 0; i < count; ++i)
        fit.largestResidual =
            std::max(fit.largestResidual, Seconds{std::abs(times[i] - fit.line.at({sizes[i]}).value)});

    if (count > 2) {
        const auto freedom = static_cast<double>(count - 2);
        const double t = gsl_cdf_tdist_Pinv(0.975, freedom);
        const double slopeMargin = t * std::sqrt(slopeVariance);
        const double fixedMargin = t * std::sqrt(interceptVariance);
        fit.uncertainty = Uncertainty{
            .bandwidth = {{1 / (slope + slopeMargin)},
                          {slope > slopeMargin ? 1 / (slope - slopeMargin) : std::numeric_limits<double>::infinity()}},
            .fixed = {{intercept - fixedMargin}, {intercept + fixedMargin}},
            .scatter = {t * std::sqrt(squaredResiduals / freedom)},
        };
        addLeftOutErrors(*fit.uncertainty, fit, sizes, times);
    }

    if (peak.value > 0 && fit.line.bandwidth > peak)
        fit.warnings.push_back(FitWarning::AbovePeak);
    if (intercept < -1e-9)
        fit.warnings.push_back(FitWarning::NegativeFixedCost);
    if (fit.rSquared < littleExplained)
        fit.warnings.push_back(FitWarning::ExplainsLittle);
    if (mixesSetups)
        fit.warnings.push_back(FitWarning::MixedSetups);
    return fit;
}

Line scaledLine(const Line& line, const MeasurementSet& set, Bandwidth peak)
{
    return set.peakGbps > 0 ? Line{line.fixed, line.bandwidth * (peak / gigabytePerSecond / set.peakGbps)} : line;
}

} // namespace tokenline
