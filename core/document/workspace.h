#pragma once

#include "core/document/document.h"
#include "core/estimate/estimate.h"
#include "core/fit/line_fit.h"
#include "core/resolve/resolve.h"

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
    std::optional<Line> fittedLine;            ///< Scaled to this hardware's bandwidth.

    bool isRescaled() const
    {
        return fittedLine && std::abs(fittedLine->bandwidth / measured->fit->line.bandwidth - 1) > 1e-6;
    }
    /// Absent where the line says nothing: once part of the model has left the device, or for a batch.
    std::optional<Seconds> fittedTpot() const;
};

/// The built-in knowledge with libraries laid over it, a later one taking precedence.
class Workspace {
public:
    Workspace(Knowledge builtin, std::initializer_list<Library> libraries);

    const Knowledge& knowledge() const { return m_knowledge; }
    const Catalogue& catalogue() const { return m_knowledge.catalogue; }
    void add(const Presets& presets) { m_knowledge.catalogue.add(presets); }
    const Library& library() const { return m_library; }
    /// Null for an unknown id. Each set is fitted once.
    std::shared_ptr<const FittedSet> fitted(std::string_view setId) const;

    Result<Calculation> calculate(const Inputs& inputs) const;

    /// As `tokenline::edited`, also keeping the chosen measurements and the device together.
    Inputs edited(const Inputs& inputs, Field field, const Inputs& from) const;

    /// The document carrying everything that it uses, ready to be saved.
    Document selfContained(Document document) const;

private:
    void carry(Library& carried, const Inputs& inputs) const;

    Knowledge m_knowledge;
    Library m_library;
    mutable std::map<SetPtr, std::shared_ptr<const FittedSet>> m_fits;
};

} // namespace tokenline
