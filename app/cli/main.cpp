#include "app/cli/commands.h"

#include "app/cli/column_flags.h"
#include "app/common/errors.h"
#include "app/common/importing.h"
#include "app/common/labels.h"
#include "app/common/language.h"
#include "app/common/store.h"
#include "app/common/table.h"

#include <cstdio>

using namespace tokenline;
using namespace tokenline::cli;

namespace {

constexpr qsizetype any = 1'000'000;
constexpr int usageStatus = 2;

struct Command {
    QString name;
    QString arguments;
    qsizetype fewest;
    qsizetype most;
    QString purpose;
    std::vector<FieldGroup> inputs;
    Result<void> (*run)(Call&);
    QList<QCommandLineOption> options;
};

QList<Command> commands()
{
    using enum FieldGroup;
    const std::vector estimateInputs{Machine, Model, Job, Runtime};
    return {
        {u"estimate"_s,
         {},
         0,
         0,
         Tr::tr("How fast a model generates, and whether it fits."),
         estimateInputs,
         runEstimate},
        {u"evidence"_s,
         {},
         0,
         0,
         Tr::tr("The published runs that are nearest to a set-up."),
         estimateInputs,
         runEvidence},
        {u"batch"_s, u"FILE.csv"_s, 1, 1, Tr::tr("One estimate for each row of a table, as CSV."), estimateInputs,
         runBatch},
        {u"devices"_s, u"[TEXT]"_s, 0, any, Tr::tr("Search the devices."), {}, runDevices},
        {u"machines"_s, u"[TEXT]"_s, 0, any, Tr::tr("Search complete machines, including your own."), {}, runMachines},
        {u"hosts"_s, u"[TEXT]"_s, 0, any, Tr::tr("Search the platforms that cards go in."), {}, runHosts},
        {u"models"_s, u"[TEXT]"_s, 0, any, Tr::tr("Search the models."), {}, runModels},
        {u"inspect"_s,
         u"PATH|hf:OWNER/REPO"_s,
         1,
         1,
         Tr::tr("The bytes that a model file holds, and reads for each token."),
         {Model},
         runInspect},
        {u"import"_s,
         u"FILE..."_s,
         1,
         any,
         Tr::tr("The runs in a runtime's output or a table."),
         {},
         runImport,
         columnOptions()},
        {u"fit"_s, u"FILE..."_s, 1, any, Tr::tr("The line through those runs."), estimateInputs, runFit,
         columnOptions() << QCommandLineOption(
             u"read-size"_s, Tr::tr("The model, model file or size of the runs with this name."), u"NAME=VALUE"_s)},
        {u"measure"_s,
         u"memory|hardware|ollama [MODEL...]"_s,
         1,
         any,
         Tr::tr("Measure this machine."),
         {Machine},
         runMeasure,
         {{u"runs"_s, Tr::tr("Timed runs of each model."), u"N"_s},
          {u"tokens"_s, Tr::tr("Tokens in each run."), u"N"_s}}},
        {u"advise"_s,
         {},
         0,
         0,
         explanation(Field::Question),
         {Machine, Model, Job, Runtime, Purchase, FieldGroup::Advice},
         runAdvise,
         {{u"all"_s, Tr::tr("List every option under the picks.")}}},
        {u"prices"_s,
         u"[FILE.csv]"_s,
         0,
         1,
         Tr::tr("List the prices, or import a table of your own."),
         {Purchase},
         runPrices},
        {u"data"_s,
         u"[FILE.json]"_s,
         0,
         1,
         Tr::tr("The dates of the catalogues, prices and scores, after loading a newer file."),
         {},
         runData,
         {{u"write"_s, Tr::tr("Write the data in use to this file."), u"FILE.json"_s}}},
        {u"compare"_s, {}, 0, 0, explanation(Field::Mode), {Machine, Model, Job, Runtime, Purchase, Shop}, runCompare},
        {u"check"_s,
         {},
         0,
         0,
         Tr::tr("The bandwidth that a reported speed implies."),
         {Machine, Model, Job, Runtime, Claim},
         runCheck},
    };
}

QString overview()
{
    Table table{{Tr::tr("Commands:"), QString()}};
    for (const auto& command : commands())
        table.rows.append({u"  "_s + command.name + u' ' + command.arguments, command.purpose});
    return Tr::tr("Usage: %1").arg(u"tokenline-cli COMMAND [--json] [--help]") + u"\n\n"_s + toPlainText(table);
}

int run(const Command& command, const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.purpose);
    parser.addHelpOption();
    parser.addPositionalArgument(command.name, QString(), command.name + u' ' + command.arguments);
    parser.addOption({u"json"_s, Tr::tr("Print JSON in place of a table.")});
    parser.addOptions(command.options);
    parser.addOption(ownRunsOption());
    addInputOptions(parser, command.inputs);
    parser.process(arguments);

    // What other programs read is the same in every language and locale.
    std::optional<PlainNumbers> plain;
    if (parser.isSet(u"json"_s) || command.run == runBatch) {
        applyLanguage(u"en"_s);
        plain.emplace();
    }
    const auto given = parser.positionalArguments().mid(1);
    if (given.size() < command.fewest || given.size() > command.most) {
        printError(Tr::tr("Usage: %1")
                       .arg(u"tokenline-cli %1 %2"_s.arg(
                           command.name, command.arguments.isEmpty() ? u"[options]"_s : command.arguments)));
        return usageStatus;
    }
    const auto inputs = readInputOptions(parser);
    if (!inputs)
        return printError(inputs.error());
    const auto library = loadLibrary();
    if (!library)
        printError(library.error());
    if (const auto problem = dataProblem())
        printError(*problem);
    auto own = library.value_or(Library());
    if (const auto added = addOwnRuns(own, parser, *inputs); !added)
        return printError(added.error());
    Call call{parser, given, *inputs, workspaceOf(own), parser.isSet(u"json"_s)};
    const auto done = call.withModelOf(call.inputs).and_then([&](const Knowledge*) { return command.run(call); });
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return printError({.fault = Fault::CannotWrite, .text = std::strerror(errno), .file = "stdout"});
    return done ? 0 : printError(done.error());
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    applyLanguage({});
    const auto arguments = QCoreApplication::arguments();
    const QString name = arguments.value(arguments.value(1) == u"--json" ? 2 : 1);
    for (const auto& command : commands())
        if (command.name == name)
            return run(command, arguments);

    if (name == u"--version" || name == u"--help" || name == u"-h") {
        printOut(name == u"--version" ? u"tokenline-cli " TOKENLINE_VERSION "\n"_s : overview());
        return 0;
    }
    printError((name.isEmpty() ? QString() : Tr::tr("There is no command “%1”.").arg(name) + u'\n') + overview());
    return usageStatus;
}
