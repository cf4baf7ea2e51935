#include "app/cli/commands.h"

#include "app/cli/column_flags.h"
#include "app/cli/run_listing.h"
#include "app/common/errors.h"
#include "app/common/files.h"
#include "app/common/fit_words.h"
#include "app/common/format.h"
#include "app/common/importing.h"
#include "app/common/labels.h"
#include "app/common/model_files.h"
#include "app/probes/ollama.h"
#include "app/probes/platform.h"
#include "core/inputs/inputs_json.h"
#include "core/runtimes/runtimes.h"

#include <csignal>
#include <cstdio>

namespace tokenline::cli {
namespace {

volatile std::sig_atomic_t isInterrupted = 0; // NOLINT: a signal handler can reach nothing else

/// One set's line, or why it has none.
struct FitReport {
    MeasurementSet set;
    QStringList warnings;
    Result<LineFit> fit = fail({Fault::TooFewPoints});
    std::optional<Seconds> predicted;
};

/// Hardware in the flags gives the peak, in place of the device that the runs name.
Result<FitReport> fitReport(const Call& call, MeasurementSet set, const QStringList& warnings)
{
    // The peak does not depend on the model.
    const auto machine = call.workspace.calculate(within(Scope::AnyModel, call.inputs));
    if (!machine && machine.error().fault != Fault::Missing)
        return fail(machine.error());
    if (machine)
        set.peakGbps = machine->estimate.bandwidth / gigabytePerSecond;
    FitReport report{.warnings = warnings, .fit = fitLine(set)};
    report.set = std::move(set);
    report.warnings.removeAll(QString());
    if (!report.fit)
        return report;
    for (const auto warning : report.fit->warnings)
        report.warnings << describe(warning);
    if (const auto scenario = resolve(within(Scope::AnyMachine, call.inputs), call.workspace.knowledge())) {
        const Bytes size = bytesRead(scenario->setUp, scenario->job);
        report.predicted = report.fit->line.at(size);
        if (report.fit->isFarOutside(size))
            report.warnings << describe(FitWarning::FarOutside);
    }
    return report;
}

Json jsonOf(const FitReport& report)
{
    const auto& fit = report.fit;
    Json json{{"name", report.set.machine}, {"warnings", toJson(report.warnings)}};
    if (!fit) {
        json["error"] = utf8(describe(fit.error()));
        return json;
    }
    json.update({{"bandwidth_gbps", fit->line.bandwidth / gigabytePerSecond},
                 {"fixed_ms", fit->line.fixed / millisecond},
                 {"r_squared", fit->rSquared},
                 {"predicted_tps", orNull(report.predicted ? perSecond(*report.predicted) : 0)}});
    if (const auto& sure = fit->uncertainty)
        json.update({{"bandwidth_interval_gbps",
                      {sure->bandwidth.low / gigabytePerSecond, sure->bandwidth.high / gigabytePerSecond}},
                     {"fixed_interval_ms", {sure->fixed.low / millisecond, sure->fixed.high / millisecond}},
                     {"leave_one_out_error", sure->meanLeftOutError}});
    for (const auto& point : report.set.points)
        json["points"].push_back(
            {{"label", point.label},
             {"read_bytes", orNull(point.readBytes)},
             {"tpot_ms", point.tpotMs},
             {"included", point.included && point.isPlottable()},
             {"predicted_ms", orNull(point.isPlottable() ? fit->line.at({point.readBytes}) / millisecond : 0)}});
    return json;
}

QString textOf(const FitReport& report, bool isOneOfSeveral)
{
    const auto& [set, warnings, fit, predicted] = report;
    const QString name = set.machine.empty() ? Tr::tr("Other runs") : qs(set.machine).simplified();
    const QString prediction = predicted && predicted->value > 0
                                   ? Tr::tr("For the model given: %1").arg(speedText(perSecond(*predicted)))
                                   : QString();
    return (isOneOfSeveral ? u"== "_s + name + u" ==\n"_s : QString()) +
           (fit ? toPlainText(fitTable(*fit, set)) + u'\n' : QString()) + toPlainText(pointTable(set, fit)) +
           paragraph(QStringList{prediction, !fit && isOneOfSeveral ? describe(fit.error()) : QString()} + warnings);
}

/// Prints the line through each set's points. Fails, showing just the points, if no set has one.
Result<void> printFits(const Call& call, const std::vector<FitReport>& reports, const QStringList& notes)
{
    const auto text = [&] {
        QStringList parts;
        for (const auto& report : reports)
            parts << textOf(report, reports.size() > 1);
        return parts.join(u'\n') + paragraph(notes);
    };
    const auto& largest = *std::ranges::max_element(
        reports, {}, [](const FitReport& report) { return report.fit ? report.fit->count : 0; });
    if (!largest.fit) {
        if (!largest.set.points.empty() || !(largest.warnings + notes).isEmpty())
            printError(text());
        return fail(largest.fit.error());
    }
    call.answer(
        [&] {
            auto json = jsonOf(largest);
            json["skipped"] = toJson(notes);
            if (reports.size() > 1)
                std::ranges::transform(reports, std::back_inserter(json["sets"]), jsonOf);
            return json;
        },
        text);
    return {};
}

/// Each --read-size answers for one model, by the name that the runs give it.
Result<void> applyReadSizes(Call& call, std::vector<MeasurementSet>& sets)
{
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
        for (auto& set : sets)
            for (auto& point : set.points)
                if (point.label == name)
                    point.readBytes = named.has(Field::Model) ? readBytesOf(point, model->model, CacheType::F16)
                                                              : model->model.readBytes().value;
    }
    return {};
}

Result<void> measureOllama(const Call& call)
{
    OllamaPlan plan{.catalogue = call.workspace.catalogue()};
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
        const QString known = storedName(name, *stored);
        if (known.isEmpty())
            return fail({Fault::UnknownName, "model", utf8(name), {utf8(stored->join(u", "))}});
        name = known;
    }
    MeasurementSet set{.runtime = "Ollama"};
    auto problems = ollama.timeAll(chosen, [&](const Measurement& point) {
        set.points.push_back(point);
        printError(qs(point.label) + u": "_s + speedText(point.tps()));
    });
    problems << untickedText(keepOneSetup(set.points));
    return fitReport(call, set, problems).and_then([&](const FitReport& report) {
        return printFits(call, {report}, {});
    });
}

} // namespace

