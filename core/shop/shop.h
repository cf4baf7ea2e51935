#pragma once

#include "core/document/workspace.h"
#include "core/shop/builds.h"

namespace tokenline {

/// A build, resolved once for as long as only the model and the work change.
struct Machine {
    Build build;
    std::string key;
    Hardware hardware;
    std::optional<Hardware> withRaisedLimit;
    std::optional<Price> price;
    bool isExtra = false; ///< Not among the standard builds.

    double powerWatts() const;
};

/// Where a row stands under the filters. Rows are always grouped by this first.
enum class Standing { Matches, Unpriced, RuledOut };

/// One model on one machine.
struct Listing {
    std::shared_ptr<const Machine> machine; ///< Null when the rows are models.
    ModelPtr model;                         ///< Null when the rows are machines.
    Estimate estimate;
    Standing standing = Standing::Matches;
    bool isPinned = false;
    bool needsRaisedLimit = false;
    bool isOnFrontier = false;   ///< Nothing cheaper is as fast.
    std::optional<double> cost;  ///< Its price, with a computer for a card if the user priced one.
    QuantisationPtr bestFitting; ///< These two for models only.
    std::optional<double> longestContext;

    const std::string& key() const { return machine ? machine->key : model->id; }
    double tps() const { return estimate.expected ? estimate.expected->tps() : 0; }
};

using Listings = std::vector<Listing>;

/// Compares across the whole catalogue, fast enough to follow a slider. An answer lasts until the next is asked for.
class Shop {
public:
    explicit Shop(std::shared_ptr<const Workspace> workspace);

    /// The inputs' model on every sensible build, fastest first.
    const Result<Listings>& machines(const Inputs& inputs);
    /// Every model on the inputs' hardware, fastest first.
    const Result<Listings>& models(const Inputs& inputs);

    /// The inputs under which the Calculator shows this row's numbers.
    Inputs inputsFor(const Listing& listing, const Inputs& inputs) const;

private:
    struct ModelEntry {
        ModelPtr model;
        ModelProfile chosen;
        std::vector<std::pair<QuantisationPtr, ModelProfile>> common;
    };

    void resolveMachines(const Inputs& inputs, FileFormat format);
    void resolveModels(const Inputs& inputs, Runtime runtime);
    Result<Listings> listMachines(const Inputs& inputs);
    Result<Listings> listModels(const Inputs& inputs);

    std::shared_ptr<const Workspace> m_workspace;
    std::vector<std::shared_ptr<const Machine>> m_machines;
    std::vector<ModelEntry> m_models;
    // What each of the above and below was worked out for.
    std::optional<std::pair<Inputs, FileFormat>> m_machinesFor;
    std::optional<Inputs> m_modelsFor;
    std::optional<Inputs> m_machineListFor;
    std::optional<Inputs> m_modelListFor;
    Result<Listings> m_machineList;
    Result<Listings> m_modelList;
};

/// One model on one machine, with the limit on its memory raised if only that makes it fit.
Listing listingOf(const std::shared_ptr<const Machine>& machine, const ModelProfile& model, const Work& work);

/// The inputs with this model in place of theirs, and none of the old one's overrides.
Inputs withModel(Inputs inputs, const Model& model);

/// What it takes to reach a speed.
struct Requirement {
    Bandwidth least;                  ///< For the ceiling to reach it.
    std::optional<Bandwidth> typical; ///< For a typical card to be expected to; absent if no bandwidth is enough.
    Bytes memory;
};

Result<Requirement> requirementFor(double tps, const Inputs& inputs, const Knowledge& knowledge);

/// The cheapest rows that pass the filters, one for each device.
std::vector<const Listing*> cheapest(const Listings& listings, std::size_t count);

} // namespace tokenline
