#include "app/cli/commands.h"

#include "app/common/errors.h"
#include "app/common/fit_words.h"
#include "app/common/format.h"
#include "app/common/importing.h"
#include "app/common/labels.h"
#include "app/common/model_files.h"
#include "app/probes/ollama.h"
#include "app/probes/platform.h"
#include "core/document/inputs_json.h"
#include "core/runtimes/runtimes.h"

#include <csignal>

namespace tokenline::cli {
namespace {

volatile std::sig_atomic_t isInterrupted = 0; // NOLINT: a signal handler can reach nothing else

/// Prints the line through the points, or just the points and why there is none.
Result<void> reportFit(const Call& call, MeasurementSet set, QStringList warnings, const QStringList& skipped)
{
    // The peak does not depend on the model.
    const auto machine = call.workspace.calculate(within(Scope::AnyModel, call.inputs));
    if (!machine && machine.error().fault != Fault::Missing)
        return fail(machine.error());
    set.peakGbps = machine ? machine->estimate.bandwidth / gigabytePerSecond : 0;
    const auto fit = fitLine(set);
    if (!fit) {
        if (!set.points.empty() || !(warnings + skipped).isEmpty())
            printError(toPlainText(pointTable(set, fit)) + paragraph(warnings + skipped));
        return fail(fit.error());
    }
    for (const auto warning : fit->warnings)
        warnings << describe(warning);
    std::optional<Seconds> predicted;
    if (const auto scenario = resolve(within(Scope::AnyMachine, call.inputs), call.workspace.knowledge())) {
        const Bytes size = bytesRead(scenario->setUp, scenario->job);
        predicted = fit->line.at(size);
        if (fit->isFarOutside(size))
            warnings << describe(FitWarning::FarOutside);
    }
    warnings.removeAll(QString());
    call.answer(
        [&] {
            Json json{{"bandwidth_gbps", fit->line.bandwidth / gigabytePerSecond},
                      {"fixed_ms", fit->line.fixed / millisecond},
                      {"r_squared", fit->rSquared},
                      {"warnings", toJson(warnings)},
                      {"skipped", toJson(skipped)},
                      {"predicted_tps", orNull(predicted ? perSecond(*predicted) : 0)}};
            if (const auto& sure = fit->uncertainty)
                json.update({{"bandwidth_interval_gbps",
                              {sure->bandwidth.low / gigabytePerSecond, sure->bandwidth.high / gigabytePerSecond}},
                             {"fixed_interval_ms", {sure->fixed.low / millisecond, sure->fixed.high / millisecond}},
                             {"leave_one_out_error", sure->meanLeftOutError}});
            for (const auto& point : set.points)
                json["points"].push_back(
                    {{"label", point.label},
                     {"read_bytes", orNull(point.readBytes)},
                     {"tpot_ms", point.tpotMs},
                     {"included", point.included && point.isPlottable()},
                     {"predicted_ms",
                      orNull(point.isPlottable() ? fit->line.at({point.readBytes}) / millisecond : 0)}});
            return json;
        },
        [&] {
            const QString prediction = predicted && predicted->value > 0
                                           ? Tr::tr("For the model given: %1").arg(speedText(perSecond(*predicted)))
                                           : QString();
            return toPlainText(fitTable(*fit, set)) + u'\n' + toPlainText(pointTable(set, fit)) +
                   paragraph(QStringList{prediction} + warnings + skipped);
        });
    return {};
}

Result<void> measureOllama(const Call& call)
{
    OllamaPlan plan;
    for (const auto& [flag, value, low, high] :
         {std::tuple(u"runs"_s, &plan.runs, 1.0, 99.0), {u"tokens"_s, &plan.tokens, 16.0, 900.0}}) {
        if (!call.parser.isSet(flag))
            continue;
        *value = call.parser.value(flag).toInt();
        if (*value < low || *value > high)
            return fail({Fault::OutOfRange, utf8(flag), utf8(call.parser.value(flag)), {}, low, high});
    }
    // An interrupt keeps the finished points and unloads the model.
    std::signal(SIGINT, [](int) { isInterrupted = 1; });
    Ollama ollama(plan, [](double) { return isInterrupted == 0; });
    const auto stored = ollama.localModels();
    if (!stored)
        return fail(stored.error());
    QStringList chosen = call.arguments.size() > 1 ? call.arguments.mid(1) : *stored;
    for (auto& name : chosen) {
        name += stored->contains(name + u":latest"_s) ? u":latest"_s : QString();
        if (!stored->contains(name))
            return fail({Fault::UnknownName, "model", utf8(name), {utf8(stored->join(u", "))}});
    }
    MeasurementSet set{.runtime = "Ollama"};
    auto problems = ollama.timeAll(chosen, [&](const Measurement& point) {
        set.points.push_back(point);
        printError(qs(point.label) + u": "_s + speedText(point.tps()));
    });
    problems << untickedText(keepOneSetup(set.points));
    return reportFit(call, set, problems, {});
}

} // namespace

Result<void> runImport(Call& call)
{
    return importFiles(call.arguments).map([&](const Import& import) {
        const auto points = toMeasurements(import.runs, call.workspace.catalogue());
        call.answer(
            [&] {
                auto rows = Json::array();
                for (std::size_t i = 0; const auto& run : import.runs)
                    rows.push_back({{"label", run.label},
                                    {"tps", run.tps},
                                    {"weights_bytes", orNull(run.weightsBytes)},
                                    {"read_bytes", orNull(points[i++].readBytes)},
                                    {"context", run.context ? tokenline::toJson(*run.context) : Json()},
                                    {"generated", orNull(run.generated)},
                                    {"setup", run.setup}});
                return Json{{"rows", std::move(rows)}, {"skipped", toJson(skippedText(import))}};
            },
            [&] {
                Table table{
                    {Tr::tr("Run"), Tr::tr("tokens/s"), Tr::tr("File (GB)"), Tr::tr("Context"), Tr::tr("Set-up")}};
                for (const auto& run : import.runs)
                    table.rows.append({qs(run.label), numberCell(run.tps, 4),
                                       run.weightsBytes > 0 ? numberCell(run.weightsBytes / gigabyte.value) : Cell(),
                                       run.context ? numberCell(*run.context, 1) : Cell(), qs(run.setup)});
                return toPlainText(table) + paragraph(skippedText(import) << unsizedText(points));
            });
    });
}

Result<void> runFit(Call& call)
{
    const auto import = importFiles(call.arguments);
    if (!import)
        return fail(import.error());
    MeasurementSet set{.points = toMeasurements(import->runs, call.workspace.catalogue())};
    const auto job = resolveModel(call.inputs, call.workspace.catalogue());
    if (!job && job.error().fault != Fault::Missing)
        return fail(job.error());

    // Each --read-size answers for one model, by the name that the runs give it.
    for (const auto& answer : call.parser.values(u"read-size"_s)) {
        const auto name = utf8(answer.section(u'=', 0, -2));
        const QString given = answer.section(u'=', -1);
        Inputs named;
        if (!named.parse(Field::WeightsBytes, utf8(given)))
            named.set(Field::Model, utf8(given));
        named.copy(Field::Quant, call.inputs);
        const auto model = call.withModelOf(named).and_then(
            [&](const Knowledge* known) { return resolveModel(named, known->catalogue); });
        if (!model)
            return fail(model.error());
        for (auto& point : set.points)
            if (point.label == name)
                point.readBytes = named.has(Field::Model) ? readBytesOf(point, model->model, CacheType::F16)
                                                          : model->model.readBytes().value;
    }
    QStringList warnings{untickedText(keepOneSetup(set.points))};
    if (const QString unsized = unsizedText(set.points); !unsized.isEmpty())
        warnings << unsized + u' ' + Tr::tr("Give it with %1.").arg(u"--read-size NAME=MODEL|FILE|BYTES");
    return reportFit(call, set, warnings, skippedText(*import));
}

Result<void> runMeasure(Call& call)
{
    const QString& what = call.arguments[0];
    if (what == u"ollama")
        return measureOllama(call);
    if (what == u"memory" || what == u"hardware")
        return what == u"memory" ? measureMemory(call) : measureHardware(call);
    return fail({Fault::UnknownName, "measure", utf8(what), {"memory", "ollama", "hardware"}});
}

} // namespace tokenline::cli
