#include "app/common/builtin.h"
#include "app/common/errors.h"
#include "app/common/files.h"
#include "app/gui/look/theme.h"
#include "tools/calibrate/plot.h"
#include "tools/calibrate/published.h"
#include "tools/calibrate/report.h"
#include "tools/calibrate/tiers.h"

#include <QApplication>
#include <QCommandLineParser>

#include <fstream>
#include <iostream>
#include <iterator>

using namespace tokenline;
using namespace tokenline::calibrate;

namespace {

struct Options {
    QString output;
    QString residuals;
    QString plot;
    std::vector<Grouping> groupings;
    std::size_t folds = 0;
};

std::set<std::string> heldBackSources()
{
    std::ifstream file(HELD_BACK_LIST);
    return {std::istream_iterator<std::string>(file), {}};
}

Result<void> calibrateFrom(const std::vector<Run>& runs, const Options& options)
{
    std::map<Grouping, std::vector<Prediction>> predictions;
    for (const Grouping grouping : options.groupings)
        predictions[grouping] = crossValidate(runs, grouping, options.folds, builtinKnowledge().catalogue);
    auto& unseen = predictions.begin()->second;
    const auto spreads = validateRange(unseen);
    const auto likenesses = validateLearning(unseen, spreads);
    std::cout << errorTable(predictions);

    Result<void> written;
    if (!options.residuals.isEmpty())
        written = writeFile(options.residuals, residualTable(unseen));
    if (written && !options.plot.isEmpty())
        written = writeFile(options.plot, accuracyPlot(unseen));
    if (written && !options.output.isEmpty())
        written = writeFile(options.output + u"/published.json"_s, writeSets(publishedSets(runs)));
    if (written && !options.output.isEmpty()) {
        std::vector<const Run*> all(runs.size());
        std::ranges::transform(runs, all.begin(), [](const Run& run) { return &run; });
        auto calibration = fitPools(all, builtinKnowledge().catalogue);
        calibration.likenesses = likenesses;
        calibration.spreads = spreads;
        written = writeFile(options.output + u"/calibration.json"_s, writeCalibration(calibration));
    }
    return written;
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    installLook();
    QCommandLineParser parser;
    parser.setApplicationDescription(
        u"Fits the speed formula's constants to published runs, and cross-validates them."_s);
    parser.addHelpOption();
    parser.addPositionalArgument(u"RUNS.csv"_s, u"Batch columns, with kind, measured_tps, date and source."_s);
    parser.addOptions({
        {u"output"_s, u"Write calibration.json and published.json here."_s, u"folder"_s},
        {u"tiers"_s, u"Only fit ratings.json, from the tables of scores in this folder."_s, u"folder"_s},
        {u"plot"_s, u"Plot the first grouping's predictions here."_s, u"file.svg"_s},
        {u"residuals"_s, u"Write the first grouping's predictions here."_s, u"file"_s},
        {u"leave-out"_s, u"Validate by these groupings only."_s, u"source,device,model"_s, u"source,device,model"_s},
        {u"working"_s, u"Leave the held-back sources out altogether, to try changes to the formula."_s},
        {u"folds"_s, u"Deal the groups into this many rounds, not one each."_s, u"count"_s},
    });
    parser.process(application);
    if (parser.isSet(u"tiers"_s))
        return writeTiers(parser.value(u"tiers"_s), parser.value(u"output"_s));
    Options options{parser.value(u"output"_s),
                    parser.value(u"residuals"_s),
                    parser.value(u"plot"_s),
                    {},
                    parser.value(u"folds"_s).toUInt()};
    for (const Grouping grouping : allOf<Grouping>())
        if (parser.value(u"leave-out"_s).contains(qs(nameOf(grouping))))
            options.groupings.push_back(grouping);
    if (parser.positionalArguments().size() != 1 || options.groupings.empty() || options.folds == 1)
        parser.showHelp(2);

    const auto done =
        readText(parser.positionalArguments().front())
            .and_then([](const std::string& table) { return readRuns(table, heldBackSources(), builtinKnowledge()); })
            .and_then([&](std::vector<Run> runs) {
                if (parser.isSet(u"working"_s))
                    std::erase_if(runs, [](const Run& run) { return run.isHeldBack; });
                return calibrateFrom(runs, options);
            });
    if (!done)
        std::cerr << utf8(describe(done.error(), Naming::Flags)) << '\n';
    return done ? 0 : 1;
}
