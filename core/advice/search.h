#pragma once

#include "core/advice/bench.h"
#include "core/advice/builds.h"

namespace tokenline {

/// A whole set-up that does the job, and what it costs.
struct Option {
    Inputs inputs; ///< Under which `estimate` gives its figures.
    Scenario scenario;
    Estimate estimate;
    Candidate candidate;
    double pace = 0;
    Change change = Change::Settings;
    Bill bill;
    double cost = 0;

    Merit merit() const { return candidate.merit(); }
    const Expected& expected() const { return *estimate.expected; }
};

using OptionPtr = std::shared_ptr<const Option>;
using Options = std::vector<OptionPtr>;

/// Estimates cannot tell paces apart that are closer than this, so more money has to buy at least this much.
inline constexpr double noticeableGain = 1.1;

/// What a set-up is ranked for: ability and then pace, or pace alone among those that are able enough.
TOKENLINE_ENUM(Aim, (Ablest, "ablest"), (Quickest, "quickest"));

/// Whether `one` is better than `other` by at least `margin` in pace, or at all in ability.
template <typename Ranked>
bool beats(const Ranked& one, const Ranked& other, Aim aim, double margin = 1)
{
    if (aim == Aim::Ablest && one.merit() != other.merit())
        return one.merit() > other.merit();
    return one.pace * margin < other.pace;
}

/// Finds what is best at every price, going through the builds from the cheapest only as far as it is asked to.
/// The brief and the builds must outlive it.
class Search {
public:
    /// `present` describes the machine that upgrades are laid over.
    Search(const Brief& brief, const Builds& builds, Inputs present, double wantedTps);

    /// From the cheapest up, each noticeably better than the one before it.
    Options ladder(Aim aim, double budget);
    /// Those of both ladders, and the best for each listed build. The cheapest first.
    Options within(double budget);
    /// The least budget whose ladder is not empty.
    std::optional<double> leastCost(Aim aim);
    /// The least budget that buys something noticeably better than this.
    std::optional<double> leastCostToBeat(const Option& option);
    bool findsAny(double budget);
    /// The highest speed for each user that the budget buys, whatever is wanted; 0 if nothing runs.
    double mostTps(double budget);

    /// On the first build, the best for each model in each mode or, with `byQuantisation`, in each of those too.
    Options eachModel(bool byQuantisation);
    /// The option in the most bits that still stay on the device and meet the speed, which may be itself.
    OptionPtr finest(const OptionPtr& option);
    /// The ablest set-up on the option's machine that is not noticeably slower, which may be itself.
    OptionPtr ablestAsQuick(const OptionPtr& option);

private:
    struct Find {
        const Build* build;
        Trial trial;
        double ramGib;
        double cost;
        double pace;
        OptionPtr option; ///< Made when it is first shown.

        Merit merit() const { return trial.candidate->merit(); }
    };
    using FindPtr = std::shared_ptr<Find>;

    /// What nothing as cheap is as good as, the cheapest first.
    struct Frontier {
        Aim aim;
        std::vector<FindPtr> finds;

        const Find* bestFor(double cost) const;
        void offer(const FindPtr& find);
        std::vector<FindPtr> steps(double budget) const;
    };
    using Frontiers = EnumArray<Aim, Frontier>;

    static Frontiers emptyFrontiers();
    void reach(double budget);
    void visit(const Build& build);
    bool couldImprove(const Frontiers& frontiers, const Candidate& candidate, double cost, double mostTps) const;
    Bench benchFor(const Build& build, double ramGib) const;
    /// On the option's machine, the first of the candidates with a trial that `suits`; else the option itself.
    OptionPtr replaced(const OptionPtr& option, std::span<const Candidate> candidates,
                       const std::function<bool(const Trial&)>& suits) const;
    Options optionsOf(const std::vector<FindPtr>& finds) const;
    OptionPtr optionOf(const Find& find, Bench& bench) const;
    /// Visits builds until it is sure of the cheapest find of these frontiers that `is` true of.
    std::optional<double> leastCostWhere(const std::function<bool(const Find&, Aim)>& is, double budget);

    const Brief& m_brief;
    const Builds& m_builds;
    Inputs m_present;
    double m_wantedTps;
    std::size_t m_visited = 0;
    Frontiers m_frontiers = emptyFrontiers();
    std::vector<FindPtr> m_listed;
    /// By set of cards and by candidate, the widest link with which it was tried without needing the computer.
    std::map<std::size_t, std::vector<Bandwidth>> m_settled;
    std::map<OptionPtr, OptionPtr> m_finest;
    std::map<OptionPtr, OptionPtr> m_ablestAsQuick;
    std::vector<std::pair<double, double>> m_speeds; ///< Cost and speed.
    std::size_t m_visitedForSpeed = 0;
};

} // namespace tokenline
