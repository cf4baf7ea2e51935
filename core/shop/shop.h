#pragma once

#include "core/document/workspace.h"

namespace tokenline {

/// A machine that one could buy, resolved once for as long as only the model and the job change.
struct Offer {
    std::string key; ///< As `withMachine` reads it.
    RigPtr rig;
    RigPtr withRaisedLimit;       ///< Null where there is no limit to raise.
    std::optional<Bill> bill;     ///< For the machine or its cards.
    std::optional<Bill> computer; ///< Around cards.
    bool isMultiple = false;      ///< Several of a standard card, which is listed only where that makes sense.

    const Device* device() const { return rig->banks[0].device.get(); }
    bool needsComputer() const { return rig->machine.id.empty() && device() && device()->isCard(); }
    double powerWatts() const;
    /// The one that a table shows the basis of.
    const Price* price() const { return bill ? &bill->front() : nullptr; }
};

/// Where a row stands under the filters. Rows are always grouped by this first.
enum class Standing { Matches, Unpriced, PastModelLimit, RuledOut };

/// One model on one machine.
struct Listing {
    std::shared_ptr<const Offer> offer; ///< Null when the rows are models.
    ModelPtr model;                     ///< Null when the rows are machines.
    Estimate estimate;
    Standing standing = Standing::Matches;
    bool isPinned = false;
    bool isOnFrontier = false;   ///< Nothing cheaper is as fast.
    std::optional<double> cost;  ///< Of the whole machine.
    QuantisationPtr bestFitting; ///< These two for models only.
    std::optional<double> longestContext;

    const std::string& key() const { return offer ? offer->key : model->id; }
    double tps() const { return estimate.expected ? estimate.expected->tps() : 0; }
    bool needsRaisedLimit() const { return estimate.placement.limit == Limit::FitsAsRaised; }
};

using Listings = std::vector<Listing>;

/// Compares across the whole catalogue, fast enough to follow a slider. An answer lasts until the next is asked for.
class Shop {
public:
    explicit Shop(std::shared_ptr<const Workspace> workspace);

    /// The inputs' model on every sensible machine that the runtime accepts it on, fastest first.
    const Result<Listings>& machines(const Inputs& inputs);
    /// Every model on the inputs' machine, fastest first.
    const Result<Listings>& models(const Inputs& inputs);

    /// The inputs under which the Calculator shows this row's numbers.
    Inputs inputsFor(const Listing& listing, const Inputs& inputs) const;

private:
    struct ModelEntry {
        ModelChoice chosen;
        std::vector<ModelChoice> common;
    };

    void resolveOffers(const Inputs& inputs, FileFormat format);
    void resolveModels(const Inputs& inputs, Runtime runtime);
    Result<Listings> listMachines(const Inputs& inputs);
    Result<Listings> listModels(const Inputs& inputs);

    std::shared_ptr<const Workspace> m_workspace;
    std::vector<std::shared_ptr<const Offer>> m_offers;
    std::vector<ModelEntry> m_models;
    // What each of the above and below was worked out for.
    std::optional<std::pair<Inputs, FileFormat>> m_offersFor;
    std::optional<Inputs> m_modelsFor;
    std::optional<Inputs> m_machineListFor;
    std::optional<Inputs> m_modelListFor;
    Result<Listings> m_machineList;
    Result<Listings> m_modelList;
};

/// Absent where the runtime does not drive the machine.
std::optional<Offer> offerOf(const Inputs& inputs, const Workspace& workspace, FileFormat format);

/// One model on one machine, with the limit on its memory raised if only that makes it fit.
Result<Estimate> estimateOn(const Offer& offer, const ModelChoice& choice, const Inputs& inputs);

/// What it takes to reach a speed.
struct Requirement {
    double tps = 0;
    Bandwidth least;                  ///< For the ceiling to reach it.
    std::optional<Bandwidth> typical; ///< For a typical card to be expected to; absent if no bandwidth is enough.
    Bytes memory;
};

/// Absent if the job wants no particular speed.
std::optional<Requirement> requirementOf(const Inputs& inputs, const Knowledge& knowledge);

/// The cheapest rows that pass the filters and hold the whole model, one for each device.
std::vector<const Listing*> cheapest(const Listings& listings, std::size_t count);

} // namespace tokenline
