#include "core/resolve/resolve.h"

#include "core/runtimes/runtimes.h"

#include <cmath>

namespace tokenline {
namespace {

constexpr double presetContext = 4096;
// Leaves room for the rounding in "8B at 4.9 bits is 5 GB".
constexpr double sizeTolerance = 0.05;

/// Resizes a preset to the typed figures, keeping its shape and its proportions.
Result<ModelProfile> adjusted(ModelProfile profile, const Inputs& inputs)
{
    const auto bytes = inputs.number(Field::WeightsBytes);
    const auto bits = inputs.number(Field::Bits);
    auto params = inputs.number(Field::ParamsB);
    if (!params && bytes && bits)
        params = *bytes * bitsPerByte / *bits / billion;
    const double growth = params ? *params * billion / profile.params() : 1;
    const double stored = bytes.value_or(profile.params() * growth * bits.value_or(profile.bits()) / bitsPerByte);
    profile.weights = profile.weights.scaled(growth);
    profile.bytes = profile.bytes.scaled(stored / profile.bytes.total());

    if (const auto typed = inputs.number(Field::ActiveParamsB)) {
        const double active = *typed * billion;
        if (roundedToDigits(active, 3) > roundedToDigits(profile.params(), 3))
            return fail(clash(Field::ActiveParamsB, inputs, {Field::ParamsB}));
        const double alwaysActive = profile.params() - profile.weights.experts;
        if (profile.hasExperts() && active > alwaysActive) {
            profile.expertShare = std::min(1.0, (active - alwaysActive) / profile.weights.experts);
        } else if (active < profile.params()) {
            // The preset's own split cannot give so few, so the typical one stands in.
            const auto typical = typicalProfile(profile.params(), active, profile.bits(), profile.packing);
            profile.bytes = typical.bytes;
            profile.weights = typical.weights;
            profile.expertShare = typical.expertShare;
            profile.expertLayers = profile.layers;
            profile.assumedShape = true;
        }
    }
    return profile;
}

Result<ModelProfile> typedProfile(const Inputs& inputs, const Quantisation& mix)
{
    const auto bytes = inputs.number(Field::WeightsBytes);
    if (!bytes && !inputs.has(Field::ParamsB))
        return fail(clash(Field::Model, inputs, {Field::ParamsB, Field::WeightsBytes}, Fault::Missing));
    double bits = inputs.has(Field::Bits) ? *inputs.number(Field::Bits) : typicalBits(mix);
    const double params =
        inputs.has(Field::ParamsB) ? *inputs.number(Field::ParamsB) * billion : *bytes * bitsPerByte / bits;
    if (bytes)
        bits = *bytes * bitsPerByte / params;
    const double active = inputs.has(Field::ActiveParamsB) ? *inputs.number(Field::ActiveParamsB) * billion : params;
    if (active > params)
        return fail(
            clash(Field::ActiveParamsB, inputs, {inputs.has(Field::ParamsB) ? Field::ParamsB : Field::WeightsBytes}));
    return typicalProfile(params, active, bits, mix.packing);
}

Result<ModelProfile> profileFor(const Model* model, const Quantisation& mix, const Inputs& inputs)
{
    if (!model || model->typed == TypedFigures())
        return model ? adjusted(profileOf(*model, mix), inputs) : typedProfile(inputs, mix);
    Inputs figures;
    if (model->typed.params > 0)
        figures.set(Field::ParamsB, model->typed.params / billion);
    if (model->typed.activeParams > 0)
        figures.set(Field::ActiveParamsB, model->typed.activeParams / billion);
    if (model->typed.bits > 0 && mix.name == model->fileQuant && !inputs.has(Field::WeightsBytes))
        figures.set(Field::Bits, model->typed.bits);
    figures.overlay(inputs);
    return model->shape.layers > 0 ? adjusted(profileOf(*model, mix), figures) : typedProfile(figures, mix);
}

Result<void> checkSize(const ModelProfile& profile, const Inputs& inputs)
{
    if (!inputs.has(Field::WeightsBytes))
        return {};
    const auto typedBits = inputs.number(Field::Bits);
    if (typedBits && std::abs(profile.bits() / *typedBits - 1) > sizeTolerance)
        return fail(clash(Field::WeightsBytes, inputs, {Field::ParamsB, Field::Bits}));
    const auto& possible = specOf(Field::Bits);
    if (inputs.has(Field::ParamsB) && (profile.bits() < possible.low || profile.bits() > possible.high))
        return fail(clash(Field::WeightsBytes, inputs, {Field::ParamsB}));
    return {};
}

Result<Work> resolveWork(const Inputs& inputs, const ModelProfile& model, bool isPreset)
{
    Work work{
        .context = inputs.number(Field::Context).value_or(isPreset ? presetContext : 0),
        .cacheType = inputs.choice(Field::KvType, CacheType::F16),
        .sequences = inputs.numberOrDefault(Field::Sequences),
        .promptTokens = inputs.numberOrDefault(Field::PromptTokens),
        .replyTokens = inputs.numberOrDefault(Field::ReplyTokens),
        .flashAttention = inputs.choice(Field::FlashAttention, Switch::On) == Switch::On,
        .split = inputs.choice(Field::Split, Split::Layer),
        .policy = inputs.choice(Field::GpuLayers, LayerPolicy::Auto),
        .gpuLayers = inputs.number(Field::GpuLayers),
        .cpuExpertLayers = inputs.numberOrDefault(Field::CpuMoeLayers),
    };
    if (const auto cache = inputs.number(Field::KvBytes))
        work.typedCache = Bytes{*cache};
    if (work.cpuExpertLayers > 0) {
        if (!model.hasExperts())
            return fail(clash(Field::CpuMoeLayers, inputs, {Field::Model}));
        if (work.gpuLayers && *work.gpuLayers <= model.layers)
            return fail(clash(Field::CpuMoeLayers, inputs, {Field::GpuLayers}));
        work.policy = LayerPolicy::All;
    }
    return work;
}

} // namespace

Result<Scenario> resolveJob(const Inputs& inputs, const Catalogue& catalogue)
{
    Scenario job;
    if (inputs.has(Field::Model)) {
        const auto model = catalogue.model(inputs.text(Field::Model));
        if (!model)
            return fail(model.error());
        job.modelPreset = *model;
    }
    const auto usual = usualQuantisation(inputs.choice(Field::Runtime, Runtime::LlamaCpp), job.modelPreset.get());
    return catalogue.quantisation(inputs.has(Field::Quant) ? inputs.text(Field::Quant) : usual)
        .and_then([&](const QuantisationPtr& mix) {
            job.quantisation = mix;
            return profileFor(job.modelPreset.get(), *mix, inputs);
        })
        .and_then([&](const ModelProfile& profile) {
            job.model = profile;
            return checkSize(profile, inputs);
        })
        .and_then([&] { return resolveWork(inputs, job.model, job.modelPreset != nullptr); })
        .map([&](const Work& work) {
            job.work = work;
            return std::move(job);
        });
}

Result<Scenario> resolve(const Inputs& inputs, const Knowledge& knowledge)
{
    auto scenario = resolveJob(inputs, knowledge.catalogue);
    if (!scenario)
        return scenario;
    auto hardware = resolveHardware(inputs, knowledge, scenario->quantisation->format);
    if (!hardware)
        return fail(hardware.error());
    if (hardware->host && !hardware->canSpill()) {
        if (scenario->work.cpuExpertLayers > 0)
            return fail(clash(Field::CpuMoeLayers, inputs, {Field::Runtime}));
        if (scenario->work.gpuLayers && *scenario->work.gpuLayers <= scenario->model.layers)
            return fail(clash(Field::GpuLayers, inputs, {Field::Runtime}));
    }
    scenario->hardware = std::move(*hardware);
    return scenario;
}

} // namespace tokenline
