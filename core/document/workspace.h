#pragma once

#include "core/document/document.h"
#include "core/document/prices.h"
#include "core/estimate/estimate.h"
#include "core/fit/line_fit.h"
#include "core/resolve/edits.h"
#include "core/resolve/scope.h"

namespace tokenline {

struct FittedSet {
    SetPtr set;
    Result<LineFit> fit;
};

/// Everything that follows from one set of inputs.
struct Calculation {
    Inputs inputs;
    Scenario scenario;
    Estimate estimate;
    std::shared_ptr<const FittedSet> measured; ///< Null where no set is chosen.
    std::optional<Line> fittedLine;            ///< Scaled to this machine's bandwidth.
    std::vector<Error> broken;                 ///< The rules that inputs had to give way to.

    bool isRescaled() const
    {
        return fittedLine && std::abs(fittedLine->bandwidth / measured->fit->line.bandwidth - 1) > 1e-6;
    }
    /// The runs must then come from another machine, or have the wrong sizes.
    bool lineBeatsCeiling() const
    {
        return fittedLine && fittedLine->at(estimate.readBytes()) < estimate.readBytes() / estimate.bandwidth;
    }
    /// Absent where the line says nothing: once part of the model has left the device, for a batch, or above the
    /// ceiling.
    std::optional<Seconds> fittedTpot() const;
};

/// Whose an entry is.
enum class Origin { Builtin, Own, Document };

/// An edit, and what else had to change for it.
struct Edit {
    Inputs inputs;
    std::vector<Field> alsoChanged; ///< Choices that now have another value, beside those that the field owns.
    std::vector<Error> broken;
};

/// The built-in knowledge, with the user's library over it and a document's copies over that.
class Workspace {
public:
    explicit Workspace(Knowledge builtin, const std::vector<SetPtr>& builtinSets = {}, Library own = {},
                       Library carried = {});

    const Knowledge& knowledge() const { return m_knowledge; }
    const Catalogue& catalogue() const { return m_knowledge.catalogue; }
    void add(const Presets& presets) { m_knowledge.catalogue.add(presets); }
    /// All three together.
    const Library& library() const { return m_library; }
    /// Of a machine, device, model or set, by the field that names it.
    Origin originOf(Field field, std::string_view id) const;
    /// It lasts as long as the workspace.
    PriceList prices(const Inputs& inputs) const { return {m_knowledge, m_own, m_carried, inputs}; }
    /// Null for an unknown id. Each set is fitted once.
    std::shared_ptr<const FittedSet> fitted(std::string_view setId) const;

    Result<Calculation> calculate(const Inputs& inputs) const;
    /// The same for what a view shows. Inputs that were set elsewhere and do not suit it give way here, and only here.
    Result<Calculation> calculateNearest(const Inputs& inputs, Scope scope = Scope::SetUp) const;

    /// As `tokenline::edited`, leaving alone what the scope ignores, and keeping the chosen measurements and the device
    /// together.
    Edit edit(const Inputs& inputs, Field field, const Inputs& from, Scope scope = Scope::SetUp) const;
    Inputs edited(const Inputs& inputs, Field field, const Inputs& from) const
    {
        return edit(inputs, field, from).inputs;
    }
    /// With the measurements of the inputs' own device chosen, if there are any.
    Inputs withMatchingSet(Inputs inputs) const;

private:
    std::string deviceIn(const Inputs& inputs) const;

    Knowledge m_knowledge;
    Library m_own;
    Library m_carried;
    Library m_library;
    mutable std::map<SetPtr, std::shared_ptr<const FittedSet>> m_fits;
};

} // namespace tokenline
