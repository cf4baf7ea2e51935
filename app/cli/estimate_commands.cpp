#include "app/cli/commands.h"

#include "app/common/builtin.h"
#include "app/common/errors.h"
#include "app/common/evidence_words.h"
#include "app/common/files.h"
#include "app/common/labels.h"
#include "app/common/summary.h"
#include "core/batch/batch.h"
#include "core/inputs/inputs_json.h"

#include <cmath>
#include <cstdio>

namespace tokenline::cli {

namespace {

QString launchText(const Calculation& calculation)
{
    if (!calculation.estimate.placement.runs())
        return {};
    const auto launch = launchOf(calculation.scenario, calculation.estimate.placement);
    return paragraph({label(Output::Command) + u':', u"  "_s + qs(launch.line()), hintsText(launch)});
}

Json bytesJson(const MemoryUse& use)
{
    return {{"weights_bytes", std::llround(use.weights.value)},
            {"cache_bytes", std::llround(use.cache.value)},
            {"buffers_bytes", std::llround(use.buffers.value)},
            {"vision_bytes", std::llround(use.vision.value)},
            {"drafter_bytes", std::llround(use.draft.value)}};
}

Json speculationJson(const Scenario& scenario, const Expected& expected)
{
    const auto& draft = scenario.setUp.settings.draft;
    if (!draft)
        return {};
    return {{"draft_tokens", tokenline::toJson(draft->tokens)},
            {"acceptance", roundedToDigits(draft->acceptance(), 4)},
            {"gain", roundedToDigits(expected.draftGain, 4)},
            {"best_draft_tokens", tokenline::toJson(bestDraftTokens(scenario.setUp, scenario.job))}};
}

} // namespace

Result<const Knowledge*> Call::withModelOf(const Inputs& named)
{
    return models.presetsFor(named, workspace.catalogue()).map([this](const Presets& opened) {
        workspace.add(opened);
        return &workspace.knowledge();
    });
}

Json toJson(const Outputs& outputs)
{
    auto json = Json::object();
    for (const Output output : allOf<Output>())
        json[nameOf(output)] = tokenline::toJson(outputs[output]);
    return json;
}

Result<void> runEstimate(Call& call)
{
    return call.workspace.calculate(call.inputs).map([&](const Calculation& calculation) {
        const auto& scenario = calculation.scenario;
        QStringList waysOut;
        for (const auto& remedy : remedies(call.inputs, scenario, call.workspace.knowledge()))
            waysOut << (remedyText(remedy, scenario) + u". "_s + remedyHowTo(remedy, scenario)).trimmed();
        call.answer(
            [&] {
                auto json = toJson(outputsOf(scenario));
                json["error"] = nullptr;
                json["warnings"] = toJson(cautions(calculation));
                json["ways_out"] = toJson(waysOut);
                json["on_device"] = bytesJson(calculation.estimate.placement.onDevice);
                json["on_host"] = bytesJson(calculation.estimate.placement.onHost);
                if (const auto& expected = calculation.estimate.expected) {
                    json["command_hints"] = launchOf(scenario, calculation.estimate.placement).hints;
                    json["evidence"] = expected->evidence;
                    json["speculation"] = speculationJson(scenario, *expected);
                    for (const Phase phase : allOf<Phase>())
                        json["own_runs"][nameOf(phase)] = {
                            {"runs", expected->learned[phase].runs},
                            {"factor", roundedToDigits(expected->learned[phase].factor, 4)}};
                    for (const Cost cost : allOf<Cost>())
                        json["time_ms"][nameOf(cost)] = roundedToDigits(expected->costs[cost] / millisecond, 6);
                }
                return json;
            },
            [&] {
                const QString advice = u'\n' + Tr::tr("To make it fit:") + u"\n  "_s + waysOut.join(u"\n  ") + u'\n';
                return summaryText(calculation) + (waysOut.isEmpty() ? QString() : advice) + launchText(calculation);
            });
    });
}

Result<void> runEvidence(Call& call)
{
    const auto& knowledge = call.workspace.knowledge();
    return resolve(call.inputs, knowledge).map([&](const Scenario& scenario) {
        const auto runs = nearestRuns(scenario, publishedRuns().sets, knowledge);
        call.answer(
            [&] {
                auto rows = Json::array();
                for (const auto& near : runs)
                    rows.push_back({{"label", near.run->label},
                                    {"inputs", inputsOf(*near.run)},
                                    {"measured_tps", roundedToDigits(near.run->tps(), 4)},
                                    {"total_tps", roundedToDigits(near.expectedTps, 4)},
                                    {"url", near.run->setup}});
                return Json{{"rows", rows}};
            },
            [&] { return toPlainText(evidenceTable(runs)) + paragraph({evidenceNote()}); });
    });
}

Result<void> runBatch(Call& call)
{
    Batch batch(call.inputs,
                {
                    .resolve =
                        [&](const Inputs& inputs) {
                            return call.withModelOf(inputs).and_then(
                                [&](const Knowledge* known) { return resolve(inputs, *known); });
                        },
                    .describe = [](const Error& error) { return utf8(describe(error, Naming::Flags)); },
                    .write = [](std::string_view line) { std::fwrite(line.data(), 1, line.size(), stdout); },
                });
    const QString& path = call.arguments[0];
    return streamText(path, [&](std::string_view text) { return batch.feed(text); })
        .and_then([&] { return batch.finish(); })
        .and_then([&] {
            return batch.failedRows() > 0
                       ? fail({.fault = Fault::FailedRows, .high = static_cast<double>(batch.failedRows())})
                       : Result<void>();
        })
        .map_error(inFile(path));
}

Json toJson(const QStringList& texts)
{
    auto json = Json::array();
    for (const auto& text : texts)
        json.push_back(utf8(text));
    return json;
}

Json orNull(double value)
{
    return value > 0 ? tokenline::toJson(value) : Json();
}

QString paragraph(QStringList lines)
{
    lines.removeAll(QString());
    return lines.isEmpty() ? QString() : u'\n' + lines.join(u'\n') + u'\n';
}

} // namespace tokenline::cli
