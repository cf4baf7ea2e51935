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
    const Bytes perToken = cacheAllocated(profile, 1, CacheType::F16) - profile.recurrentState;
    QStringList gaps;
    for (const Gap gap : opened->gaps)
        gaps << describe(gap);
    call.answer(
        [&] {
            return Json{{"name", model.name},
                        {"architecture", opened->architecture},
                        {"quant", (*mix)->name},
                        {"model_bytes", orNull(std::round(profile.storedBytes().value))},
                        {"read_bytes", orNull(std::round(profile.readBytes().value))},
                        {"parameters", orNull(model.shape.params)},
                        {"layers", orNull(model.shape.layers)},
                        {"tensors", opened->tensors},
                        {"cache_bytes_per_token", orNull(std::round(perToken.value))},
                        {"recurrent_state_bytes", orNull(profile.recurrentState.value)},
                        {"quantisations", variants},
                        {"warnings", toJson(gaps)}};
        },
        [&] {
            return toPlainText({{qs(model.name), qs(opened->architecture) + u", "_s + qs((*mix)->name)},
                                {{label(Field::ParamsB), wholeText(model.shape.params)},
                                 {Tr::tr("Weights"), sizeText(profile.storedBytes())},
                                 {Tr::tr("Read per token"), sizeText(profile.readBytes())},
                                 {Tr::tr("Cache per 1,024 tokens"), sizeText(perToken * 1024)}}}) +
                   paragraph(gaps) +
                   (variants.empty() ? QString() : u'\n' + toPlainText(variantTable(named->variants)));
        });
    return {};
}

} // namespace tokenline::cli
