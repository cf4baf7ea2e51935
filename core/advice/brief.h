#pragma once

#include "core/resolve/resolve.h"

namespace tokenline {

/// How good a set-up's answers are: its grade, and within that, how little it loses to quantisation.
struct Merit {
    int grade = 0;
    double wholeness = 0;

    auto operator<=>(const Merit&) const = default;
};

/// A model in one mode and quantisation, for one runtime.
struct Candidate {
    const ModelChoice* choice = nullptr;
    const ModelChoice* tighter = nullptr; ///< A little smaller and as good, for where only that fits.
    Runtime runtime = Runtime::LlamaCpp;
    bool thinks = false;
    Ability ability;
    bool isEnough = false; ///< For the fastest and the cheapest pick.
    // For bounds, whatever the settings.
    double mostTokensPerPass = 1;
    Bytes leastCache;
    Merit merit() const { return {ability.grade, -ability.loss}; }
};

/// Settings that are worth trying. A set of them is a mask, with a bit for each.
TOKENLINE_ENUM(Tweak, (Speculate, "speculate"), (LongDraft, "long-draft"), (OtherSplit, "other-split"),
               (SmallCache, "small-cache"), (LargeBatch, "large-batch"));

constexpr unsigned bitOf(Tweak tweak)
{
    return 1U << static_cast<unsigned>(tweak);
}

Field fieldOf(Tweak tweak);
/// It has draft heads, and its runtime uses them.
bool canSpeculate(const ModelChoice& choice, Runtime runtime);

/// Models by quantisation, which are slow to size and outlast every change of the job.
class ModelShelf {
public:
    explicit ModelShelf(const Catalogue& catalogue);

    /// Null where the inputs do not resolve.
    const ModelChoice* find(const Inputs& inputs);
    const ModelChoice* find(const Model& model, const Quantisation& mix, Runtime runtime);
    /// The runtime's common quantisations up to 8 bits, largest first.
    const std::vector<QuantisationPtr>& ladder(Runtime runtime) const { return m_ladders[runtime]; }

private:
    const Catalogue& m_catalogue;
    EnumArray<Runtime, std::vector<QuantisationPtr>> m_ladders;
    std::map<std::tuple<const Model*, const Quantisation*, Runtime>, std::optional<ModelChoice>> m_plain;
    std::map<std::string, std::optional<ModelChoice>> m_typed;
};

/// What is asked for, and every model that could answer it. A runtime, a quantisation or a setting that the inputs
/// give is held to.
class Brief {
public:
    Brief(Inputs inputs, const Job& job, const Knowledge& knowledge, ModelShelf& shelf);

    const Inputs& inputs() const { return m_inputs; }
    /// For a model that does not think.
    const Job& job() const { return m_job; }
    const Knowledge& knowledge() const { return m_knowledge; }
    /// The ablest first.
    const std::vector<Candidate>& candidates() const { return m_candidates; }

    /// The job, the runtime and its settings, without a machine or a model.
    const Inputs& settings(const Candidate& candidate, unsigned tweaks) const;
    /// The same model in more bits, the most first.
    std::vector<Candidate> finerThan(const Candidate& candidate) const;
    /// Leaves those that are at least this able, and counts them all as enough.
    void keepFrom(Merit least);
    /// Puts the model and its quantisation into the inputs.
    void name(const ModelChoice& choice, Inputs& inputs) const;

private:
    bool isWanted(const Model& model) const;
    double mostTokensPerPass(const Candidate& candidate) const;
    Bytes leastCache(const Candidate& candidate) const;
    void addModel(const Model* model, Runtime runtime);
    void add(const ModelChoice* choice, const ModelChoice* tighter, Runtime runtime);
    const ModelChoice* choiceOf(const Model* model, const Quantisation* mix, Runtime runtime) const;

    Inputs m_inputs;
    Job m_job;
    const Knowledge& m_knowledge;
    ModelShelf& m_shelf;
    bool m_isTyped = false; ///< The model has figures of the user's own.
    std::vector<Candidate> m_candidates;

    mutable EnumArray<Runtime, std::array<std::array<std::unique_ptr<Inputs>, 1U << allOf<Tweak>().size()>, 2>>
        m_settings;
};

/// The inputs of these groups, and no others.
Inputs onlyGroups(Inputs inputs, std::initializer_list<FieldGroup> groups);

} // namespace tokenline
