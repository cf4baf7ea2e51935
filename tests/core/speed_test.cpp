#include "tests/core/support.h"

#include <cmath>

// Each case is worked by hand, from round figures and with every other constant at zero.

namespace tokenline::test {
namespace {

constexpr double exact = 1e-9;

class Speed : public testing::Test {
protected:
    /// 100 GB/s, 1 TFLOP/s of vectors and 4 of matrices. Ten layers of 1,000, with 2e9 weights in 1 GB.
    Speed()
    {
        const Tuning zeros{Terms{}};
        m_rig->banks[0].engine = {gigabytePerSecond * 100, 1e12, 4e12, zeros};
        m_rig->cpu = {.peak = gigabytePerSecond * 20, .engine = {gigabytePerSecond * 20, 1e12, 1e12, zeros}};
        m_rig->linkBandwidth = m_rig->slotBandwidth = gigabytePerSecond * 10;
        m_setUp.model = {
            .bytes = {.layers = 1e9}, .weights = {.layers = 2e9}, .layers = 10, .attentionLayers = 10, .hidden = 1000};
    }

    Terms& terms() { return m_rig->banks[0].engine.tuning.terms; }
    double ms(Cost cost) const { return decodeCosts(m_setUp, m_job, m_placement)[cost] / millisecond; }
    double promptMs(double prompts = 1) const
    {
        return prefillTime(m_setUp, m_job, m_placement, prompts) / millisecond;
    }

    /// 8 GB of them, of which a token reads a quarter.
    void addExperts()
    {
        m_setUp.model.bytes.experts = 8e9;
        m_setUp.model.weights.experts = 16e9;
        m_setUp.model.expertShare = 0.25;
        m_setUp.model.expertLayers = 10;
    }
    /// 1e8 values and 1e9 operations at this depth, in heads 100 wide.
    void addCache()
    {
        m_setUp.model.full = {.cachedValues = 1e4, .readValues = 1e4, .flops = 1e5, .scores = 250};
        m_job.generationDepth = 10'000;
    }
    void splitTensors(double cards)
    {
        m_rig->banks[0].count = cards;
        m_setUp.settings.split = Split::Tensor;
    }

