#include "tools/calibrate/fitting.h"

#include "tools/calibrate/priors.h"

#include <ceres/ceres.h>
#include <ceres/normal_prior.h>
#include <ceres/numeric_diff_first_order_function.h>

#include <cmath>

namespace tokenline::calibrate {
namespace {

// As logarithms: the scatter of runs within one source, and the offset of a whole source on one device.
constexpr double runScatter = 0.06;
constexpr double prefillScatter = 0.10;
constexpr double sourceScatter = 0.05;
/// Builds after this date count as today's.
constexpr double currentSince = 2026.0;
/// In units of scatter: a miss beyond this counts for less and less.
constexpr double outlierScale = 2;
constexpr double repetitionDiscount = 0.3;
constexpr double derivativeStep = 1e-5;

/// The free constants of one pool, in units of how far each is expected to stray.
struct Block {
    std::vector<Term> terms;
    std::vector<double> strays;
    std::vector<double> values;
    int runs = 0;
};

/// How much of a block goes into the constants of a run's device and of its host.
struct Use {
    Block* block;
    double onDevice;
    double onHost;
};

class RunCost : public ceres::CostFunction {
public:
    RunCost(const Run& run, std::vector<Use> uses) : m_run(run), m_uses(std::move(uses))
    {
        set_num_residuals(1);
        for (const auto& use : m_uses)
            mutable_parameter_block_sizes()->push_back(static_cast<int>(use.block->values.size()));
        mutable_parameter_block_sizes()->push_back(1);
    }

    bool Evaluate(const double* const* values, double* residual, double** jacobians) const override
    {
        auto setUp = m_run.scenario.setUp;
        const auto rig = std::make_shared<Rig>(*setUp.rig);
        setUp.rig = rig;
        Terms unusedHost{};
        auto& device = rig->banks[0].engine.tuning.terms;
        auto& host = rig->cpu ? rig->cpu->engine.tuning.terms : unusedHost;
        setTerms(device, values, &Use::onDevice);
        setTerms(host, values, &Use::onHost);

        const double scatter = m_run.isPrefill() ? prefillScatter : runScatter;
        const auto miss = [&] { return std::log(predictedTps(m_run, setUp) / m_run.measuredTps) / scatter; };
        const double base = miss();
        const double sourceScale = sourceScatter / runScatter;
        residual[0] = base + values[m_uses.size()][0] * sourceScale;
        if (!jacobians)
            return std::isfinite(base);

        // Pools add up in the logarithm, so one derivative for each constant serves them all.
        const auto slopesOf = [&](Terms& terms, bool matters) {
            Terms slopes{};
            for (std::size_t i = 0; matters && i < terms.size(); ++i) {
                const double original = std::exchange(terms.at(i), terms.at(i) * (1 + derivativeStep));
                slopes.at(i) = (miss() - base) / derivativeStep;
                terms.at(i) = original;
            }
            return slopes;
        };
        const auto deviceSlopes = slopesOf(device, true);
        const auto hostSlopes = slopesOf(host, m_run.usesHost());
        for (std::size_t u = 0; u < m_uses.size(); ++u) {
            const auto& [block, onDevice, onHost] = m_uses[u];
            for (std::size_t i = 0; jacobians[u] && i < block->terms.size(); ++i)
                jacobians[u][i] = block->strays[i] *
                                  (onDevice * deviceSlopes[block->terms[i]] + onHost * hostSlopes[block->terms[i]]);
        }
        if (jacobians[m_uses.size()])
            jacobians[m_uses.size()][0] = sourceScale;
        return std::isfinite(base);
    }

private:
    void setTerms(Terms& terms, const double* const* values, double Use::*weight) const
    {
        terms = {};
        for (std::size_t u = 0; u < m_uses.size(); ++u) {
            const Block& block = *m_uses[u].block;
            for (std::size_t i = 0; i < block.terms.size(); ++i)
                terms[block.terms[i]] += m_uses[u].*weight * block.strays[i] * values[u][i];
        }
        for (const Term term : allOf<Term>())
            terms[term] = priors()[term].typical * std::exp(terms[term]);
    }

    const Run& m_run;
    std::vector<Use> m_uses;
};

class Fit {
public:
    void add(const Run& run, double weight)
    {
        std::vector<Use> uses;
        const auto use = [&](Block& block, double onDevice, double onHost) {
            if (const auto same = std::ranges::find(uses, &block, &Use::block); same != uses.end())
                same->onHost += onHost;
            else if (!block.values.empty())
                uses.push_back({&block, onDevice, onHost});
        };
        const auto poolAt = [&](Level level, const PoolNames& names) -> Block& {
            return blockNamed(m_pools, names[level], [=](const Prior& prior) { return prior.stray[level]; });
        };
        const auto ageOf = [&](const std::string& pool) -> Block& {
            return blockNamed(m_ages, pool, [](const Prior& prior) { return prior.perYear; });
        };
        const double age = run.year > 0 ? std::max(0.0, currentSince - run.year) : 0;

        for (const Level level : allOf<Level>()) {
            if (run.pools[level].empty())
                continue;
            auto& pool = poolAt(level, run.pools);
            pool.runs += run.isPrefill() ? 0 : 1;
            use(pool, 1, 0);
            if (age > 0 && level <= Level::Backend)
                use(ageOf(run.pools[level]), age, 0);
        }

        if (run.usesHost()) {
            const auto hostPools = poolsOf(nullptr, run.scenario.setUp.rig->runtime, Backend::Cpu);
            for (const Level level : {Level::All, Level::Backend}) {
                use(poolAt(level, hostPools), 0, 1);
                if (age > 0)
                    use(ageOf(hostPools[level]), 0, age);
            }
        }

        std::vector<double*> values;
        values.reserve(uses.size() + 1);
        for (const auto& each : uses)
            values.push_back(each.block->values.data());
        const auto [offset, isNew] = m_sourceOffsets.try_emplace(run.source + ' ' + run.pools[Level::Device] +
                                                                 (run.isPrefill() ? " prefill" : ""));
        if (isNew)
            shrink(&offset->second, 1);
        values.push_back(&offset->second);
        m_problem.AddResidualBlock(
            new RunCost(run, std::move(uses)),
            new ceres::ScaledLoss(new ceres::CauchyLoss(outlierScale), weight, ceres::TAKE_OWNERSHIP), values);
    }

