#include "tests/core/support.h"

#include "core/fit/line_fit.h"

namespace tokenline::test {
namespace {

using testing::Contains;

MeasurementSet m2Pro()
{
    return *readSets(fileText("resources/measurements.json"))->at(0);
}

std::vector<Measurement> runs(std::initializer_list<std::pair<double, double>> gigabytesAndMs)
{
    std::vector<Measurement> points;
    for (const auto& [size, time] : gigabytesAndMs)
        points.push_back({.tpotMs = time, .readBytes = size * 1e9});
    return points;
}

} // namespace

TEST(LineFit, ReproducesThePublishedM2ProLine)
{
    const auto fit = fitLine(m2Pro()).value();
    EXPECT_NEAR(fit.line.bandwidth / gigabytePerSecond, 163.3, 0.05);
    EXPECT_NEAR(fit.line.fixed / millisecond, 4.02, 0.005);
    EXPECT_NEAR(fit.rSquared, 0.992, 0.0005);
    EXPECT_NEAR(fit.largestResidual / millisecond, 1.61, 0.005); // 1.59 from the author's unrounded sizes.
    const auto& sure = fit.uncertainty.value();
    EXPECT_NEAR(sure.bandwidth.low / gigabytePerSecond, 154, 0.5);
    EXPECT_NEAR(sure.bandwidth.high / gigabytePerSecond, 174, 0.5);
    EXPECT_NEAR(sure.fixed.low / millisecond, 2.7, 0.05);
    EXPECT_NEAR(sure.fixed.high / millisecond, 5.3, 0.05);
    EXPECT_NEAR(sure.meanLeftOutError, 0.074, 0.0005);
    EXPECT_NEAR(sure.worstLeftOutError, 0.18, 0.005);
    EXPECT_NEAR(fit.line.readingShare(gigabyte * 0.54), 0.45, 0.005);
    EXPECT_NEAR(fit.line.readingShare(gigabyte * 6.88), 0.91, 0.005);
    EXPECT_TRUE(fit.warnings.empty());
}

TEST(LineFit, PredictsAPointThatIsLeftOut)
{
    auto set = m2Pro();
    set.points.back().included = false;
    const auto fit = fitLine(set).value();
    EXPECT_NEAR(fit.line.at(gigabyte * 6.88) / millisecond, 46.2, 0.05);
    const auto band = fit.predictionBand(gigabyte * 6.88).value();
    EXPECT_TRUE(band.low < millisecond * 46.1 && millisecond * 46.1 < band.high);
}

TEST(LineFit, WarnsOfWhatCannotBe)
{
    const auto gemma = fitLine(runs({{0.54, 7.09}, {1.07, 9.17}}), gigabytePerSecond * 200).value();
    EXPECT_NEAR(gemma.line.bandwidth / gigabytePerSecond, 255, 0.5);
    EXPECT_THAT(gemma.warnings, Contains(FitWarning::AbovePeak));
    EXPECT_TRUE(gemma.isFarOutside(gigabyte * 40));
    EXPECT_THAT(fitLine(runs({{1, 1}, {2, 10}}), {})->warnings, Contains(FitWarning::NegativeFixedCost));
    EXPECT_THAT(fitLine(runs({{1, 9}, {2, 30}, {3, 8}, {4, 25}}), {})->warnings, Contains(FitWarning::ExplainsLittle));
    auto mixed = runs({{1, 10}, {2, 18}});
    mixed[0].setup = "threads 2";
    mixed[1].setup = "threads 8";
    EXPECT_THAT(fitLine(mixed, {})->warnings, Contains(FitWarning::MixedSetups));
}

TEST(LineFit, ExplainsWhyThereIsNoLine)
{
    EXPECT_EQ(faultOf(fitLine(runs({{1, 10}}), {})), Fault::TooFewPoints);
    EXPECT_EQ(faultOf(fitLine(runs({{1, 10}, {1, 12}}), {})), Fault::EqualSizes);
    EXPECT_EQ(faultOf(fitLine(runs({{1, 10}, {2, 9}}), {})), Fault::NoSlope);
}

TEST(LineFit, RecoversAnyExactLine)
{
    forAll([] {
        const Line truth{millisecond * anyBetween(0, 50), gigabytePerSecond * anyBetween(10, 8000)};
        std::vector<Measurement> points;
        for (int size = 1, count = anyBetween(2, 30); count > 0; --count, size += anyBetween(1, 9))
            points.push_back({.tpotMs = truth.at(gigabyte * size) / millisecond, .readBytes = size * 1e9});
        const auto line = fitLine(points, {})->line;
        RC_ASSERT(std::abs(line.bandwidth / truth.bandwidth - 1) < 1e-6);
        RC_ASSERT(std::abs((line.fixed - truth.fixed) / millisecond) < 1e-6);
    });
}

} // namespace tokenline::test
