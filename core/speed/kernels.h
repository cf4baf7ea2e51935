#pragma once

#include "core/placement/team.h"
#include "core/speed/costs.h"

#include <cmath>

namespace tokenline {

/// Two limits that overlap, though never perfectly.
inline double smoothMax(double a, double b)
{
    const double a2 = a * a;
    const double b2 = b * b;
    return std::sqrt(std::sqrt(a2 * a2 + b2 * b2));
}

/// The part of the model that one engine works through.
struct Slice {
    WeightGroups bytes;
    WeightGroups weights;
    double layers = 0; ///< As a share of all.
    double expertLayers = 0;
};

inline Slice deviceSlice(const ModelProfile& model, const HostShares& host)
{
    return {host.onDevice(model.bytes), host.onDevice(model.weights), 1 - host.layers, 1 - host.layers};
}

inline Slice hostSlice(const ModelProfile& model, const HostShares& host)
{
    return {host.onHost(model.bytes), host.onHost(model.weights), host.layers, host.layers};
}

/// Launching the kernels of one pass through the slice, whatever their size.
inline double launchTime(const Terms& terms, const ModelProfile& model, const Slice& slice, bool flashAttention)
{
    return slice.layers *
               (model.layers * terms[Term::LayerCost] + model.recurrentLayers * terms[Term::RecurrentLayerCost] +
                (flashAttention ? 0 : model.attentionLayers * terms[Term::UnfusedLayerCost])) +
           slice.expertLayers * model.expertLayers * terms[Term::ExpertLayerCost];
}

/// Cards that split tensors add up their activations twice a layer, each sending nearly twice what it holds.
inline double exchangeTime(const SetUp& setUp, const Team& team, double tokens)
{
    constexpr double exchangesPerLayer = 2;
    constexpr double activationBytes = 2;
    const auto& rig = *setUp.rig;
    const auto& terms = team.banks()[0].engine.tuning.terms;
    const double sent = tokens * setUp.model.hidden * activationBytes * 2 * (1 - 1 / team.count());
    const double latency = std::log2(team.count()) * terms[rig.link.isFabric ? Term::FabricSync : Term::TensorSync];
    return setUp.model.layers *
           (latency + exchangesPerLayer * sent * (1 + terms[Term::LinkLoss]) / rig.linkBandwidth.value);
}

} // namespace tokenline
