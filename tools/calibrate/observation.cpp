#include "tools/calibrate/observation.h"

#include "core/base/text.h"

#include <cmath>

namespace tokenline::calibrate {
namespace {

/// A part's set-up under trial constants.
class Trial {
public:
    template <typename LogFactors>
    Trial(const Part& part, LogFactors logFactorsOf)
        : m_subject(part.subject), m_setUp(m_subject.scenario.setUp), m_rig(std::make_shared<Rig>(*m_setUp.rig))
    {
        Terms device{};
        Terms host{};
        for (const auto& use : part.uses) {
            const Terms logs = logFactorsOf(*use.block);
            for (const Term term : allOf<Term>()) {
                device[term] += use.onDevice * logs[term];
                host[term] += use.onHost * logs[term];
            }
        }
        // All the devices' constants go in as the model's factors, so mixed cards share those of the first.
        m_setUp.rig = m_rig;
        for (auto& bank : m_rig->banks)
            bank.engine.tuning.terms = unitTerms;
        const auto exponential = [](double value) { return std::exp(value); };
        std::ranges::transform(device, m_setUp.modelTuning.terms.begin(), exponential);
        if (m_rig->cpu)
            std::ranges::transform(host, m_rig->cpu->engine.tuning.terms.begin(), exponential);
        m_logSpeed = std::log(m_subject.tpsWith(m_setUp));
    }

    double logSpeed() const { return m_logSpeed; }

    /// Of the log speed, in the logarithm of each constant. Pools add up there, so one serves them all.
    Terms deviceSlopes() { return slopesOf(m_setUp.modelTuning.terms); }
    Terms hostSlopes() { return m_subject.placement.host.any() ? slopesOf(m_rig->cpu->engine.tuning.terms) : Terms{}; }

private:
    Terms slopesOf(Terms& terms) const
    {
        constexpr double step = 1e-5;
        Terms slopes{};
        for (const Term term : allOf<Term>()) {
            const double original = std::exchange(terms[term], terms[term] * (1 + step));
            slopes[term] = (std::log(m_subject.tpsWith(m_setUp)) - m_logSpeed) / step;
            terms[term] = original;
        }
        return slopes;
    }

    const Subject& m_subject;
    SetUp m_setUp;
    std::shared_ptr<Rig> m_rig;
    double m_logSpeed;
};

} // namespace

Terms Block::logFactors(const double* freeValues) const
{
    Terms logs = usual;
    for (std::size_t i = 0; i < free.size(); ++i)
        logs[free[i]] += strays[free[i]] * freeValues[i];
    return logs;
}

Observation::Observation(std::vector<Part> parts, Claim claim) : m_parts(std::move(parts)), m_claim(claim) {}

void Observation::freeItsTerms()
{
    // A constant that cannot move the speed by this much would only slow the fit.
    constexpr double noticeable = 0.002;
    for (const auto& part : m_parts) {
        Trial trial(part, [](const Block& block) { return block.usual; });
        const auto device = trial.deviceSlopes();
        const auto host = trial.hostSlopes();
        for (const auto& [block, onDevice, onHost] : part.uses)
            for (const Term term : allOf<Term>()) {
                const double effect = block->strays[term] * (onDevice * device[term] + onHost * host[term]);
                if (std::abs(effect) > noticeable && !contains(block->free, term)) {
                    block->free.push_back(term);
                    block->values.push_back(0);
                }
            }
    }
}

std::vector<double*> Observation::attach(const std::vector<std::pair<double*, double>>& offsets)
{
    std::vector<double*> values;
    for (const auto& part : m_parts)
        for (const auto& use : part.uses)
            if (!use.block->free.empty() && !contains(m_blocks, use.block)) {
                m_blocks.push_back(use.block);
                values.push_back(use.block->values.data());
                mutable_parameter_block_sizes()->push_back(static_cast<int>(use.block->values.size()));
            }
    for (const auto& [offset, scale] : offsets) {
        m_offsetScales.push_back(scale);
        values.push_back(offset);
        mutable_parameter_block_sizes()->push_back(1);
    }
    set_num_residuals(1);
    return values;
}

bool Observation::Evaluate(const double* const* values, double* residual, double** jacobians) const
{
    const auto placeOf = [this](const Block& block) {
        return static_cast<std::size_t>(std::ranges::find(m_blocks, &block) - m_blocks.begin());
    };
    std::vector<Trial> trials;
    double miss = -m_claim.logValue;
    for (const auto& part : m_parts) {
        const auto logFactorsOf = [&](const Block& block) {
            return block.free.empty() ? block.usual : block.logFactors(values[placeOf(block)]);
        };
        miss += part.sign * trials.emplace_back(part, logFactorsOf).logSpeed();
    }
    for (std::size_t i = 0; i < m_offsetScales.size(); ++i)
        miss += m_offsetScales[i] * values[m_blocks.size() + i][0];
    const double scale = m_claim.isUpperBound && miss < 0 ? 0 : 1 / m_claim.scatter;
    residual[0] = miss * scale;
    if (!jacobians)
        return std::isfinite(miss);

    for (std::size_t i = 0; i < m_blocks.size(); ++i)
        std::fill_n(jacobians[i], m_blocks[i]->free.size(), 0);
    for (std::size_t i = 0; i < m_offsetScales.size(); ++i)
        jacobians[m_blocks.size() + i][0] = m_offsetScales[i] * scale;
    for (std::size_t p = 0; p < m_parts.size() && scale > 0; ++p) {
        const auto device = trials[p].deviceSlopes();
        const auto host = trials[p].hostSlopes();
        for (const auto& [block, onDevice, onHost] : m_parts[p].uses)
            for (std::size_t i = 0; const Term term : block->free)
                jacobians[placeOf(*block)][i++] +=
                    m_parts[p].sign * scale * block->strays[term] * (onDevice * device[term] + onHost * host[term]);
    }
    return std::isfinite(miss);
}

} // namespace tokenline::calibrate
