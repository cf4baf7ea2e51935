#include "tools/calibrate/validation.h"

#include <atomic>
#include <cmath>
#include <set>
#include <thread>

namespace tokenline::calibrate {
namespace {

std::string groupOf(const Run& run, Grouping grouping)
{
    if (grouping == Grouping::Source)
        return run.source;
    if (grouping == Grouping::Device)
        return std::string(run.inputs.text(Field::Device));
    // Fine-tunes run exactly like their base, so models of one shape are left out together.
    const auto& model = run.scenario.setUp.model;
    return plainNumber(model.layers) + ' ' + plainNumber(model.hidden) + ' ' +
           plainNumber(roundedToDigits(model.params(), 3));
}

/// Predicts as the product does: through the inputs, with no allowance for the run's age or source.
Prediction predict(const Run& run, const Knowledge& knowledge)
{
    const auto scenario = resolve(run.inputs, knowledge).value();
    const auto result = estimate(scenario);
    return {&run, predictedTps(run, scenario.setUp), result.expected->doubts, result.ceilingTps() * result.sequences};
}

} // namespace

std::vector<Prediction> crossValidate(const std::vector<Run>& runs, Grouping grouping, std::size_t folds,
                                      const Catalogue& catalogue)
{
    std::map<std::string, std::size_t> foldOf;
    for (const auto& run : runs)
        if (run.isScored())
            foldOf.try_emplace(groupOf(run, grouping), folds > 0 ? foldOf.size() % folds : foldOf.size());

    std::vector<std::vector<Prediction>> byFold(folds > 0 ? folds : foldOf.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t fold = next++; fold < byFold.size(); fold = next++) {
            std::vector<const Run*> seen;
            std::vector<const Run*> unseen;
            for (const auto& run : runs) {
                const auto group = foldOf.find(groupOf(run, grouping));
                (group != foldOf.end() && group->second == fold ? unseen : seen).push_back(&run);
            }
            const Knowledge knowledge{catalogue, std::make_shared<const Calibration>(fitPools(seen))};
            for (const Run* run : unseen)
                if (run->isScored())
                    byFold[fold].push_back(predict(*run, knowledge));
        }
    };
    std::vector<std::thread> workers(std::max(1U, std::thread::hardware_concurrency()));
    for (auto& worker : workers)
        worker = std::thread(work);
    for (auto& worker : workers)
        worker.join();

    std::vector<Prediction> predictions;
    for (const auto& fold : byFold)
        predictions.insert(predictions.end(), fold.begin(), fold.end());
    return predictions;
}

Spreads validateRange(std::vector<Prediction>& predictions)
{
    const auto logError = [](const Prediction& prediction) {
        return std::log(prediction.tps / prediction.run->measuredTps);
    };
    const auto spreadsWithout = [&](const std::string& source) {
        std::vector<Miss> misses;
        for (const auto& prediction : predictions)
            if (!prediction.run->isPrefill() && prediction.run->source != source)
                misses.push_back({logError(prediction), prediction.doubts});
        return fitSpreads(misses);
    };
    std::map<std::string, Spreads> bySource;
    for (auto& prediction : predictions) {
        const auto& source = prediction.run->source;
        if (!bySource.contains(source))
            bySource[source] = spreadsWithout(source);
        prediction.inRange = std::abs(logError(prediction)) <= halfWidth(bySource[source], prediction.doubts);
    }
    return spreadsWithout({});
}

} // namespace tokenline::calibrate
