#include "tests/core/support.h"

#include "core/document/carrying.h"

namespace tokenline::test {

TEST(Document, ALaterCatalogueCannotChangeASavedResult)
{
    const Workspace today(knowledge());
    const Document document{inputsOf("device=rtx-4090 model=qwen3-8b")};
    const auto saved = readDocument(writeDocument(selfContained(document, today))).value();

    auto device = **knowledge().catalogue.device("rtx-4090");
    auto model = **knowledge().catalogue.model("qwen3-8b");
    auto mix = **knowledge().catalogue.quantisation("Q4_K_M");
    device.bandwidthGbps = 1;
    model.shape.layers = model.shape.full.count = 99;
    mix.base = "F16";
    auto later = knowledge();
    later.catalogue.add({{std::make_shared<const Device>(device)},
                         {std::make_shared<const Model>(model)},
                         {std::make_shared<const Quantisation>(mix)}});

    const auto reopened = Workspace(later, {}, {}, saved.carried).calculate(saved.inputs).value().estimate;
    EXPECT_EQ(reopened.ceilingTps(), today.calculate(document.inputs)->estimate.ceilingTps());
    EXPECT_EQ(reopened.expected->tps(), saved.expectedTps);
}

TEST(Document, DamagedAndNewerFilesAreToldApart)
{
    const std::string start = R"({"format": "tokenline", "version": 1, )";
    EXPECT_EQ(faultOf(readDocument(R"({"format": "tokenline", "version": 3})")), Fault::NewerVersion);
    EXPECT_EQ(faultOf(readDocument(start + R"("inputs": {"bits": -1}, "carried": {}})")), Fault::OutOfRange);
    EXPECT_EQ(faultOf(readDocument(std::string(100'000, '['))), Fault::TooLarge);
    for (const auto& text :
         {std::string(), std::string("[]"), start, start + R"("inputs": 4})",
          start + R"("inputs": {}, "carried": {"presets": {"models": [{"id": "x", "shape": {"hidden": 1e300}}]}}})"})
        EXPECT_EQ(faultOf(readDocument(text)), Fault::Damaged) << text.substr(0, 80);
}

TEST(Library, AChangeLeavesOtherEntriesAlone)
{
    const auto setNamed = [](const std::string& id) {
        return std::make_shared<const MeasurementSet>(MeasurementSet{id});
    };
    const Library before{.sets = {setNamed("old")}, .prices = {{"a", 1}, {"b", 2}}};
    const Library after{.sets = {setNamed("mine")}, .prices = {{"b", 2}, {"c", 3}}};
    Library stored{.sets = {before.sets[0], setNamed("theirs")}, .prices = {{"a", 1}, {"b", 20}}};
    stored.apply(before, after);
    EXPECT_TRUE(stored.set("mine") && stored.set("theirs") && !stored.set("old"));
    EXPECT_EQ(stored.prices, (Prices{{"b", 20}, {"c", 3}}));
}

} // namespace tokenline::test
