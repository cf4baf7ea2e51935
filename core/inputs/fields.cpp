#include "core/inputs/fields.h"

#include "core/base/text.h"
#include "core/catalogue/device.h"
#include "core/sizes/profile.h"

namespace tokenline {
namespace {

constexpr auto vendors = nameList("any", "NVIDIA", "AMD", "Apple", "Intel", "Qualcomm");

constexpr auto kinds = [] {
    std::array<std::string_view, namesOf<DeviceKind>.size() + 1> all{"any"};
    std::ranges::copy(namesOf<DeviceKind>, all.begin() + 1);
    return all;
}();

constexpr auto specs = [] {
    using enum FieldGroup;
    constexpr double maxTokens = 1 << 27;
    EnumArray<Field, FieldSpec> all{};
    all[Field::Device] = {Hardware};
    all[Field::DeviceCount] = {Hardware, Unit::Count, 1, 64, 1};
    all[Field::BandwidthGbps] = {Hardware, Unit::Gbps, 0.1, 1e6};
    all[Field::MemoryGib] = {Hardware, Unit::Gibibytes, 0.1, 1e6};
    all[Field::UsableGib] = {Hardware, Unit::Gibibytes, 0.01, 1e6};
    all[Field::HostBandwidthGbps] = {Hardware, Unit::Gbps, 0.1, 1e6, 89.6};
    all[Field::HostMemoryGib] = {Hardware, Unit::Gibibytes, 0.1, 1e6, 32};
    all[Field::Model] = {Model};
    all[Field::Quant] = {Model};
    all[Field::WeightsBytes] = {Model, Unit::ByteCount, 1e4, 1e15};
    all[Field::ParamsB] = {Model, Unit::Billions, 1e-5, 1e5};
    all[Field::ActiveParamsB] = {Model, Unit::Billions, 1e-5, 1e5};
    all[Field::Bits] = {Model, Unit::Bits, 0.5, 64};
    all[Field::Context] = {Work, Unit::Tokens, 0, maxTokens};
    all[Field::KvBytes] = {Work, Unit::ByteCount, 0, 1e15};
    all[Field::KvType] = {.group = Work, .choices = namesOf<CacheType>};
    all[Field::Sequences] = {Work, Unit::Count, 1, 4096, 1};
    all[Field::PromptTokens] = {Work, Unit::Tokens, 1, maxTokens, 512};
    all[Field::ReplyTokens] = {Work, Unit::Tokens, 1, maxTokens, 512};
    all[Field::Runtime] = {.group = Runtime, .choices = namesOf<tokenline::Runtime>};
    all[Field::Backend] = {.group = Runtime, .choices = namesOf<Backend>};
    all[Field::FlashAttention] = {.group = Runtime, .choices = namesOf<Switch>};
    all[Field::Split] = {.group = Runtime, .choices = namesOf<Split>};
    all[Field::GpuLayers] = {Runtime, Unit::Count, 0, 1e6, {}, namesOf<LayerPolicy>};
    all[Field::CpuMoeLayers] = {Runtime, Unit::Count, 0, 1e6, 0};
    all[Field::SharePercent] = {View, Unit::Percent, 1, 100, 65};
    all[Field::Chart] = {.choices = namesOf<ChartKind>};
    all[Field::Axes] = {.choices = namesOf<Scale>};
    all[Field::Mode] = {.group = Shop, .choices = namesOf<CompareMode>};
    all[Field::Budget] = {Shop, Unit::Money, 0.01, 1e12};
    all[Field::MinTps] = {Shop, Unit::TokensPerSecond, 0.01, 1e6};
    all[Field::Kind] = {.group = Shop, .choices = kinds};
    all[Field::Vendor] = {.group = Shop, .choices = vendors};
    all[Field::FitsOnly] = {.group = Shop, .choices = namesOf<Switch>};
    all[Field::Currency] = all[Field::Shortlist] = all[Field::ChosenModels] = {Shop};
    all[Field::ComputerPrice] = {Shop, Unit::Money, 0, 1e12, 0};
    all[Field::Tps] = {Claim, Unit::TokensPerSecond, 0.001, 1e7};
    all[Field::KnownMachine] = {.group = Claim, .choices = namesOf<Switch>};
    all[Field::Title] = all[Field::Caption] = {Figure};
    all[Field::Size] = {.group = Figure, .choices = namesOf<FigureSize>};
    all[Field::Colours] = {.group = Figure, .choices = namesOf<Colours>};
    all[Field::Footer] = {.group = Figure, .choices = namesOf<Switch>};
    all[Field::Dpi] = {Figure, Unit::Count, 48, 600, 200};
    return all;
}();

} // namespace

const FieldSpec& specOf(Field field)
{
    return specs[field];
}

std::optional<Field> fieldForColumn(std::string_view heading)
{
    const auto key = looseKey(heading);
    for (const Field field : allOf<Field>())
        if (specOf(field).decidesEstimate() && looseKey(nameOf(field)) == key)
            return field;
    return std::nullopt;
}

} // namespace tokenline
