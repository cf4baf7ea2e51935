#include "tests/core/support.h"

#include "core/sizes/usable_memory.h"
#include "core/sizes/weights.h"

namespace tokenline::test {
namespace {

const Catalogue& catalogue()
{
    return knowledge().catalogue;
}

} // namespace

TEST(Catalogue, SearchForgivesCaseSpacingAndOrder)
{
    const std::map<std::string, std::string> devices{{"4090", "rtx-4090"},
                                                     {"3060", "rtx-3060-12gb"},
                                                     {"RTX4090", "rtx-4090"},
                                                     {"4090 laptop", "rtx-4090-laptop"},
                                                     {"mobile 4090", "rtx-4090-laptop"},
                                                     {"5070", "rtx-5070"},
                                                     {"ti 5070", "rtx-5070-ti"},
                                                     {"max M3", "apple-m3-max-30c"},
                                                     {"7900xtx", "rx-7900-xtx"},
                                                     {"6800", "rx-6800"},
                                                     {"r9700", "radeon-ai-pro-r9700"}};
    for (const auto& [query, id] : devices)
        EXPECT_EQ(searchIn(catalogue().devices(), query).at(0)->id, id) << query;
    EXPECT_EQ(searchIn(catalogue().devices(), "m3 max").size(), 2);
    EXPECT_EQ(searchIn(catalogue().models(), "8b llama 3.1").at(0)->id, "llama-3.1-8b");
    EXPECT_EQ(searchIn(catalogue().models(), "deep seek r1").at(0)->id, "deepseek-r1");
    EXPECT_THAT(searchIn(catalogue().models(), "llama 8b").at(0)->id, testing::MatchesRegex("llama-3.*-8b"));
}

TEST(Catalogue, EveryEntryIsFoundFirstByItsName)
{
    for (const auto& device : catalogue().devices())
        EXPECT_EQ(searchIn(catalogue().devices(), device->name).at(0)->bandwidthGbps, device->bandwidthGbps)
            << device->name;
    for (const auto& model : catalogue().models())
        EXPECT_EQ(searchIn(catalogue().models(), model->name).at(0)->id, model->id);
}

TEST(Catalogue, AnUnknownIdSuggestsTheNearest)
{
    EXPECT_EQ(catalogue().device("rtx4090").error().related.at(0), "rtx-4090");
    EXPECT_EQ(catalogue().model("lama-3.1-8b").error().related.at(0), "llama-3.1-8b");
    EXPECT_EQ(catalogue().quantisation("ud-q4_k_xl").value()->name, "UD-Q4_K_XL");
}

TEST(Catalogue, EveryShapeAddsUpToItsParameters)
{
    EXPECT_GE(catalogue().devices().size(), 322);
    EXPECT_GE(catalogue().models().size(), 130);
    for (const auto& model : catalogue().models())
        EXPECT_NEAR(weightCounts(model->shape).total() / (model->shape.params + model->shape.unusedParams), 1, 0.002)
            << model->id;
}

TEST(UsableMemory, FollowsEachSystemsRule)
{
    EXPECT_DOUBLE_EQ(usableMemory(MemoryRule::MacOs, gibibyte * 16, System::MacOs26) / mebibyte, 12124);
    EXPECT_DOUBLE_EQ(usableMemory(MemoryRule::MacOs, gibibyte * 24, System::MacOs15) / mebibyte, 16384);
    EXPECT_DOUBLE_EQ(usableMemory(MemoryRule::MacOs, gibibyte * 64, System::MacOs15) / mebibyte, 49152);
    EXPECT_DOUBLE_EQ(usableMemory(MemoryRule::Card, gibibyte * 12, System::Windows) / gibibyte, 10.6);
    EXPECT_DOUBLE_EQ(usableMemory(MemoryRule::OpenUnified, gibibyte * 128, System::LinuxDesktop) / gibibyte, 117);
    EXPECT_DOUBLE_EQ(raisedUsableMemory(MemoryRule::HalfShared, gibibyte * 128, System::LinuxDesktop) / gibibyte, 120);
    EXPECT_DOUBLE_EQ(raisedUsableMemory(MemoryRule::HalfShared, gibibyte * 128, System::Windows) / gibibyte, 96);
    forAll([] {
        const auto rule = anyOf(allOf<MemoryRule>());
        const auto system = anyOf(allOf<System>());
        const Bytes installed = gibibyte * anyBetween(1, 2000);
        RC_ASSERT(usableMemory(rule, installed, system) <= raisedUsableMemory(rule, installed, system));
        RC_ASSERT(raisedUsableMemory(rule, installed, system) < installed);
        RC_ASSERT(usableMemory(rule, installed, system) < usableMemory(rule, installed + gibibyte, system));
    });
}

} // namespace tokenline::test
