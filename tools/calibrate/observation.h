#pragma once

#include "tools/calibrate/runs.h"

#include <ceres/cost_function.h>

namespace tokenline::calibrate {

/// The constants of one pool, or the change in them for each year of a build's age.
struct Block {
    Terms usual{};              ///< As logarithms.
    Terms strays{};             ///< 0 where a constant is fixed.
    std::vector<Term> free;     ///< Those that some observation depends on.
    std::vector<double> values; ///< Of the free ones, in strays.
    int runs = 0;

    Terms logFactors(const double* freeValues) const;
};

/// How much of a block goes into the constants of a subject's devices, and of its host.
struct Use {
    Block* block;
    double onDevice;
    double onHost;
};

/// A subject whose log speed is added to a sum, or taken from it.
struct Part {
    Subject subject;
    double sign = 1;
    std::vector<Use> uses;
};

/// That a sum of log speeds has some value, or is at most that.
class Observation : public ceres::CostFunction {
public:
    struct Claim {
        double logValue = 0;
        double scatter = 1;
        bool isUpperBound = false;
    };

    Observation(std::vector<Part> parts, Claim claim);

    /// Not yet attached.
    std::unique_ptr<Observation> copy() const { return std::make_unique<Observation>(m_parts, m_claim); }

    /// Frees the constants that it depends on. All observations must do so before any is attached.
    void freeItsTerms();
    /// Returns its parameter blocks. Each offset comes with its standard deviation.
    std::vector<double*> attach(const std::vector<std::pair<double*, double>>& offsets);

    bool Evaluate(const double* const* values, double* residual, double** jacobians) const override;

private:
    std::vector<Part> m_parts;
    Claim m_claim;
    std::vector<Block*> m_blocks;
    std::vector<double> m_offsetScales;
};

} // namespace tokenline::calibrate
