#include "app/cli/commands.h"

#include "app/common/format.h"
#include "app/common/hub_words.h"
#include "app/common/labels.h"
#include "app/common/model_files.h"
#include "app/common/table.h"
#include "core/runtimes/runtimes.h"

namespace tokenline::cli {

Result<void> runInspect(Call& call)
{
    const auto named = call.models.open(utf8(call.arguments[0]), call.inputs.text(Field::Quant));
    if (!named)
        return fail(named.error());
    call.workspace.add({.quantisations = named->presets.quantisations});
    const auto* opened = &named->opened;
    const auto& model = *named->presets.models.front();
    auto variants = Json::array();
    for (const auto& variant : named->variants)
        variants.push_back({{"name", variant.name}, {"bytes", orNull(variant.bytes)}, {"files", variant.weightFiles}});
    const auto mix = call.workspace.catalogue().quantisation(
        call.inputs.has(Field::Quant) ? call.inputs.text(Field::Quant) : usualQuantisation(Runtime::LlamaCpp, &model));
    if (!mix)
        return fail(mix.error());
    const auto profile = profileOf(model, **mix);
    const auto bytesOf = [](double values) { return Bytes{values * bytesPerValue(CacheType::F16)}; };
    const Bytes index = bytesOf(profile.indexValues);
    const Bytes growing = bytesOf(profile.full.cachedValues) - index;
    const Bytes inWindow = bytesOf(profile.sliding.cachedValues);
    const double activeParams = profile.activeParams() - model.shape.unusedParams;
    QStringList gaps;
    for (const Gap gap : opened->gaps)
        gaps << describe(gap);
    call.answer(
        [&] {
            const auto whole = [](double value) { return orNull(std::round(value)); };
            return Json{{"name", model.name},
                        {"architecture", opened->architecture},
                        {"quant", (*mix)->name},
                        {"model_bytes", whole(profile.storedBytes().value)},
                        {"read_bytes", whole(profile.readBytes().value)},
                        {"parameters", whole(model.shape.params)},
                        {"active_parameters", whole(activeParams)},
                        {"routed_expert_parameters", whole(profile.weights.experts)},
                        {"read_share_of_experts", orNull(profile.expertShare)},
                        {"layers", orNull(model.shape.layers)},
                        {"tensors", opened->tensors},
                        {"cache_bytes_per_token", whole((growing + inWindow).value)},
                        {"growing_cache_bytes_per_token", whole(growing.value)},
                        {"index_bytes_per_token", whole(index.value)},
                        {"recurrent_state_bytes", orNull(profile.recurrentState.value)},
                        {"quantisations", variants},
                        {"warnings", toJson(gaps)}};
        },
        [&] {
            constexpr double tokens = 1024;
            return toPlainText({{qs(model.name), qs(opened->architecture) + u", "_s + qs((*mix)->name)},
                                {{label(Field::ParamsB), wholeText(model.shape.params)},
                                 {label(Field::ActiveParamsB), wholeText(activeParams)},
                                 {Tr::tr("Weights"), sizeText(profile.storedBytes())},
                                 {Tr::tr("Read per token"), sizeText(profile.readBytes())},
                                 {Tr::tr("Cache per 1,024 tokens"), sizeText((growing + index) * tokens)},
                                 {Tr::tr("Sliding cache and state"),
                                  sizeText(inWindow * profile.window + profile.recurrentState)}}}) +
                   paragraph(gaps) +
                   (variants.empty() ? QString() : u'\n' + toPlainText(variantTable(named->variants)));
        });
    return {};
}

} // namespace tokenline::cli
