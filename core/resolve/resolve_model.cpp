#include "core/resolve/resolve.h"

#include "core/base/text.h"
#include "core/runtimes/runtimes.h"

#include <cmath>

namespace tokenline {
namespace {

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
            return fail(clash(Rule::ActiveWithinAll, Field::ActiveParamsB, spelled(inputs.value(Field::ActiveParamsB)),
                              {Field::ParamsB}));
        const double alwaysActive = profile.alwaysActiveParams();
        if (profile.hasExperts() && active > alwaysActive) {
            profile.expertShare = std::min(1.0, (active - alwaysActive) / profile.weights.experts);
        } else if (active < profile.activeParams()) {
            // The preset's own split cannot give so few, so the typical one stands in.
            const auto typical = typicalProfile(profile.params(), active, profile.bits(), profile.packing);
            profile.bytes = typical.bytes;
            profile.weights = typical.weights;
            profile.tableShare = 0;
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
        return fail(missing(Field::Model, {Field::ParamsB, Field::WeightsBytes}));
    double bits = inputs.has(Field::Bits) ? *inputs.number(Field::Bits) : typicalBits(mix);
    const double params =
        inputs.has(Field::ParamsB) ? *inputs.number(Field::ParamsB) * billion : *bytes * bitsPerByte / bits;
    if (bytes)
        bits = *bytes * bitsPerByte / params;
    const double active = inputs.has(Field::ActiveParamsB) ? *inputs.number(Field::ActiveParamsB) * billion : params;
    if (active > params)
        return fail(clash(Rule::ActiveWithinAll, Field::ActiveParamsB, spelled(inputs.value(Field::ActiveParamsB)),
                          {inputs.has(Field::ParamsB) ? Field::ParamsB : Field::WeightsBytes}));
    return typicalProfile(params, active, bits, mix.packing);
}

Result<ModelProfile> profileFor(const Model* model, const Quantisation& mix, const Inputs& inputs)
{
    const FileFormat format = rulesOf(inputs.choice(Field::Runtime, usualRuntime(mix.format))).formats[0];
    if (!model || model->typed == TypedFigures())
        return model ? adjusted(profileOf(*model, mix, format), inputs) : typedProfile(inputs, mix);
    Inputs figures;
    if (model->typed.params > 0)
        figures.set(Field::ParamsB, model->typed.params / billion);
    if (model->typed.activeParams > 0)
        figures.set(Field::ActiveParamsB, model->typed.activeParams / billion);
    if (model->typed.bits > 0 && mix.name == model->fileQuant && !inputs.has(Field::WeightsBytes))
        figures.set(Field::Bits, model->typed.bits);
    figures.overlay(inputs);
    return model->shape.layers > 0 ? adjusted(profileOf(*model, mix, format), figures) : typedProfile(figures, mix);
}

Result<void> checkSize(const ModelProfile& profile, const Inputs& inputs)
{
    if (!inputs.has(Field::WeightsBytes))
        return {};
    const auto typedBits = inputs.number(Field::Bits);
    if (typedBits && std::abs(profile.bits() / *typedBits - 1) > sizeTolerance)
        return fail(clash(Rule::SizeIsParamsTimesBits, Field::WeightsBytes, spelled(inputs.value(Field::WeightsBytes)),
                          {Field::ParamsB, Field::Bits}));
    const auto& possible = specOf(Field::Bits);
    if (inputs.has(Field::ParamsB) && (profile.bits() < possible.low || profile.bits() > possible.high))
        return fail(clash(Rule::SizeIsParamsTimesBits, Field::WeightsBytes, spelled(inputs.value(Field::WeightsBytes)),
                          {Field::ParamsB}));
    return {};
}

Result<ModelChoice> resolveTarget(const Inputs& inputs, const Catalogue& catalogue)
{
    const auto preset = inputs.has(Field::Model) ? catalogue.model(inputs.text(Field::Model)) : ModelPtr();
    if (!preset)
        return fail(preset.error());
    const auto usual = usualQuantisation(inputs.choice(Field::Runtime, Runtime::LlamaCpp), preset->get());
    const auto mix = catalogue.quantisation(inputs.has(Field::Quant) ? inputs.text(Field::Quant) : usual);
    if (!mix)
        return fail(mix.error());
    auto profile = profileFor(preset->get(), **mix, inputs);
    if (!profile)
        return fail(profile.error());
    // The typed size of a checkpoint holds its vision tower, whereas a GGUF's projector is a file of its own.
    if (inputs.has(Field::WeightsBytes) &&
        !rulesOf(inputs.choice(Field::Runtime, usualRuntime((*mix)->format))).usesGgml)
        profile->projector = {};
    return checkSize(*profile, inputs).map([&] { return ModelChoice{*profile, *preset, *mix}; });
}

} // namespace

Result<ModelChoice> resolveModel(const Inputs& inputs, const Catalogue& catalogue)
{
    auto choice = resolveTarget(inputs, catalogue);
    if (!choice || drafterOf(inputs) != Drafter::Model)
        return choice;
    const Runtime runtime = inputs.choice(Field::Runtime, usualRuntime(choice->quantisation->format));
    const auto small = Inputs()
                           .set(Field::Model, inputs.text(Field::Drafter))
                           .set(Field::Quant, rulesOf(runtime).draftQuantisation)
                           .set(Field::Runtime, runtime);
    const auto drafter = resolveTarget(small, catalogue);
    if (!drafter) {
        auto error = drafter.error();
        error.subject = nameOf(Field::Drafter);
        error.related.insert(error.related.begin(), namesOf<Drafter>.begin(), namesOf<Drafter>.end() - 1);
        return fail(error);
    }
    choice->drafter = std::make_shared<const ModelChoice>(*drafter);
    return choice;
}

Drafter drafterOf(const Inputs& inputs)
{
    if (!inputs.has(Field::Drafter))
        return Drafter::None;
    auto key = looseKey(inputs.text(Field::Drafter));
    // The version is often part of the name.
    if (key == "eagle3")
        key.pop_back();
    return fromName<Drafter>(key).value_or(Drafter::Model);
}

bool canDraftFor(const ModelProfile& drafter, const ModelProfile& target)
{
    // Padding makes the vocabularies of one tokeniser differ by this much.
    constexpr double mostPadding = 256;
    return drafter.activeParams() < target.activeParams() &&
           (target.assumedShape || std::abs(drafter.vocab - target.vocab) <= mostPadding);
}

} // namespace tokenline
