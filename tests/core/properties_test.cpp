#include "tests/core/support.h"

#include "core/document/document.h"
#include "core/estimate/outputs.h"
#include "core/runtimes/runtimes.h"

#include <cmath>

namespace tokenline::test {
namespace {

const Catalogue& catalogue()
{
    return knowledge().catalogue;
}

Inputs anyRoomySetup()
{
    return anySetUp().set(Field::UsableGib, 1e6).set(Field::HostMemoryGib, 1e6);
}

Estimate estimateWith(const Inputs& inputs)
{
    return estimate(resolve(inputs, knowledge()).value());
}

template <typename Value>
double speedWith(Inputs inputs, Field field, Value value)
{
    const auto expected = estimateWith(inputs.set(field, value)).expected;
    return expected ? expected->tps() : 0;
}

constexpr double rounding = 1 + 1e-12;

} // namespace

TEST(Properties, ExpectedAndItsRangeStayUnderTheCeiling)
{
    forAll(
        [] {
            const auto result = estimateWith(anyRoomySetup().set(Field::UsableGib, anyBetween(1, 200)));
            if (const auto& expected = result.expected) {
                RC_ASSERT(expected->lowTps() < expected->tps());
                RC_ASSERT(expected->tps() <= expected->highTps());
                RC_ASSERT(expected->highTps() <= result.ceilingTps());
                RC_ASSERT(expected->costs.total() == expected->tpot);
            }
        },
        3000);
}

TEST(Properties, MoreBandwidthIsNeverSlower)
{
    forAll([] {
        const auto inputs = anyRoomySetup().set(Field::UsableGib, anyBetween(4, 400));
        const auto field = anyOf(std::array{Field::BandwidthGbps, Field::HostBandwidthGbps});
        const int low = anyBetween(10, 4000);
        RC_ASSERT(speedWith(inputs, field, low) <= speedWith(inputs, field, low + anyBetween(1, 500)) * rounding);
    });
}

TEST(Properties, MoreContextIsNeverFaster)
{
    forAll([] {
        const auto inputs = anyRoomySetup();
        const int low = anyBetween(0, 200'000);
        RC_ASSERT(speedWith(inputs, Field::Context, low) * rounding >=
                  speedWith(inputs, Field::Context, low + anyBetween(1, 9000)));
    });
}

TEST(Properties, MoreBitsAreNeverFaster)
{
    forAll([] {
        const auto inputs = anyRoomySetup();
        const double low = anyBetween(10, 160) / 10.0;
        RC_ASSERT(speedWith(inputs, Field::Bits, low) * rounding >=
                  speedWith(inputs, Field::Bits, low + anyBetween(1, 40) / 10.0));
    });
}

TEST(Properties, ALargerQuantisationIsNeverFaster)
{
    forAll(
        [] {
            const auto inputs = anyRoomySetup().clear({Field::Runtime, Field::KvType, Field::Backend});
            constexpr auto ladder = nameList("Q2_K", "Q3_K_M", "Q4_K_M", "Q5_K_M", "Q6_K", "Q8_0", "F16");
            for (std::size_t i = 1; i < ladder.size(); ++i)
                RC_ASSERT(speedWith(inputs, Field::Quant, ladder[i - 1]) * rounding >=
                          speedWith(inputs, Field::Quant, ladder[i]));
        },
        2000);
}

TEST(Properties, MoreOffloadIsNeverFaster)
{
    forAll(
        [] {
            const auto inputs =
                anyRoomySetup().clear({Field::Runtime, Field::KvType, Field::Backend, Field::DeviceCount});
            const auto setUp = resolve(inputs, knowledge())->setUp;
            // A GPU with little more bandwidth than the CPU can be the slower of the two.
            if (!setUp.rig->cpu || setUp.rig->banks[0].engine.bandwidth < setUp.rig->cpu->peak * 2)
                return;
            const auto& model = setUp.model;
            const int few = anyBetween(0, static_cast<int>(model.layers));
            const int many = few + anyBetween(1, 10);
            RC_ASSERT(speedWith(inputs, Field::GpuLayers, few) <= speedWith(inputs, Field::GpuLayers, many) * rounding);
            if (model.hasExperts())
                RC_ASSERT(speedWith(inputs, Field::CpuMoeLayers, many) <=
                          speedWith(inputs, Field::CpuMoeLayers, few) * rounding);
        },
        2000);
}

TEST(Properties, EveryDeviceModelAndQuantisationGivesFiniteNumbersOrAnError)
{
    std::size_t turn = 0;
    const auto check = [&](const DevicePtr& device, const ModelPtr& model, const QuantisationPtr& mix) {
        ++turn;
        const auto scenario =
            resolve(Inputs().set(Field::Device, device->id).set(Field::Model, model->id).set(Field::Quant, mix->name),
                    knowledge());
        if (!scenario) {
            EXPECT_EQ(scenario.error().fault, Fault::Contradiction);
            return;
        }
        for (const auto& output : outputsOf(*scenario))
            if (const auto* number = std::get_if<double>(&output); number && !(std::isfinite(*number) && *number >= 0))
                ADD_FAILURE() << device->id << ' ' << model->id << ' ' << mix->name;
    };
    // Every model meets every quantisation and every device; the third choice goes round.
    for (const auto& model : catalogue().models()) {
        for (const auto& mix : catalogue().quantisations())
            check(catalogue().devices()[turn % catalogue().devices().size()], model, mix);
        for (const auto& device : catalogue().devices())
            check(device, model, catalogue().quantisations()[turn % catalogue().quantisations().size()]);
    }
}

TEST(Properties, InputsAtTheirLimitsGiveFiniteNumbersOrAnError)
{
    forAll(
        [] {
            auto inputs = anyRoomySetup();
            for (const Field field : allOf<Field>()) {
                if (specOf(field).takesNumber() && anyBetween(0, 4) == 0)
                    inputs.set(field, anyOf(std::array{specOf(field).low, specOf(field).high}));
                else if (anyBetween(0, 5) == 0)
                    inputs.clear({field});
            }
            for (const auto& output :
                 resolve(inputs, knowledge()).map([](const Scenario& s) { return outputsOf(s); }).value_or(Outputs()))
                if (const auto* number = std::get_if<double>(&output))
                    RC_ASSERT(std::isfinite(*number) && *number >= 0);
        },
        3000);
}

TEST(Properties, AnyDocumentReadsBackAsItWasWritten)
{
    forAll(
        [] {
            Document document{
                anyRoomySetup().set(Field::Bits, anyBetween(1000, 9999) / 1000.0).set(Field::Title, "<b> & \"é\"")};
            document.carried.presets = {
                {anyOf(catalogue().devices())}, {anyOf(catalogue().models())}, {anyOf(catalogue().quantisations())}};
            const auto read = readDocument(writeDocument(document)).value();
            RC_ASSERT(read.inputs == document.inputs);
            RC_ASSERT(*read.carried.presets.devices.at(0) == *document.carried.presets.devices[0]);
            RC_ASSERT(*read.carried.presets.models.at(0) == *document.carried.presets.models[0]);
            RC_ASSERT(*read.carried.presets.quantisations.at(0) == *document.carried.presets.quantisations[0]);
        },
        200);
}

} // namespace tokenline::test
