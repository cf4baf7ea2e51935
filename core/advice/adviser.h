#pragma once

#include "core/advice/search.h"
#include "core/document/workspace.h"

namespace tokenline {

TOKENLINE_ENUM(PickRole, (Best, "best"), (Fastest, "fastest"), (Cheapest, "cheapest"), (RunnerUp, "runner-up"),
               (Value, "value"), (Free, "free"));

struct Pick {
    std::vector<PickRole> roles; ///< Several where one set-up wins them.
    OptionPtr option;
};

inline constexpr std::size_t mostPicks = 3;

/// The limit that binds when nothing qualifies.
TOKENLINE_ENUM(Obstacle, (Filters, "filters"), (ModelLimit, "model-limit"), (Budget, "budget"), (Memory, "memory"),
               (Speed, "speed"));

/// The least change of one input under which something qualifies.
struct WayOut {
    Field field;
    Inputs change; ///< With that field alone set.
};

struct Advice {
    Question question = Question::Buy;
    Inputs inputs;
    Job job; ///< For a model that does not think.
    std::vector<Pick> picks;
    Options options;  ///< The best first, the picks among them.
    Options frontier; ///< Of those that are able enough, each that is noticeably quicker than all cheaper ones.

    std::optional<Obstacle> obstacle;
    std::vector<WayOut> waysOut;
    /// Where nothing within the budget is able enough or, for an upgrade, gains anything: the least that does.
    std::optional<double> enoughFrom;

    // For an upgrade.
    OptionPtr today;             ///< The best that the machine does as it is; null if nothing runs.
    OptionPtr untuned;           ///< Today's model as it is set; null unless other settings gain noticeably.
    std::vector<Change> useless; ///< Those that the budget would buy, and that gain nothing.

    /// In doublings of speed, a third of a tier counting as one. That of settings is over the untuned set-up.
    double gainOf(const Option& option) const;
    const Option* baselineOf(const Option& option) const;
};

/// Answers Choose's three questions. Nothing that it works out depends on the budget, so that can follow a slider.
class Adviser {
public:
    explicit Adviser(std::shared_ptr<const Workspace> workspace);
    Adviser(const Adviser&) = delete;
    Adviser& operator=(const Adviser&) = delete;
    ~Adviser();

    /// The answer lasts until the next is asked for, and its options as long as the adviser.
    const Result<Advice>& advise(const Inputs& inputs);

private:
    struct Plan;

    Result<Plan*> planFor(const Inputs& inputs);
    std::shared_ptr<const Builds> buildsFor(const Inputs& inputs, const Machine& machine);
    void prepareUpgrade(Plan& plan, const Inputs& inputs);
    bool qualifies(const Inputs& inputs);
    void findWaysOut(Advice& advice, Plan& plan);

    std::shared_ptr<const Workspace> m_workspace;
    ModelShelf m_shelf;
    /// That of the inputs, and those tried in search of a way out.
    std::vector<std::unique_ptr<Plan>> m_plans;
    std::vector<std::pair<Inputs, std::shared_ptr<const Builds>>> m_builds;
    std::optional<Inputs> m_adviceFor;
    Result<Advice> m_advice;
};

} // namespace tokenline
