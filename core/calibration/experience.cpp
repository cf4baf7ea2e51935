#include "core/calibration/experience.h"

#include <gsl/gsl_linalg.h>

#include <cmath>
#include <numeric>

namespace tokenline {
namespace {

double squared(double value)
{
    return value * value;
}

/// From 1 for equal logarithms, falling to a third where the figures differ fourfold.
double nearness(double a, double b)
{
    constexpr double reach = 2;
    return std::exp(-squared(a - b) / reach);
}

double onlyIf(bool isSo)
{
    return isSo ? 1 : 0;
}

} // namespace

double covariance(const RunTraits& a, const RunTraits& b, const Likenesses& likenesses)
{
    if (a.backend != b.backend || (a.runtime != b.runtime && kernelsOf(a.runtime) != kernelsOf(b.runtime)))
        return squared(likenesses[Likeness::Machine]);
    const double design = onlyIf(a.model.design == b.model.design);
    const double family = onlyIf(a.model.sharesFamily(b.model));
    const double shape = onlyIf(a.model == b.model);
    const double quantisation = onlyIf(a.quantisation == b.quantisation);
    const double depth = nearness(a.depth, b.depth);
    const double batches = onlyIf(a.batch > 0 && b.batch > 0) * nearness(a.batch, b.batch);
    const auto alike = paired<Likeness, double>({
        {Likeness::Machine, 1},
        {Likeness::Kernels, 1},
        {Likeness::Runtime, onlyIf(a.runtime == b.runtime)},
        {Likeness::Settings, onlyIf(a.settings == b.settings)},
        {Likeness::Weights, a.weights * b.weights},
        {Likeness::Overhead, a.overhead * b.overhead},
        {Likeness::Attention, a.attention * b.attention},
        {Likeness::Host, a.host * b.host * onlyIf(a.hostGbps == b.hostGbps)},
        {Likeness::Handover, a.handover * b.handover},
        {Likeness::Batch, batches},
        {Likeness::BatchShape, batches * squared(batches) * shape * depth},
        {Likeness::Quantisation, quantisation},
        {Likeness::Design, design},
        {Likeness::Size, design * nearness(a.size, b.size)},
        {Likeness::Family, family},
        {Likeness::FamilyAttention, family * a.attention * b.attention},
        {Likeness::Shape, shape},
        {Likeness::File, shape * quantisation * onlyIf(a.runtime == b.runtime && a.settings == b.settings)},
        {Likeness::Depth, shape * depth},
        {Likeness::Noise, 0},
    });
    double sum = 0;
    for (const Likeness likeness : allOf<Likeness>())
        sum += squared(likenesses[likeness]) * alike[likeness];
    return sum;
}

Experience::Experience(std::vector<Surprise> surprises, const Likenesses& likenesses)
    : m_surprises(std::move(surprises)), m_likenesses(likenesses)
{
    m_surprises.resize(std::min(m_surprises.size(), mostRuns));
    const std::size_t count = m_surprises.size();
    if (count == 0)
        return;
    const double usualNoise = squared(likenesses[Likeness::Noise]);
    std::vector<double> noise(count, usualNoise);
    solve(noise);

    // A run that the others cannot account for is taken to be noisy, the worst first, so that it does not mislead.
    constexpr double believable = 3;
    for (std::size_t round = 0; round < (count + 1) / 2; ++round) {
        const auto deviations = [&](std::size_t i) {
            return std::abs(m_weights[i]) / std::sqrt(m_precision[i * count + i]);
        };
        std::size_t worst = 0;
        for (std::size_t i = 1; i < count; ++i)
            if (deviations(i) > deviations(worst))
                worst = i;
        const double excess = squared(deviations(worst)) - squared(believable);
        if (excess <= 0)
            break;
        noise[worst] += excess / m_precision[worst * count + worst];
        solve(noise);
    }
    const auto isDoubted = [&](double variance) { return variance > squared(believable) * usualNoise; };
    m_doubted = static_cast<std::size_t>(std::ranges::count_if(noise, isDoubted));
}

void Experience::solve(const std::vector<double>& noise)
{
    const std::size_t count = m_surprises.size();
    m_precision.resize(count * count);
    for (std::size_t i = 0; i < count; ++i)
        for (std::size_t j = 0; j <= i; ++j)
            m_precision[i * count + j] =
                covariance(m_surprises[i].traits, m_surprises[j].traits, m_likenesses) + onlyIf(i == j) * noise[i];
    auto matrix = gsl_matrix_view_array(m_precision.data(), count, count);
    gsl_linalg_cholesky_decomp1(&matrix.matrix);
    gsl_linalg_cholesky_invert(&matrix.matrix);
    m_weights.assign(count, 0);
    for (std::size_t i = 0; i < count; ++i)
        for (std::size_t j = 0; j < count; ++j)
            m_weights[i] += m_precision[i * count + j] * m_surprises[j].logRatio;
}

Adjustment Experience::adjustmentFor(const RunTraits& traits) const
{
    const std::size_t count = m_surprises.size();
    if (count == 0)
        return {};
    std::array<double, mostRuns> shared{};
    for (std::size_t i = 0; i < count; ++i)
        shared.at(i) = covariance(traits, m_surprises[i].traits, m_likenesses);
    const auto timesShared = [&](const double* row) {
        return std::inner_product(row, row + count, shared.begin(), 0.0);
    };
    double explained = 0;
    for (std::size_t i = 0; i < count; ++i)
        explained += shared.at(i) * timesShared(&m_precision[i * count]);
    const double before = covariance(traits, traits, m_likenesses) + squared(m_likenesses[Likeness::Noise]);
    return {.factor = std::exp(timesShared(m_weights.data())),
            .narrowing = std::sqrt(1 - explained / before),
            .runs = count,
            .nearest = static_cast<std::size_t>(std::ranges::max_element(shared) - shared.begin())};
}

} // namespace tokenline
