#include "tests/core/support.h"

#include "core/document/workspace.h"
#include "core/learning/run_table.h"

#include <cmath>

namespace tokenline::test {
namespace {

constexpr auto small = "device=rtx-3090 model=qwen3-8b context=512";

/// A run that was `ratio` times as fast as expected.
Measurement runOf(const Inputs& inputs, double ratio, RunKind kind = RunKind::Generation)
{
    const auto result = estimate(resolve(inputs, knowledge()).value());
    const double tps =
        kind == RunKind::Prompt ? result.expected->prefillTps : result.expected->tps() * result.sequences;
    return {.tpotMs = 1000 / tps / ratio, .kind = kind, .inputs = RunInputs(inputs)};
}

Measurement runOf(const std::string& settings, double ratio, RunKind kind = RunKind::Generation)
{
    return runOf(inputsOf(settings), ratio, kind);
}

Workspace knowing(MeasurementSet set)
{
    set.id = "mine";
    return Workspace(knowledge(), {}, {.sets = {std::make_shared<const MeasurementSet>(std::move(set))}});
}

double factorIn(const Workspace& workspace, const std::string& settings)
{
    return workspace.calculate(inputsOf(settings))->estimate.expected->tps() / estimateOf(settings).expected->tps();
}

} // namespace

TEST(Learning, ARunMovesWhatIsAlikeMostAndOtherMachinesNotAtAll)
{
    const auto workspace = knowing({.points = {runOf(small, 0.8)}});
    const double same = factorIn(workspace, small);
    const double family = factorIn(workspace, "device=rtx-3090 model=qwen3-14b quant=Q6_K");
    const double distant = factorIn(workspace, "device=rtx-3090 model=gpt-oss-20b runtime=vllm");
    EXPECT_NEAR(same, 0.82, 0.03);
    EXPECT_LT(same, family);
    EXPECT_LT(family, distant);
    EXPECT_THAT(distant, testing::DoubleNear(0.98, 0.02));
    EXPECT_EQ(factorIn(workspace, "device=rtx-4090 model=qwen3-8b"), 1);
    EXPECT_LT(factorIn(workspace, "device=rtx-3090+rtx-3080-10gb model=qwen3-8b"), 0.9);
    EXPECT_EQ(factorIn(workspace, small + std::string(" learn=off")), 1);

    const auto before = estimateOf(small).expected.value();
    const auto after = workspace.calculate(inputsOf(small))->estimate.expected.value();
    EXPECT_LT(after.slowTpot / after.tpot, before.slowTpot / before.tpot);
    EXPECT_EQ(after.prefillTps, before.prefillTps);
}

TEST(Learning, PromptsLearnFromPrompts)
{
    const auto workspace = knowing({.otherRuns = {runOf(small, 0.7, RunKind::Prompt)}});
    const auto after = workspace.calculate(inputsOf(small))->estimate.expected.value();
    EXPECT_NEAR(after.prefillTps / estimateOf(small).expected->prefillTps, 0.71, 0.03);
    EXPECT_EQ(factorIn(workspace, small), 1);
}

TEST(Learning, AnImpossibleOrUntickedRunDoesNotCount)
{
    auto unticked = runOf(small, 0.5);
    unticked.included = false;
    const auto workspace =
        knowing({.points = {runOf(small, 3), unticked}, .otherRuns = {runOf(small, 100, RunKind::Prompt)}});
    const auto calculation = workspace.calculate(inputsOf(small)).value();
    EXPECT_EQ(calculation.estimate.expected->tpot, estimateOf(small).expected->tpot);
    EXPECT_EQ(calculation.estimate.expected->prefillTps, estimateOf(small).expected->prefillTps);
    EXPECT_EQ(calculation.scenario.setUp.rig->ownRuns->impossible, 2);
}

TEST(Learning, OneBrokenRunDoesNotMisleadButManyAgreeingOnesAreBelieved)
{
    MeasurementSet usual;
    MeasurementSet throttled;
    for (const std::string model : {"qwen3-4b", "qwen3-14b", "llama-3.1-8b", "gemma-3-12b", "phi-4"}) {
        usual.points.push_back(runOf("device=rtx-3090 model=" + model, model == "qwen3-14b" ? 0.1 : 1));
        throttled.points.push_back(runOf("device=rtx-3090 model=" + model, 0.6));
    }
    EXPECT_NEAR(factorIn(knowing(usual), small), 1, 0.05);
    EXPECT_NEAR(factorIn(knowing(throttled), small), 0.63, 0.06);
}

TEST(Learning, TypedPointsCountUnlessTheirRuntimeIsUnknown)
{
    const double slowMs = estimateOf("device=rtx-3090 weights_bytes=5e9").expected->tpot / millisecond * 1.25;
    MeasurementSet set{.device = "rtx-3090", .points = {{.tpotMs = slowMs, .readBytes = 5e9}}};
    EXPECT_LT(factorIn(knowing(set), small), 0.92);
    set.runtime = "PyTorch";
    EXPECT_EQ(factorIn(knowing(set), small), 1);
}

TEST(Learning, NeverLeavesTheCeilingNorWidensTheRange)
{
    forAll(
        [] {
            const auto inputs = withAmpleMemory(anySetUp());
            MeasurementSet set;
            for (int count = anyBetween(1, 8); count > 0; --count)
                set.points.push_back(
                    runOf(Inputs(inputs).set(Field::Context, anyBetween(0, 50'000)), anyBetween(5, 250) / 100.0));
            const auto before = estimate(resolve(inputs, knowledge()).value()).expected.value();
            const auto after = knowing(set).calculate(inputs)->estimate;
            RC_ASSERT(after.expected->lowTps() < after.expected->tps());
            RC_ASSERT(after.expected->highTps() <= after.ceilingTps());
            RC_ASSERT(after.expected->slowTpot / after.expected->tpot <= before.slowTpot / before.tpot * (1 + 1e-9));
        },
        100);
}

TEST(Learning, ReadsATableAsPeopleSaveIt)
{
    const auto set = setOfRunTable("My runs\n\nKind;Device;Model;Measured TPS\ndense;rtx-3090;qwen3-8b;99,5\n;;;\n"
                                   "Prefill;rtx-3090;qwen3-8b;4000\n")
                         .value();
    EXPECT_DOUBLE_EQ(set.points.at(0).tps(), 99.5);
    EXPECT_EQ(set.otherRuns.at(0).kind, RunKind::Prompt);
    const auto bad = setOfRunTable("device,measured_tps\nrtx-3090,50\nrtx-3090,fast\n");
    EXPECT_EQ(bad.error().subject, "measured_tps");
    EXPECT_EQ(bad.error().line, 3);
    EXPECT_EQ(faultOf(setOfRunTable("```\ndevice,measured_tps\n```\n")), Fault::NoTimings);
    EXPECT_FALSE(isRunTable("model,tokens/s\nqwen3-8b,99\n"));
}

} // namespace tokenline::test