    Calibration solve()
    {
        ceres::Solver::Options options;
        options.linear_solver_type = ceres::SPARSE_NORMAL_CHOLESKY;
        options.max_num_iterations = 60;
        options.function_tolerance = 3e-4;
        options.initial_trust_region_radius = 1;
        options.logging_type = ceres::SILENT;
        ceres::Solver::Summary summary;
        ceres::Solve(options, &m_problem, &summary);

        Calibration calibration;
        for (const auto& [name, block] : m_pools) {
            auto& pool = calibration.pools[name];
            pool.runs = block.runs;
            for (std::size_t i = 0; i < block.terms.size(); ++i)
                pool.logFactors[block.terms[i]] = block.strays[i] * block.values[i];
        }
        for (const Term term : allOf<Term>())
            calibration.pools["all"].logFactors[term] += std::log(priors()[term].typical);
        return calibration;
    }

private:
    template <typename Stray>
    Block& blockNamed(std::map<std::string, Block>& blocks, const std::string& name, Stray strayOf)
    {
        const auto [found, isNew] = blocks.try_emplace(name);
        Block& block = found->second;
        if (!isNew)
            return block;
        for (const Term term : allOf<Term>())
            if (const double stray = strayOf(priors()[term]); stray > 0) {
                block.terms.push_back(term);
                block.strays.push_back(stray);
            }
        block.values.resize(block.terms.size());
        if (!block.values.empty())
            shrink(block.values.data(), static_cast<int>(block.values.size()));
        return block;
    }

    /// Pulls the values toward zero, as a standard normal prior.
    void shrink(double* values, int count)
    {
        m_problem.AddResidualBlock(
            new ceres::NormalPrior(ceres::Matrix::Identity(count, count), ceres::Vector::Zero(count)), nullptr, values);
    }

    std::map<std::string, Block> m_pools;
    std::map<std::string, Block> m_ages;

    std::map<std::string, double> m_sourceOffsets;
    ceres::Problem m_problem;
};

/// The negative log-likelihood of the misses under Laplace distributions, whose tails suit published runs.
struct SpreadLikelihood {
    const std::vector<Miss>* misses;

    bool operator()(const double* logSpreads, double* cost) const
    {
        Spreads spreads{};
        *cost = 0;
        for (std::size_t i = 0; i < spreads.size(); ++i) {
            spreads.at(i) = std::exp(logSpreads[i]);
            // A doubt that the runs hardly test keeps a spread near 10%.
            *cost += std::pow(logSpreads[i] - std::log(0.1), 2) * 2;
        }
        for (const auto& miss : *misses) {
            const double width = halfWidth(spreads, miss.doubts);
            *cost += std::log(width) + std::abs(miss.logError) / width * std::log(5.0);
        }
        return true;
    }
};

} // namespace

Calibration fitPools(const std::vector<const Run*>& runs)
{
    Fit fit;
    // Runs from one machine repeat each other's quirks, so a hundred of them count for far less than a hundred
    // machines.
    const auto seriesOf = [](const Run* run) { return run->source + run->pools[Level::Device] + run->kind; };
    std::map<std::string, double> lengths;
    for (const Run* run : runs)
        ++lengths[seriesOf(run)];
    for (const Run* run : runs)
        fit.add(*run, std::pow(lengths[seriesOf(run)], -repetitionDiscount));
    return fit.solve();
}

Spreads fitSpreads(const std::vector<Miss>& misses)
{
    constexpr int count = namesOf<Doubt>.size();
    Spreads spreads{};
    spreads.fill(std::log(0.1));
    const ceres::GradientProblem problem(
        new ceres::NumericDiffFirstOrderFunction<SpreadLikelihood, ceres::CENTRAL, count>(
            new SpreadLikelihood{&misses}));
    ceres::GradientProblemSolver::Options options;
    options.logging_type = ceres::SILENT;
    ceres::GradientProblemSolver::Summary summary;
    ceres::Solve(options, problem, spreads.data(), &summary);
    for (double& spread : spreads)
        spread = std::exp(spread);

    std::vector<double> widthsNeeded;
    widthsNeeded.reserve(misses.size());
    for (const auto& miss : misses)
        widthsNeeded.push_back(std::abs(miss.logError) / halfWidth(spreads, miss.doubts));
    std::ranges::sort(widthsNeeded);
    for (double& spread : spreads)
        spread *= widthsNeeded[widthsNeeded.size() * 8 / 10];
    return spreads;
}

} // namespace tokenline::calibrate
