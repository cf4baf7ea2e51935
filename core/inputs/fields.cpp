#include "core/inputs/fields.h"

#include "core/base/text.h"
#include "core/facts/ratings.h"
#include "core/setup/set_up.h"

namespace tokenline {
namespace {

constexpr auto vendors = nameList("any", "NVIDIA", "AMD", "Apple", "Intel", "Qualcomm");

constexpr auto kinds = [] {
    std::array<std::string_view, namesOf<DeviceKind>.size() + 1> all{"any"};
    std::ranges::copy(namesOf<DeviceKind>, all.begin() + 1);
    return all;
}();

constexpr FieldSpec text(FieldGroup group)
{
    return {group};
}

constexpr FieldSpec list(FieldGroup group)
{
    return {.group = group, .isList = true};
}

template <Named Enum>
constexpr FieldSpec oneOf(FieldGroup group)
{
    return {.group = group, .choices = namesOf<Enum>};
}

constexpr auto specs = [] {
    using Group = FieldGroup;
    constexpr double maxTokens = 1 << 27;
    return paired<Field, FieldSpec>({
        {Field::Machine, text(Group::Machine)},
        {Field::Device, text(Group::Machine)},
        {Field::DeviceCount, {Group::Machine, Unit::Count, 1, maxAlikeCards}},
        {Field::BandwidthGbps, {Group::Machine, Unit::Gbps, 0.1, 1e6}},
        {Field::MemoryGib, {Group::Machine, Unit::Gibibytes, 0.1, 1e6}},
        {Field::UsableGib, {Group::Machine, Unit::Gibibytes, 0.01, 1e6}},
        {Field::Host, text(Group::Machine)},
        {Field::HostRam, text(Group::Machine)},
        {Field::HostCores, {Group::Machine, Unit::Count, 1, 1024}},
        {Field::HostBandwidthGbps, {Group::Machine, Unit::Gbps, 0.1, 1e6}},
        {Field::HostMemoryGib, {Group::Machine, Unit::Gibibytes, 0.1, 1e6}},
        {Field::Link, text(Group::Machine)},
        {Field::System, oneOf<System>(Group::Machine)},

        {Field::Model, text(Group::Model)},
        {Field::Quant, text(Group::Model)},
        {Field::WeightsBytes, {Group::Model, Unit::ByteCount, 1e4, 1e15}},
        {Field::ParamsB, {Group::Model, Unit::Billions, 1e-5, 1e5}},
        {Field::ActiveParamsB, {Group::Model, Unit::Billions, 1e-5, 1e5}},
        {Field::Bits, {Group::Model, Unit::Bits, 0.5, 64}},

        {Field::Runtime, oneOf<Runtime>(Group::Runtime)},
        {Field::Backend, oneOf<Backend>(Group::Runtime)},
        {Field::KvType, oneOf<CacheType>(Group::Runtime)},
        {Field::FlashAttention, oneOf<Switch>(Group::Runtime)},
        {Field::Split, oneOf<Split>(Group::Runtime)},
        {Field::GpuLayers, {Group::Runtime, Unit::Count, 0, 1e6, {}, namesOf<LayerPolicy>}},
        {Field::CpuMoeLayers, {Group::Runtime, Unit::Count, 0, 1e6, 0}},
        {Field::MicroBatch, {Group::Runtime, Unit::Tokens, 1, 1 << 17, usualMicroBatch}},
        {Field::MemoryShare, {Group::Runtime, Unit::Plain, 0.05, 1}},
        {Field::Vision, oneOf<Switch>(Group::Runtime)},
        {Field::Drafter, text(Group::Runtime)},
        {Field::DraftTokens, {Group::Runtime, Unit::Count, 1, mostDraftTokens}},
        {Field::Acceptance, {Group::Runtime, Unit::Plain, 0, 1}},
        {Field::Text, oneOf<TextKind>(Group::Runtime)},
        {Field::Learn, oneOf<Switch>(Group::Runtime)},
        {Field::Thinking, oneOf<Switch>(Group::Runtime)},

        {Field::Job, oneOf<JobKind>(Group::Job)},
        {Field::Context, {Group::Job, Unit::Tokens, 0, maxTokens}},
        {Field::Depth, {Group::Job, Unit::Tokens, 0, maxTokens}},
        {Field::PromptTokens, {Group::Job, Unit::Tokens, 1, maxTokens}},
        {Field::ReplyTokens, {Group::Job, Unit::Tokens, 1, maxTokens}},
        {Field::Sequences, {Group::Job, Unit::Count, 1, 4096}},
        {Field::MinTps, {Group::Job, Unit::TokensPerSecond, 0.01, 1e6}},
        {Field::KvBytes, {Group::Job, Unit::ByteCount, 0, 1e15}},

        {Field::SharePercent, {Group::View, Unit::Percent, 1, 100, 65}},
        {Field::Set, text(Group::View)},
        {Field::OtherSets, list(Group::View)},
        {Field::Chart, oneOf<ChartKind>(Group::View)},
        {Field::Axes, oneOf<Scale>(Group::View)},

        {Field::Mode, oneOf<CompareMode>(Group::Shop)},
        {Field::Budget, {Group::Purchase, Unit::Money, 0.01, 1e12}},
        {Field::Kind, {.group = Group::Shop, .choices = kinds}},
        {Field::Vendor, {.group = Group::Purchase, .choices = vendors}},
        {Field::FitsOnly, oneOf<Switch>(Group::Shop)},
        {Field::Currency, text(Group::Purchase)},
        {Field::ExchangeRate, {Group::Purchase, Unit::Plain, 1e-6, 1e7}},
        {Field::Used, oneOf<Switch>(Group::Purchase)},
        {Field::ComputerPrice, {Group::Shop, Unit::Money, 0, 1e12}},
        {Field::Shortlist, list(Group::Shop)},
        {Field::ChosenModels, list(Group::Shop)},

        {Field::Question, oneOf<Question>(Group::Advice)},
        {Field::FixedModel, oneOf<Switch>(Group::Advice)},
        {Field::EnoughTier, oneOf<Tier>(Group::Advice)},
        {Field::Laptops, oneOf<Switch>(Group::Advice)},
        {Field::Servers, oneOf<Switch>(Group::Advice)},
        {Field::NeedsVision, oneOf<Switch>(Group::Advice)},
        {Field::NeedsTools, oneOf<Switch>(Group::Advice)},
        {Field::OpenLicence, oneOf<Switch>(Group::Advice)},

        {Field::Tps, {Group::Claim, Unit::TokensPerSecond, 0.001, 1e7}},
        {Field::KnownMachine, oneOf<Switch>(Group::Claim)},

        {Field::Title, text(Group::Figure)},
        {Field::Caption, text(Group::Figure)},
        {Field::Size, oneOf<FigureSize>(Group::Figure)},
        {Field::Colours, oneOf<Colours>(Group::Figure)},
        {Field::Footer, oneOf<Switch>(Group::Figure)},
        {Field::Dpi, {Group::Figure, Unit::Count, 48, 600, 200}},
    });
}();

} // namespace

const FieldSpec& specOf(Field field)
{
    return specs[field];
}

std::span<const Field> ownedBy(Field preset)
{
    using enum Field;
    static const auto owned = [] {
        EnumArray<Field, std::vector<Field>> all;
        all[Device] = {DeviceCount, BandwidthGbps, MemoryGib, UsableGib, Link, Backend, GpuLayers, CpuMoeLayers};
        all[HostRam] = {HostBandwidthGbps};
        all[Host] = {HostRam, HostBandwidthGbps, HostCores};
        all[Machine] = {Device, Host, HostMemoryGib, System};
        for (const Field part : {Device, Host})
            all[Machine].insert(all[Machine].end(), all[part].begin(), all[part].end());
        all[Drafter] = {DraftTokens, Acceptance};
        all[Model] = {WeightsBytes, ParamsB, ActiveParamsB, Bits,       KvBytes, GpuLayers,
                      CpuMoeLayers, Drafter, DraftTokens,   Acceptance, Text};
        all[Currency] = {ExchangeRate};
        all[Quant] = {WeightsBytes, Bits};
        all[Job] = {Context, Depth, PromptTokens, ReplyTokens, Sequences, MinTps, KvBytes};
        return all;
    }();
    return owned[preset];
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
