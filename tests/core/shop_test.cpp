#include "tests/core/support.h"

#include "core/shop/claim.h"

namespace tokenline::test {
namespace {

Shop shopWith(const Prices& prices = {})
{
    return Shop(std::make_shared<const Workspace>(knowledge(), std::vector<SetPtr>(), Library{.prices = prices}));
}

Claim claimOf(std::string_view settings)
{
    static auto shop = shopWith();
    return checkClaim(inputsOf(settings), knowledge(), shop).value();
}

const Listing& rowOf(const Result<Listings>& listings, const std::string& key)
{
    return listings->at(static_cast<std::size_t>(std::ranges::find(*listings, key, &Listing::key) - listings->begin()));
}

} // namespace

TEST(Claim, WorksBackToBandwidth)
{
    const auto laptop = claimOf("tps=45 weights_bytes=8GB bandwidth_gbps=80");
    EXPECT_DOUBLE_EQ(laptop.implied / gigabytePerSecond, 360);
    EXPECT_EQ(laptop.verdict, ClaimVerdict::AboveCeiling);
    EXPECT_THAT(laptop.explanations, testing::Contains(testing::Key(Explanation::GpuInUse)));
    EXPECT_THAT(laptop.explanations, testing::Not(testing::Contains(testing::Key(Explanation::SpeculativeDecoding))));
    for (const auto* listing : laptop.capable)
        EXPECT_GT(listing->estimate.bandwidth, laptop.implied);
    EXPECT_DOUBLE_EQ(claimOf("tps=60 weights_bytes=5GB").implied / gigabytePerSecond, 300);
    EXPECT_DOUBLE_EQ(claimOf("tps=14ms weights_bytes=14GB bandwidth_gbps=2TB/s").utilisation.value(), 0.5);
    EXPECT_EQ(claimOf("tps=50 model=gpt-oss-120b device=ryzen-ai-max-395").verdict, ClaimVerdict::Typical);
    EXPECT_EQ(claimOf("tps=20 model=llama-3.1-8b device=rtx-4090").verdict, ClaimVerdict::Low);
}

TEST(Shop, FactsThatMustHold)
{
    EXPECT_EQ(estimateOf("device=rtx-3090 device_count=2 model=llama-3.3-70b").placement.verdict, Verdict::Fits);
    EXPECT_LE(estimateOf("device=rtx-3090 device_count=2 model=qwen3-8b").expected->tps(),
              estimateOf("device=rtx-3090 model=qwen3-8b").expected->tps());
    EXPECT_EQ(
        estimateOf("device=apple-m2-max-38c memory_gib=32 weights_bytes=40GB host_memory_gib=512").placement.verdict,
        Verdict::TooLarge);
    EXPECT_EQ(searchIn(knowledge().catalogue.devices(), "RTX 5070 Laptop").at(0)->bandwidthGbps, 384);
    EXPECT_EQ(searchIn(knowledge().catalogue.devices(), "RTX 5070").at(0)->bandwidthGbps, 672);
}

TEST(Shop, PricesWholeMachinesAndNeverByLaunchPrices)
{
    auto shop = shopWith({{"EUR rtx-4090", 650}});
    const auto& dollars = shop.machines(inputsOf("model=llama-3.3-70b budget=3000 host=am4"));
    EXPECT_EQ(rowOf(dollars, "rtx-3090*2").cost, 2 * 1592 + 550 + 32 * 7);
    EXPECT_EQ(rowOf(dollars, "apple-m5-max-40c@64").cost, 3499);
    EXPECT_EQ(rowOf(dollars, "apple-m4-max-40c@128").standing, Standing::Unpriced);
    EXPECT_TRUE(rowOf(dollars, "ryzen-ai-max-395").needsRaisedLimit());
    const auto& euros = shop.machines(inputsOf("model=llama-3.3-70b budget=3000 currency=eur computer_price=1"));
    EXPECT_EQ(rowOf(euros, "rtx-4090*2").cost, 1301);
    for (const auto* listing : cheapest(*euros, 3))
        EXPECT_TRUE(listing->estimate.placement.staysOnDevice());
}

TEST(Shop, EveryRowOpensWithItsOwnNumbersAndNothingBeatsTheFrontier)
{
    auto shop = shopWith();
    forAll(
        [&] {
            const auto inputs = inputsOf("device=rtx-4070 bandwidth_gbps=900 shortlist=rtx-5080+rtx-5060-ti-16gb")
                                    .set(Field::Model, anyOf(knowledge().catalogue.models())->id)
                                    .set(Field::Context, anyBetween(0, 50'000));
            for (const auto* listings : {&shop.machines(inputs), &shop.models(inputs)})
                for (const auto& listing : listings->value()) {
                    const auto opened = estimate(resolve(shop.inputsFor(listing, inputs), knowledge()).value());
                    RC_ASSERT(opened.ceilingTpot == listing.estimate.ceilingTpot &&
                              (opened.expected ? opened.expected->tps() : 0) == listing.tps());
                    RC_ASSERT(!listing.isOnFrontier || std::ranges::none_of(**listings, [&](const Listing& other) {
                        return other.cost && other.cost < listing.cost && other.tps() >= listing.tps();
                    }));
                }
        },
        6);
}

TEST(Shop, SolvesBackwardsFromASpeed)
{
    const auto needed = requirementOf(inputsOf("weights_bytes=10GB min_tps=50"), knowledge()).value();
    EXPECT_DOUBLE_EQ(needed.least / gigabytePerSecond, 500);
    EXPECT_NEAR(
        estimateOf("weights_bytes=10GB bandwidth_gbps=" + plainNumber(needed.typical.value() / gigabytePerSecond))
            .expected->tps(),
        50, 0.3);
    EXPECT_FALSE(requirementOf(inputsOf("weights_bytes=10GB min_tps=1e5"), knowledge())->typical);
}

} // namespace tokenline::test
