#include "tools/calibrate/validation.h"

#include "core/base/sample.h"
#include "tools/calibrate/spreads.h"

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
    const auto& model = run.setUp().model;
    return plainNumber(model.layers) + ' ' + plainNumber(model.hidden) + ' ' +
           plainNumber(roundedToDigits(model.params(), 3));
}

/// Predicts as the product does: through the inputs, with no allowance for the run's age or source.
Prediction predict(const Run& run, const Knowledge& knowledge)
{
    const Subject subject(resolve(withAmpleMemory(run.inputs), knowledge).value(), run.subject.phase);
    const auto& [setUp, job] = subject.scenario;
    const auto expected = estimate(setUp, job).expected.value();
    return {&run, subject.tps(), expected.draftGain, expected.doubts,
            traitsOf(setUp, job, expected.costs, subject.phase)};
}

Surprise surpriseOf(const Prediction* prediction)
{
    return {prediction->traits, -prediction->logError()};
}

std::string machineOf(const Run& run)
{
    return run.source + ' ' + devicesKey(run.setUp().rig->machine.cards);
}

Likenesses likenessesOf(const std::vector<Prediction>& predictions, Phase phase, bool usesHeldBack)
{
    // A source with hundreds of runs must not decide alone.
    constexpr std::size_t mostRuns = 24;
    std::map<std::string, std::vector<const Prediction*>> byMachine;
    for (const auto& prediction : predictions)
        if (prediction.run->subject.phase == phase && (usesHeldBack || !prediction.run->isHeldBack))
            byMachine[machineOf(*prediction.run)].push_back(&prediction);
    std::vector<std::vector<Surprise>> surprises;
    for (auto& [machine, runs] : byMachine)
        std::ranges::transform(evenSample(runs, mostRuns), std::back_inserter(surprises.emplace_back()), surpriseOf);
    return fitLikenesses(surprises);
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
            const Knowledge knowledge{catalogue, std::make_shared<const Calibration>(fitPools(seen, catalogue))};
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
    std::ranges::sort(predictions, {}, &Prediction::run);
    return predictions;
}

Spreads validateRange(std::vector<Prediction>& predictions)
{
    const auto spreadsWithout = [&](const std::string& source) {
        std::vector<Miss> misses;
        for (const auto& prediction : predictions)
            if (!prediction.run->isPrefill() && prediction.run->source != source)
                misses.push_back({prediction.logError(), prediction.doubts});
        return fitSpreads(misses);
    };
    std::map<std::string, Spreads> bySource;
    for (auto& prediction : predictions) {
        const auto& source = prediction.run->source;
        if (!bySource.contains(source))
            bySource[source] = spreadsWithout(source);
        prediction.inRange = std::abs(prediction.logError()) <= halfWidth(bySource[source], prediction.doubts);
    }
    return spreadsWithout({});
}

EnumArray<Phase, Likenesses> validateLearning(std::vector<Prediction>& predictions, const Spreads& spreads)
{
    constexpr std::size_t fewestRuns = 6;
    constexpr std::size_t mostGiven = 5;
    const auto working =
        paired<Phase, Likenesses>({{Phase::Generation, likenessesOf(predictions, Phase::Generation, false)},
                                   {Phase::Prompt, likenessesOf(predictions, Phase::Prompt, false)}});
    std::map<std::tuple<std::string, Runtime, Phase>, std::vector<Prediction*>> byMachine;
    for (auto& prediction : predictions)
        if (const Run& run = *prediction.run; run.isOneStream() || run.isPrefill())
            byMachine[{machineOf(run), prediction.traits.runtime, run.subject.phase}].push_back(&prediction);
    for (const auto& [machine, runs] : byMachine) {
        if (runs.size() < fewestRuns)
            continue;
        // Every other run is given, from the first on.
        std::vector<Surprise> given;
        std::vector<Prediction*> others;
        for (std::size_t i = 0; i < runs.size(); ++i) {
            if (i % 2 == 0 && given.size() < mostGiven)
                given.push_back(surpriseOf(runs[i]));
            else
                others.push_back(runs[i]);
        }
        const Experience experience(given, working[std::get<Phase>(machine)]);
        for (auto* prediction : others) {
            const auto adjustment = experience.adjustmentFor(prediction->traits);
            prediction->learnedTps = prediction->tps * adjustment.factor;
            prediction->inLearnedRange = std::abs(prediction->logError() + std::log(adjustment.factor)) <=
                                         halfWidth(spreads, prediction->doubts) * adjustment.narrowing;
        }
    }
    return paired<Phase, Likenesses>({{Phase::Generation, likenessesOf(predictions, Phase::Generation, true)},
                                      {Phase::Prompt, likenessesOf(predictions, Phase::Prompt, true)}});
}

} // namespace tokenline::calibrate