    std::shared_ptr<Rig> m_rig = std::make_shared<Rig>(Rig{.banks = {Bank()}});
    tokenline::SetUp m_setUp{m_rig};
    Job m_job{.promptTokens = 1024};
    Placement m_placement;
};

} // namespace

TEST_F(Speed, WeightsAreReadAtThePeakLessALoss)
{
    terms()[Term::WeightLoss] = 0.2;
    EXPECT_NEAR(ms(Cost::Weights), 12, exact);
    addExperts();
    terms()[Term::ExpertLoss] = 0.5;
    EXPECT_NEAR(ms(Cost::Weights), (10 + 20 * 1.5) * 1.2, exact);
}

TEST_F(Speed, UnpackingCostsWhatItAddsToReading)
{
    terms()[Term::UnpackOps] = 3.75;
    // 7.5 ms beside 10 ms comes to 12.5 ms.
    EXPECT_NEAR(ms(Cost::Arithmetic), 2.5, exact);
}

TEST_F(Speed, AKQuantIsSlowerButNeverAsSlowAsEightBits)
{
    m_setUp.model.packing = Packing::Superblock;
    terms()[Term::UnpackOps] = 1e-6;
    terms()[Term::SuperblockOps] = 1e12;
    EXPECT_NEAR(ms(Cost::Weights) + ms(Cost::Arithmetic), 21.25, 1e-6);
}

TEST_F(Speed, ABatchPaysForEachUserAndReadsMoreExperts)
{
    m_job.users = 4;
    terms()[Term::BatchVectorOps] = 1;
    terms()[Term::BatchMatrixOps] = 4;
    // 6 ms as vectors, or 8 ms as a matrix.
    EXPECT_NEAR(ms(Cost::Arithmetic), 4.8, exact);
    terms()[Term::SequenceCost] = 1e-3;
    EXPECT_NEAR(ms(Cost::Overhead), 3, exact);

    addExperts();
    m_job.users = 3;
    terms()[Term::ExpertSpread] = 1;
    // Two independent choices touch 7/16 of the experts.
    EXPECT_NEAR(ms(Cost::Weights), 10 + 35, exact);
}

TEST_F(Speed, OverheadGoesByTheLayersAndTheModelsFamily)
{
    addExperts();
    terms()[Term::TokenCost] = 1e-3;
    terms()[Term::LayerCost] = 2e-4;
    terms()[Term::ExpertLayerCost] = 4e-4;
    EXPECT_NEAR(ms(Cost::Overhead), 1 + 2 + 4, exact);
    m_setUp.modelTuning.terms[Term::LayerCost] = 1.5;
    EXPECT_NEAR(ms(Cost::Overhead), 1 + 3 + 4, exact);
}

TEST_F(Speed, TheCacheIsReadAndAttendedTo)
{
    addCache();
    terms()[Term::CacheLoss] = 0.5;
    terms()[Term::AttentionOps] = 8;
    EXPECT_NEAR(ms(Cost::Cache), 3, exact);
    // 4 ms of arithmetic beside 3 ms of reading comes to 5 ms.
    EXPECT_NEAR(ms(Cost::Attention), 2, exact);
    m_setUp.model.recurrentState = {1e8};
    EXPECT_NEAR(ms(Cost::Cache), 3 + 2, exact);
}

TEST_F(Speed, OnlyWideHeadsExpandAQuantisedCache)
{
    addCache();
    m_setUp.settings.cacheType = CacheType::Q8;
    terms()[Term::CacheUnpackOps] = 0.5;
    terms()[Term::WideUnpackBytes] = 4;
    EXPECT_NEAR(ms(Cost::Cache), 1.0625, exact);
    EXPECT_NEAR(ms(Cost::Attention), 0.5, exact);
    m_setUp.model.full.scores = 50;
    EXPECT_NEAR(ms(Cost::Attention), 0.5 + 4, exact);
}

TEST_F(Speed, ExpertsInRamAreReadByTheCpuAndCrossAtEachLayer)
{
    addExperts();
    m_placement.host.experts = 0.5;
    terms()[Term::HostHandover] = 1e-4;
    EXPECT_NEAR(ms(Cost::Weights), 10 + 10, exact);
    EXPECT_NEAR(ms(Cost::SystemRam), 50, exact);
    EXPECT_NEAR(ms(Cost::Handover), 0.6, exact);
}

TEST_F(Speed, ACpuIsLimitedByItsChannelsAndItsCores)
{
    m_rig->banks[0].engine.cores = 6;
    terms()[Term::ChannelLoss] = 0.25;
    terms()[Term::CoreBandwidth] = 1e10;
    // 80 GB/s against 60 GB/s comes to 48 GB/s.
    EXPECT_NEAR(ms(Cost::Weights), 1000.0 / 48, exact);
}

TEST_F(Speed, CardsTakeTurnsOrExchangeOverTheirLink)
{
    m_rig->banks[0].count = 2;
    terms()[Term::CardHandover] = 5e-4;
    EXPECT_NEAR(ms(Cost::Weights), 10, exact);
    EXPECT_NEAR(ms(Cost::Handover), 0.5, exact);

    splitTensors(2);
    terms()[Term::TensorSync] = 1e-4;
    terms()[Term::FabricSync] = 1e-5;
    terms()[Term::LinkLoss] = 1;
    EXPECT_NEAR(ms(Cost::Weights), 5, exact);
    // Each layer sends 4,000 bytes.
    EXPECT_NEAR(ms(Cost::Handover), 1 + 0.008, exact);
    m_rig->link.isFabric = true;
    EXPECT_NEAR(ms(Cost::Handover), 0.1 + 0.004, exact);
}

TEST_F(Speed, ASpeculativeStepIsSharedAmongItsTokens)
{
    m_setUp.settings.draft = {.model = {.bytes = {.layers = 1e8}, .layers = 1}, .tokens = 2, .hitChance = 0.5};
    EXPECT_DOUBLE_EQ(m_setUp.settings.draft->acceptance(), 0.375);
    terms()[Term::BatchMatrixOps] = 1;
    terms()[Term::DraftCost] = 5e-4;
    terms()[Term::VerifyCost] = 5e-4;
    // A step gives 1.75 tokens.
    EXPECT_NEAR(ms(Cost::Weights), 10 / 1.75, exact);
    EXPECT_NEAR(ms(Cost::Drafting), (2 * 1.5 + 0.5) / 1.75, exact);
}

TEST_F(Speed, APromptIsMultipliedInMicroBatches)
{
    terms()[Term::PrefillOps] = 2;
    // 1,024 ms of products, beside reading the weights twice.
    EXPECT_NEAR(promptMs(), std::hypot(1024, 20), exact);
    EXPECT_NEAR(promptMs(3), 3 * promptMs(), exact);
    splitTensors(2);
    EXPECT_NEAR(promptMs(), std::hypot(1024, 20) / 2 + 4.096, exact);
}

TEST_F(Speed, APromptSendsWhatIsInRamToTheCardForEachMicroBatch)
{
    m_placement.host.layers = 1;
    EXPECT_NEAR(promptMs(), 2 * (100 + 10), exact);
    m_setUp.settings.microBatch = 1024;
    EXPECT_NEAR(promptMs(), 100 + 10, exact);
    m_job.promptTokens = 16;
    EXPECT_NEAR(promptMs(), 50, exact);
}

} // namespace tokenline::test
