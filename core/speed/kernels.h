#pragma once

#include "core/placement/team.h"
#include "core/speed/costs.h"

#include <cmath>

namespace tokenline {

/// Two times that overlap, though never perfectly.
inline double smoothMax(double a, double b)
{
    return std::sqrt(a * a + b * b);
}

inline double smoothMin(double a, double b)
{
    return a == 0 ? 0 : a * b / smoothMax(a, b);
}

inline double fractionOf(double odds)
{
    return odds / (1 + odds);
}

/// A device's constants for one model, multiplied out as they are asked for.
struct Constants {
    const Terms& ofDevice;
    const Terms& ofModel = unitTerms;

    double operator[](Term term) const { return ofDevice[term] * ofModel[term]; }
};

/// An engine at work on one model.
struct Worker {
    const Engine& engine;
    Constants terms;
};

inline Worker deviceWorker(const SetUp& setUp, const Bank& bank)
{
    return {bank.engine, {bank.engine.tuning.terms, setUp.modelTuning.terms}};
}

/// The model's factors are those of the device's back end, and say nothing of the CPU beside it.
inline Worker hostWorker(const Rig& rig)
{
    return {rig.cpu->engine, {rig.cpu->engine.tuning.terms}};
}

/// In bytes a second. A CPU reaches a smaller share of a wider memory, and no more than its cores can ask for.
inline double readRate(const Worker& worker)
{
    const auto& [engine, terms] = worker;
    if (engine.cores == 0)
        return engine.bandwidth.value;
    constexpr double growth = 0.7;

    const double width = std::pow(engine.bandwidth / (gigabytePerSecond * 100), growth);
    return smoothMin(engine.bandwidth.value / (1 + terms[Term::ChannelLoss] * width),
                     engine.cores * terms[Term::CoreBandwidth]);
}

/// The part of the model that one engine works through.
struct Slice {
    WeightGroups bytes;
    WeightGroups weights;
    double layers = 0; ///< As a share of all.
};

inline Slice deviceSlice(const ModelProfile& model, const HostShares& host)
{
    return {host.onDevice(model.bytes), host.onDevice(model.weights), 1 - host.layers};
}

inline Slice hostSlice(const ModelProfile& model, const HostShares& host)
{
    return {host.onHost(model.bytes), host.onHost(model.weights), host.layers};
}

/// Launching the kernels of one pass through the slice, whatever their size.
inline double launchTime(const Constants& terms, const ModelProfile& model, const Slice& slice, bool flashAttention)
{
    return slice.layers * (model.layers * terms[Term::LayerCost] + model.expertLayers * terms[Term::ExpertLayerCost] +
                           model.recurrentLayers * terms[Term::RecurrentLayerCost] +
                           (flashAttention ? 0 : model.attentionLayers * terms[Term::UnfusedLayerCost]));
}

/// Cards that split tensors add up their activations twice a layer, each sending nearly twice what it holds.
inline double exchangeTime(const Constants& terms, const Rig& rig, const ModelProfile& model, double cards,
                           double tokens)
{
    constexpr double exchangesPerLayer = 2;
    constexpr double activationBytes = 2;
    constexpr double latencyGrowth = 0.6;
    const bool isFabric = rig.link.isFabric;
    const double latency =
        std::pow(std::log2(cards), latencyGrowth) * terms[isFabric ? Term::FabricSync : Term::TensorSync];
    const double sent = exchangesPerLayer * tokens * model.hidden * activationBytes * 2 * (1 - 1 / cards);
    const double loss = terms[isFabric ? Term::FabricLoss : Term::LinkLoss];
    return model.layers * (latency + sent * (1 + loss) / rig.linkBandwidth.value);
}

} // namespace tokenline
