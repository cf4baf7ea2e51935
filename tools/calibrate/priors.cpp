#include "tools/calibrate/priors.h"

namespace tokenline::calibrate {

const EnumArray<Term, Prior>& priors()
{
    static constexpr auto table = [] {
        EnumArray<Term, Prior> all{};
        // Typical value, then strays for: all, back end, runtime, memory kind, vendor, family, architecture, chip,
        // device.
        all[Term::WeightLoss] = {0.15, {{0.5, 0.34, 0.57, 0.57, 0.34, 0.34, 0.23, 0.29, 0.23}}, 0.11};
        all[Term::ExpertLoss] = {0.05, {{0.7, 0.8, 0.57, 0, 0.34, 0, 0.34, 0, 0}}, 0.34};
        all[Term::PackingLoss] = {0.05, {{1, 1.15, 0, 0, 0.57, 0.34, 0.34, 0, 0.23}}, 0};
        all[Term::UnpackOps] = {8, {{1, 0.34, 0.57, 0, 0.46, 0.4, 0.23, 0.11, 0.11}}, 0.11};
        all[Term::SuperblockOps] = {1.2, {{0.3, 0.23, 0, 0, 0.23, 0.11, 0.17, 0, 0}}, 0};
        all[Term::BrainFloatOps] = {0.5, {{1, 1.15, 0, 0, 0.8, 0, 0.8, 0, 0}}, 0};
        all[Term::TokenCost] = {3e-4, {{1, 0.8, 1.15, 0, 0.34, 0, 0.34, 0, 0.34}}, 0.23};
        all[Term::LayerCost] = {5e-5, {{1, 0.46, 0.57, 0.34, 0.46, 0.23, 0.23, 0.23, 0.17}}, 0.23};
        all[Term::ExpertLayerCost] = {4e-5, {{1, 0.46, 0.57, 0.23, 0.34, 0.23, 0.23, 0.11, 0.23}}, 0.46};
        all[Term::RecurrentLayerCost] = {3e-5, {{0.6, 0.57, 0.57, 0, 0.34, 0, 0.34, 0, 0.23}}, 0.46};
        all[Term::UnfusedLayerCost] = {1e-5, {{1, 0.69, 0, 0, 0.34, 0, 0.34, 0, 0.23}}, 0.23};
        all[Term::CacheLoss] = {0.2, {{1, 0.8, 0.8, 0, 0.46, 0, 0.46, 0, 0.34}}, 0.23};
        all[Term::AttentionOps] = {4, {{1, 0.57, 0.8, 0, 0.46, 0.34, 0.46, 0, 0.23}}, 0.23};
        all[Term::UnfusedLoss] = {0.3, {{1, 0.8, 0, 0, 0.34, 0, 0.46, 0, 0.23}}, 0};
        all[Term::CacheUnpackBytes] = {2, {{0.7, 0.8, 0, 0, 0, 0, 0.34, 0, 0}}, 0};
        all[Term::LatentOps] = {1, {{0.5, 0.57, 0, 0, 0, 0, 0.34, 0, 0}}, 0};
        all[Term::BatchVectorOps] = {2, {{0.5, 0.46, 0.8, 0, 0, 0, 0.34, 0, 0}}, 0};
        all[Term::BatchMatrixOps] = {20, {{0.7, 0.57, 0.8, 0, 0, 0, 0.34, 0, 0}}, 0};
        all[Term::ExpertSpread] = {4, {{0.7, 0.34, 0.8, 0, 0, 0, 0, 0, 0}}, 0};
        all[Term::SequenceCost] = {5e-6, {{1, 0.57, 0.8, 0, 0, 0, 0.34, 0, 0}}, 0};
        all[Term::BatchLaunch] = {0.3, {{0.7, 0.57, 0.8, 0, 0, 0, 0, 0, 0}}, 0};
        all[Term::StateTraffic] = {2, {{0.5, 0.57, 0.57, 0, 0, 0, 0, 0, 0}}, 0.23};
        all[Term::CardHandover] = {3e-4, {{1, 1.15, 0, 0, 0.34, 0, 0.57, 0, 0.34}}, 0.23};
        all[Term::TensorSync] = {6e-5, {{0.7, 0.57, 0.57, 0, 0, 0, 0.34, 0, 0}}, 0};
        all[Term::FabricSync] = {1.5e-5, {{0.5, 0.34, 0, 0, 0, 0, 0, 0, 0}}, 0};
        all[Term::HostHandover] = {6e-5, {{0.7, 0.34, 0, 0, 0, 0, 0, 0, 0}}, 0};
        all[Term::PrefillOps] = {2.3, {{0.3, 0.17, 0.11, 0.11, 0.17, 0.23, 0.17, 0.11, 0.11}}, 0.17};
        all[Term::PrefillVectorOps] = {0.2, {{1, 0.57, 0.23, 0, 0.69, 0.46, 0.46, 0.11, 0.23}}, 0.34};
        all[Term::PrefillFloatOps] = {1, {{0.3, 0.34, 0.23, 0, 0.11, 0, 0.23, 0, 0.11}}, 0.06};
        all[Term::PrefillBrainFloatOps] = {1, {{0.2, 0.46, 0, 0, 0.23, 0, 0.23, 0, 0}}, 0};
        all[Term::PrefillSuperblockOps] = {1.1, {{0.2, 0.17, 0, 0, 0.11, 0, 0.11, 0, 0.06}}, 0};
        all[Term::PrefillExpertLoad] = {30, {{1, 0.57, 0.57, 0, 0.34, 0, 0.46, 0, 0.23}}, 0.34};
        all[Term::PrefillActivationBytes] = {100, {{1, 0.46, 0.34, 0.23, 0.34, 0.23, 0.34, 0, 0.23}}, 0.11};
        all[Term::PrefillRecurrentBytes] = {150, {{1, 0.8, 0.57, 0, 0, 0, 0.46, 0, 0}}, 0.34};
        all[Term::PrefillAttentionOps] = {4, {{1, 0.57, 0.57, 0, 0.46, 0.23, 0.46, 0, 0.23}}, 0.11};
        all[Term::PrefillScoreBytes] = {12, {{0.7, 0.57, 0, 0, 0, 0, 0.34, 0, 0}}, 0};
        all[Term::PrefillBatchGrowth] = {1, {{1, 0.34, 0.8, 0, 0, 0, 0, 0, 0}}, 0};
        all[Term::PrefillPipeline] = {1, {{1, 0.8, 0, 0, 0, 0, 0.34, 0, 0}}, 0};
        all[Term::SlotLoss] = {0.5, {{0.5, 0.34, 0, 0, 0, 0, 0, 0, 0}}, 0};
        all[Term::LinkLoss] = {0.7, {{0.7, 0.57, 0, 0, 0, 0, 0, 0, 0}}, 0};
        return all;
    }();
    return table;
}

} // namespace tokenline::calibrate