Result<void> runImport(Call& call)
{
    auto files = importArguments(call);
    if (!files)
        return fail(files.error());
    auto& [import, notes, advice] = *files;
    const auto runs = sized(import, call.workspace.catalogue());
    if (call.wantsJson) {
        std::fputs(runsJson(import, runs, {{"skipped", toJson(notes)}}).c_str(), stdout);
    } else if (!import.isEmpty()) {
        const auto isUnsized = [](const SizedImport::Run& run) { return !run.measurement.isPlottable(); };
        if (const auto first = std::ranges::find_if(runs.runs, isUnsized); first != runs.runs.end())
            notes << unsizedText(static_cast<std::size_t>(std::ranges::count_if(runs.runs, isUnsized)),
                                 first->measurement);
        printOut(runsText(import, runs) + paragraph(notes));
    }
    if (!import.unrecognised.empty())
        return fail(inFile(qs(import.unrecognised[0]))(nothingToImport()));
    if (!import.isEmpty())
        return {};
    printError(advice.join(u'\n'));
    return fail(*import.firstDoubt());
}

Result<void> runFit(Call& call)
{
    const auto files = importArguments(call);
    if (!files)
        return fail(files.error());
    const auto job = resolveModel(call.inputs, call.workspace.catalogue());
    if (!job && job.error().fault != Fault::Missing)
        return fail(job.error());
    auto sets = sized(files->import, call.workspace.catalogue()).intoSets();
    sets.resize(std::max<std::size_t>(sets.size(), 1));
    if (const auto applied = applyReadSizes(call, sets); !applied)
        return applied;

    std::vector<FitReport> reports;
    for (auto& set : sets) {
        QStringList warnings{untickedText(keepOneSetup(set.points))};
        if (const QString unsized = unsizedText(set.points); !unsized.isEmpty())
            warnings << unsized + u' ' + Tr::tr("Give it with %1.").arg(u"--read-size NAME=MODEL|FILE|BYTES");
        auto report = fitReport(call, std::move(set), warnings);
        if (!report)
            return fail(report.error());
        reports.push_back(std::move(*report));
    }
    return printFits(call, reports, files->notes);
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
