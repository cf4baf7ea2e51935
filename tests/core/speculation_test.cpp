#include "tests/core/support.h"

#include "core/launch/launch.h"
#include "core/shop/claim.h"

namespace tokenline::test {
namespace {

using testing::HasSubstr;

double gainOf(const std::string& settings)
{
    return estimateOf(settings).expected.value().draftGain;
}

Launch launchFor(const std::string& settings)
{
    const auto scenario = scenarioOf(settings);
    return launchOf(scenario, place(scenario.setUp, scenario.job));
}

Claim claimOf(const std::string& settings)
{
    static Shop shop(std::make_shared<const Workspace>(knowledge()));
    return checkClaim(inputsOf(settings), knowledge(), shop).value();
}

bool offers(const Claim& claim, Explanation explanation)
{
    return std::ranges::any_of(claim.explanations, [&](const auto& each) { return each.first == explanation; });
}

} // namespace

TEST(Speculation, GainsMostOnCodeAndOnDenseModels)
{
    const std::string card = "device=rtx-5090 drafter=mtp model=";
    EXPECT_THAT(gainOf(card + "qwen3.8-27b"), testing::DoubleNear(1.9, 0.25));
    EXPECT_GT(gainOf(card + "qwen3.8-27b text=code"), gainOf(card + "qwen3.8-27b text=prose") * 1.25);
    EXPECT_EQ(gainOf(card + "qwen3.8-27b job=coding-agent"), gainOf(card + "qwen3.8-27b job=coding-agent text=code"));
    EXPECT_LT(gainOf(card + "qwen3.6-35b-a3b"), gainOf(card + "qwen3.6-27b"));
}

TEST(Speculation, SaysWhenItPassesTheCeilingAndWhenItLoses)
{
    const auto good = estimateOf("device=rtx-5090 model=qwen3.8-27b drafter=mtp text=code");
    EXPECT_GT(good.expected->tps(), good.ceilingTps());
    EXPECT_TRUE(good.cautions[Caution::PassesCeiling]);
    EXPECT_FALSE(good.cautions[Caution::DraftLoses] || good.cautions[Caution::HeadsUnknown]);
    EXPECT_EQ(good.ceilingTpot, estimateOf("device=rtx-5090 model=qwen3.8-27b").ceilingTpot);
    EXPECT_TRUE(estimateOf("device=gtx-1080-ti model=qwen2.5-7b drafter=qwen2.5-0.5b text=prose")
                    .cautions[Caution::DraftLoses]);
    EXPECT_TRUE(estimateOf("device=rtx-5090 model=llama-3.1-8b drafter=MTP").cautions[Caution::HeadsUnknown]);
}

TEST(Speculation, TheHeadTakesMemoryThatGrowsWithTheContext)
{
    const auto gigabytesAt = [](const std::string& context) {
        return estimateOf("device=rtx-5090 model=qwen3.8-27b drafter=mtp context=" + context).placement.needed.draft /
               gigabyte;
    };
    EXPECT_NEAR(gigabytesAt("16k"), 0.6, 0.1);
    EXPECT_NEAR(gigabytesAt("128k"), 1.3, 0.1);
}

TEST(Speculation, ADraftModelMustSuitTheModel)
{
    const auto faultWith = [](const std::string& drafter) {
        return faultOf(resolve(inputsOf("device=rtx-4090 model=qwen3-14b drafter=" + drafter), knowledge()));
    };
    EXPECT_EQ(faultWith("qwen3-0.6b"), std::nullopt);
    EXPECT_EQ(faultWith("EAGLE-3"), std::nullopt);
    EXPECT_EQ(faultWith("llama-3.2-1b"), Fault::Contradiction);
    EXPECT_EQ(faultWith("qwen3-32b"), Fault::Contradiction);
    EXPECT_EQ(faultWith("mpt"), Fault::UnknownName);
}

TEST(Speculation, KeepsATypedAcceptanceAndFindsTheBestLength)
{
    forAll([] {
        const double acceptance = anyBetween(0, 100) / 100.0;
        auto inputs = withAmpleMemory(anySetUp()).set(Field::Drafter, anyOf(nameList("mtp", "eagle", "dflash")));
        inputs.set(Field::DraftTokens, anyBetween(1, 16)).set(Field::Acceptance, acceptance);
        auto [setUp, job] = resolve(inputs, knowledge()).value();
        auto& draft = setUp.settings.draft.value();
        RC_ASSERT(std::abs(draft.acceptance() - acceptance) < 1e-6);
        const auto result = estimate(setUp, job);
        RC_ASSERT(result.expected->highTps() <= result.ceilingTps() * (draft.tokens + 1));

        draft.tokens = bestDraftTokens(setUp, job);
        const double best = estimate(setUp, job).expected->tps();
        draft.tokens = anyBetween(1, static_cast<int>(draft.mostUsefulTokens));
        RC_ASSERT(estimate(setUp, job).expected->tps() <= best * 1.021);
    });
}

TEST(Speculation, IsInTheLaunchCommand)
{
    const std::string card = "device=rtx-5090 model=qwen3.6-27b ";
    EXPECT_THAT(launchFor(card + "drafter=mtp").line(),
                testing::EndsWith("--spec-type draft-mtp --spec-draft-n-max 2"));
    EXPECT_THAT(launchFor(card + "drafter=mtp runtime=vllm draft_tokens=3").line(),
                HasSubstr(R"(--speculative-config '{"method":"mtp","num_speculative_tokens":3}')"));
    EXPECT_THAT(launchFor(card + "drafter=mtp runtime=ollama").line(), HasSubstr("PARAMETER draft_num_predict 2"));
    EXPECT_THAT(launchFor(card + "drafter=dflash").hints, testing::Contains(LaunchHint::NameTheDrafter));
    EXPECT_THAT(launchFor("device=apple-m4-max-40c model=qwen3.6-27b runtime=mlx drafter=dflash").hints,
                testing::Contains(LaunchHint::DrafterElsewhere));
}

TEST(Speculation, ExplainsAClaimOnlyForAModelWithHeads)
{
    const auto withHeads = claimOf("device=rtx-3090 model=qwen3.8-27b context=512 tps=66");
    EXPECT_EQ(withHeads.verdict, ClaimVerdict::AboveCeiling);
    EXPECT_TRUE(withHeads.isPlausibleWithMtp());
    EXPECT_FALSE(offers(withHeads, Explanation::MixtureOfExperts));
    EXPECT_FALSE(claimOf("device=rtx-3090 model=qwen3.8-27b context=512 tps=300").isPlausibleWithMtp());
    EXPECT_FALSE(claimOf("device=rtx-3090 model=gemma-3-27b context=512 tps=66").isPlausibleWithMtp());
    EXPECT_EQ(claimOf("device=rtx-3090 model=qwen3.8-27b context=512 tps=66 drafter=mtp").verdict,
              ClaimVerdict::Typical);
    EXPECT_TRUE(offers(claimOf("device=rtx-3090 params_b=27 tps=150"), Explanation::MixtureOfExperts));
}

} // namespace tokenline::test
