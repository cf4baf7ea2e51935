#include "tools/calibrate/spreads.h"

#include <Eigen/Cholesky>
#include <ceres/ceres.h>
#include <ceres/numeric_diff_first_order_function.h>

#include <cmath>

namespace tokenline::calibrate {
namespace {

/// The positive values that make `cost` least. One that the data hardly test stays near `usual`.
template <typename Values, typename Cost>
Values minimised(double usual, Cost cost)
{
    const auto exponentials = [](const double* logs) {
        Values values{};
        std::transform(logs, logs + values.size(), values.begin(), [](double value) { return std::exp(value); });
        return values;
    };
    Values logs{};
    logs.fill(std::log(usual));
    const auto total = [&](const double* trial, double* sum) {
        *sum = cost(exponentials(trial));
        for (std::size_t i = 0; i < logs.size(); ++i)
            *sum += std::pow(trial[i] - std::log(usual), 2) * 2;
        return std::isfinite(*sum);
    };
    using Function = ceres::NumericDiffFirstOrderFunction<decltype(total), ceres::FORWARD, Values().size()>;
    const ceres::GradientProblem problem(new Function(new auto(total)));
    ceres::GradientProblemSolver::Options options;
    options.logging_type = ceres::SILENT;
    options.function_tolerance = 1e-5;
    ceres::GradientProblemSolver::Summary summary;
    ceres::Solve(options, problem, logs.data(), &summary);
    return exponentials(logs.data());
}

/// The negative log-likelihood under a Gaussian process.
double unlikeliness(const std::vector<Surprise>& surprises, const Likenesses& likenesses)
{
    // A broken build says nothing of how alike runs are.
    constexpr double largest = 0.7;
    const auto count = static_cast<Eigen::Index>(surprises.size());
    Eigen::MatrixXd matrix = Eigen::MatrixXd::Identity(count, count) * std::pow(likenesses[Likeness::Noise], 2);
    Eigen::VectorXd ratios(count);
    for (Eigen::Index i = 0; i < count; ++i) {
        const auto& surprise = surprises[static_cast<std::size_t>(i)];
        ratios[i] = std::clamp(surprise.logRatio, -largest, largest);
        for (Eigen::Index j = 0; j <= i; ++j)
            matrix(i, j) += covariance(surprise.traits, surprises[static_cast<std::size_t>(j)].traits, likenesses);
    }
    const Eigen::LLT<Eigen::MatrixXd> factors(matrix);
    return ratios.dot(factors.solve(ratios)) / 2 + factors.matrixLLT().diagonal().array().log().sum();
}

} // namespace

Spreads fitSpreads(const std::vector<Miss>& misses)
{
    // Laplace distributions have the tails of published runs.
    auto spreads = minimised<Spreads>(0.1, [&](const Spreads& trial) {
        double cost = 0;
        for (const auto& miss : misses) {
            const double width = halfWidth(trial, miss.doubts);
            cost += std::log(width) + std::abs(miss.logError) / width * std::log(5.0);
        }
        return cost;
    });
    std::vector<double> widthsNeeded;
    widthsNeeded.reserve(misses.size());
    for (const auto& miss : misses)
        widthsNeeded.push_back(std::abs(miss.logError) / halfWidth(spreads, miss.doubts));
    std::ranges::sort(widthsNeeded);
    for (double& spread : spreads)
        spread *= widthsNeeded[widthsNeeded.size() * 8 / 10];
    // A few sources hold most runs of these kinds, so a new source needs more room than they do themselves.
    constexpr double wantedShare = 0.83;
    constexpr double step = 1.02;
    for (const Doubt doubt : {Doubt::Batch, Doubt::Speculation}) {
        const auto hasDoubt = [&](const Miss& miss) { return miss.doubts[doubt]; };
        const auto isHeld = [&](const Miss& miss) {
            return hasDoubt(miss) && std::abs(miss.logError) <= halfWidth(spreads, miss.doubts);
        };
        const double wanted = wantedShare * static_cast<double>(std::ranges::count_if(misses, hasDoubt));
        while (static_cast<double>(std::ranges::count_if(misses, isHeld)) < wanted)
            spreads[doubt] *= step;
    }
    return spreads;
}

Likenesses fitLikenesses(const std::vector<std::vector<Surprise>>& byMachine)
{
    return minimised<Likenesses>(0.05, [&](const Likenesses& trial) {
        double cost = 0;
        for (const auto& surprises : byMachine)
            cost += unlikeliness(surprises, trial);
        return cost;
    });
}

} // namespace tokenline::calibrate
