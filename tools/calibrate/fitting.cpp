#include "tools/calibrate/fitting.h"

#include "tools/calibrate/observation.h"
#include "tools/calibrate/priors.h"
#include "tools/calibrate/siblings.h"

#include <ceres/ceres.h>
#include <ceres/normal_prior.h>

#include <cmath>

namespace tokenline::calibrate {
namespace {

/// As logarithms.
struct Scatter {
    double run = 0;
    double model = 0;  ///< The offset of one model's runs in a source.
    double source = 0; ///< That of a whole source on one device.
};

constexpr auto scatters =
    paired<Phase, Scatter>({{Phase::Generation, {0.06, 0.02, 0.05}}, {Phase::Prompt, {0.09, 0.04, 0.09}}});
/// Builds after this date count as today's.
constexpr double currentSince = 2026.3;
/// In units of scatter: a miss beyond this counts for less and less.
constexpr double outlierScale = 1.7;
constexpr double repetitionDiscount = 0.4;
constexpr double siblingTolerance = 0.01;

class Fit {
public:
    void add(const Run& run, double weight)
    {
        const double age = run.year > 0 ? std::max(0.0, currentSince - run.year) : 0;
        const auto& scatter = scatters[run.subject.phase];
        std::vector parts{partOf(run.subject, 1, age)};
        for (const auto& name : run.subject.pools)
            if (!name.empty() && !run.isPrefill())
                ++m_pools[name].runs;

        // The gain from speculation tells more than the speed does, since the machine's own quirks cancel.
        const bool isGain = run.baselineTps > 0;
        if (isGain)
            parts.push_back(partOf(run.subject.withoutDraft(), -1, age));
        const Observation::Claim claim{std::log(run.measuredTps / (isGain ? run.baselineTps : 1)), scatter.run};
        const auto source = run.source + run.subject.pools[Level::Device] + (run.isPrefill() ? " prompt" : "") +
                            (isGain ? " gain" : "");
        const auto model = source + run.subject.pools[Level::Shape] + run.setUp().quantisation->name;
        m_entries.push_back({std::make_unique<Observation>(std::move(parts), claim),
                             {{&m_offsets[source], scatter.source}, {&m_offsets[model], scatter.model}},
                             weight});
    }

    void add(const Siblings& siblings)
    {
        constexpr double firmness = 0.01;
        std::vector parts{partOf(siblings.weaker, 1, 0), partOf(siblings.stronger, -1, 0)};
        m_entries.push_back({std::make_unique<Observation>(std::move(parts), Observation::Claim{0, firmness, true})});
    }

    /// Goes on from where it last stopped.
    Calibration solve()
    {
        for (; m_freed < m_entries.size(); ++m_freed)
            m_entries[m_freed].observation->freeItsTerms();
        ceres::Problem problem;
        for (const auto& [observation, offsets, weight] : m_entries) {
            auto cost = observation->copy();
            const auto values = cost->attach(offsets);
            auto* loss = weight > 0
                             ? new ceres::ScaledLoss(new ceres::CauchyLoss(outlierScale), weight, ceres::TAKE_OWNERSHIP)
                             : nullptr;
            if (!values.empty())
                problem.AddResidualBlock(cost.release(), loss, values);
        }
        for (auto* blocks : {&m_pools, &m_ages})
            for (auto& [name, block] : *blocks)
                if (!block.values.empty())
                    problem.AddResidualBlock(standardNormal(block.values.size()), nullptr, block.values.data());
        // Now and then a whole source has a broken build.
        for (auto& [name, offset] : m_offsets)
            problem.AddResidualBlock(standardNormal(1), new ceres::CauchyLoss(outlierScale), &offset);

        ceres::Solver::Options options;
        options.linear_solver_type = ceres::CGNR;
        options.max_num_iterations = 60;
        options.function_tolerance = 5e-4;
        options.initial_trust_region_radius = 1;
        options.logging_type = ceres::SILENT;
        ceres::Solver::Summary summary;
        ceres::Solve(options, &problem, &summary);

        Calibration calibration;
        for (const auto& [name, block] : m_pools) {
            auto& pool = calibration.pools[name];
            pool.runs = block.runs;
            std::ranges::transform(block.logFactors(block.values.data()), pool.factors.begin(),
                                   [](double logFactor) { return std::exp(logFactor); });
        }
        return calibration;
    }

private:
    struct Entry {
        std::unique_ptr<Observation> observation;
        std::vector<std::pair<double*, double>> offsets;
        double weight = 0; ///< 0 for a bound, which has no outliers.
    };

    static ceres::CostFunction* standardNormal(std::size_t size)
    {
        const auto count = static_cast<int>(size);
        return new ceres::NormalPrior(ceres::Matrix::Identity(count, count), ceres::Vector::Zero(count));
    }

    void addUses(std::vector<Use>& uses, const PoolNames& names, bool isHost, double age)
    {
        for (const Level level : allOf<Level>()) {
            const auto& name = names[level];
            if (name.empty())
                continue;
            auto& pool = m_pools[name];
            auto& ageing = m_ages[name];
            for (const Term term : allOf<Term>()) {
                pool.usual[term] = std::log(usualFactor(term, name));
                pool.strays[term] = strayOf(term, level, name);
                ageing.strays[term] = strayPerYear(term, level);
            }
            uses.push_back({&pool, isHost ? 0.0 : 1, isHost ? 1.0 : 0});
            if (age > 0)
                uses.push_back({&ageing, isHost ? 0 : age, isHost ? age : 0});
        }
    }

    Part partOf(const Subject& subject, double sign, double age)
    {
        Part part{subject, sign};
        addUses(part.uses, subject.pools, false, age);
        if (subject.placement.host.any())
            addUses(part.uses, hardwarePools(nullptr, subject.scenario.setUp.rig->runtime, Backend::Cpu), true, age);
        return part;
    }

    std::map<std::string, Block> m_pools;
    std::map<std::string, Block> m_ages;
    std::map<std::string, double> m_offsets;
    std::vector<Entry> m_entries;
    std::size_t m_freed = 0;
};

} // namespace

Calibration fitPools(const std::vector<const Run*>& runs, const Catalogue& catalogue)
{
    Fit fit;
    // Runs from one machine repeat each other's quirks, so a hundred of them count for less than a hundred machines.
    const auto seriesOf = [](const Run* run) { return run->source + run->subject.pools[Level::Device] + run->kind; };
    std::map<std::string, double> lengths;
    for (const Run* run : runs)
        ++lengths[seriesOf(run)];
    for (const Run* run : runs)
        fit.add(*run, std::pow(lengths[seriesOf(run)], -repetitionDiscount));

    constexpr int mostRounds = 5;
    for (int round = 0;; ++round) {
        const auto calibration = std::make_shared<const Calibration>(fit.solve());
        const auto pairs = siblingsOutOfOrder({catalogue, calibration}, siblingTolerance);
        if (pairs.empty() || round == mostRounds)
            return *calibration;
        for (const auto& siblings : pairs)
            fit.add(siblings);
    }
}

} // namespace tokenline::calibrate
