#pragma once

#include "core/calibration/pools.h"

namespace tokenline {

TOKENLINE_ENUM(Phase, (Generation, "generation"), (Prompt, "prompt"));

/// What tells how alike two runs are.
struct RunTraits {
    Runtime runtime = Runtime::LlamaCpp;
    Backend backend = Backend::Cuda;
    Kinship model;
    std::size_t quantisation = 0; ///< A hash of its name.
    /// Cards, split, flash attention, cache type and speculation.
    std::tuple<double, Split, bool, CacheType, bool> settings;
    double hostGbps = 0;
    // Logarithms.
    double size = 0;
    double depth = 0;
    double batch = 0; ///< The tokens in one pass.
    // Shares of the time for a token.
    double weights = 0;
    double overhead = 0;
    double attention = 0;
    double host = 0;
    double handover = 0;
};

/// What two runs on one machine can have in common. Each makes them miss their predictions by a common amount.
/// All but the first need the same kernels and back end, and `Noise` is each run's own.
TOKENLINE_ENUM(Likeness, (Machine, "machine"), (Kernels, "kernels"), (Runtime, "runtime"), (Settings, "settings"),
               (Weights, "weights"), (Overhead, "overhead"), (Attention, "attention"), (Host, "host"),
               (Handover, "handover"), (Batch, "batch"), (BatchShape, "batch_shape"), (Quantisation, "quantisation"),
               (Design, "design"), (Size, "size"), (Family, "family"), (FamilyAttention, "family_attention"),
               (Shape, "shape"), (File, "file"), (Depth, "depth"), (Noise, "noise"));

/// Standard deviations of those amounts, as logarithms.
using Likenesses = EnumArray<Likeness, double>;

/// Between the misses of two different runs.
double covariance(const RunTraits& a, const RunTraits& b, const Likenesses& likenesses);

/// By how much a run departed from what was expected.
struct Surprise {
    RunTraits traits;
    double logRatio = 0; ///< Of measured to expected speed.
    std::string label;
};

/// What runs on a machine change in one prediction.
struct Adjustment {
    double factor = 1;    ///< On the speed.
    double narrowing = 1; ///< On the width of the range.
    std::size_t runs = 0;
    std::size_t nearest = 0; ///< Which of them is most alike.
};

/// A Gaussian process over the surprises of one machine.
class Experience {
public:
    static constexpr std::size_t mostRuns = 48;

    Experience() = default;
    /// Takes `mostRuns` at most.
    Experience(std::vector<Surprise> surprises, const Likenesses& likenesses);

    const std::vector<Surprise>& surprises() const { return m_surprises; }
    /// How many of them are given little weight.
    std::size_t doubted() const { return m_doubted; }
    /// Allocates nothing.
    Adjustment adjustmentFor(const RunTraits& traits) const;

private:
    void solve(const std::vector<double>& noise);

    std::vector<Surprise> m_surprises;
    Likenesses m_likenesses{};
    std::vector<double> m_precision; ///< The inverse of their covariance, row by row.
    std::vector<double> m_weights;
    std::size_t m_doubted = 0;
};

/// All that the user's runs say about one machine.
struct OwnRuns {
    EnumArray<Phase, Experience> experience;
    std::vector<std::string> sets; ///< The names of those that they come from.
    std::size_t impossible = 0;    ///< Left out, for being faster than the machine can be.
};

} // namespace tokenline
