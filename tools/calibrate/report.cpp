#include "tools/calibrate/report.h"

#include "core/base/csv.h"
#include "core/base/text.h"

#include <cmath>

namespace tokenline::calibrate {
namespace {

using Predictions = std::vector<Prediction>;

/// A line of the table.
struct Slice {
    std::string name;
    std::function<bool(const Prediction&)> holds;
    double quantile = 0.5;
    std::function<double(const Prediction&)> ratio = [](const Prediction& p) { return p.tps / p.run->measuredTps; };
    bool Prediction::*isInRange = &Prediction::inRange; ///< Null where there is no range.
};

std::vector<Slice> slices()
{
    const auto isOneStream = [](const Prediction& p) { return p.run->isOneStream(); };
    std::vector<Slice> all{{"One stream", isOneStream}, {"Its 90th percentile", isOneStream, 0.9}};
    for (const std::string kind : {"dense", "long", "moe", "offload", "batch", "speculative", "prefill"})
        all.push_back({kind, [kind](const Prediction& p) { return p.run->kind == kind; }});
    all.back().isInRange = all[1].isInRange = nullptr;
    all.push_back({"Tensor split", [](const Prediction& p) {
                       return p.run->setUp().settings.split == Split::Tensor && !p.run->isSpeculative();
                   }});
    all.back().isInRange = nullptr;
    all.push_back({"Gain from speculation", [](const Prediction& p) { return p.run->baselineTps > 0; }, 0.5,
                   [](const Prediction& p) { return p.draftGain * p.run->baselineTps / p.run->measuredTps; }, nullptr});
    for (const bool isPrompt : {false, true}) {
        const auto isLearned = [=](const Prediction& p) { return p.learnedTps > 0 && p.run->isPrefill() == isPrompt; };
        all.push_back({isPrompt ? "Prompts, with five own runs" : "One stream, with five own runs", isLearned, 0.5,
                       [](const Prediction& p) { return p.learnedTps / p.run->measuredTps; },
                       isPrompt ? nullptr : &Prediction::inLearnedRange});
        all.push_back({"The same without them", isLearned});
        all.back().isInRange = nullptr;
    }
    return all;
}

std::string percent(double share)
{
    return plainNumber(std::round(share * 1000) / 10) + '%';
}

Predictions within(const Predictions& all, const std::function<bool(const Prediction&)>& holds)
{
    Predictions some;
    std::ranges::copy_if(all, std::back_inserter(some), holds);
    return some;
}

double errorOf(const Predictions& predictions, const Slice& slice)
{
    std::vector<double> errors;
    for (const auto& prediction : predictions)
        errors.push_back(std::abs(slice.ratio(prediction) - 1));
    std::ranges::sort(errors);
    return errors[static_cast<std::size_t>(slice.quantile * static_cast<double>(errors.size()))];
}

std::string errorCell(const Predictions& predictions, const Slice& slice)
{
    return predictions.empty() ? "" : percent(errorOf(predictions, slice));
}

/// Of the other calculators that answer every one of these runs, the one with the least error.
std::string rivalCell(const Predictions& predictions, Slice slice)
{
    if (predictions.empty() || !std::ranges::all_of(predictions, &Run::isOneStream, &Prediction::run))
        return {};
    std::map<double, std::string> byError;
    for (const auto& peer : predictions[0].run->peerTps) {
        const auto& name = peer.first;
        slice.ratio = [&](const Prediction& p) { return p.run->peerTps.at(name) / p.run->measuredTps; };
        if (std::ranges::all_of(predictions, [&](const Prediction& p) { return p.run->peerTps.contains(name); }))
            byError[errorOf(predictions, slice)] = name;
    }
    return byError.empty() ? "" : percent(byError.begin()->first) + ' ' + byError.begin()->second;
}

std::string rangeCell(const Predictions& predictions, const Slice& slice)
{
    if (predictions.empty() || !slice.isInRange)
        return {};
    return percent(static_cast<double>(std::ranges::count_if(predictions, slice.isInRange)) /
                   static_cast<double>(predictions.size()));
}

std::string lineOf(const Row& cells)
{
    return "| " + joined(cells, " | ") + " |\n";
}

} // namespace

std::string errorTable(const std::map<Grouping, Predictions>& predictions)
{
    Row headings{"Runs", "Held back", "Error", "Best rival", "All"};
    for (const auto& entry : predictions)
        headings.push_back("Unseen " + std::string(nameOf(entry.first)));
    headings.insert(headings.end(), {"Best rival", "In the range"});
    Row rule(headings.size(), "--:");
    rule[0] = "---";
    auto table = lineOf(headings) + lineOf(rule);
    for (const auto& slice : slices()) {
        const auto all = within(predictions.begin()->second, slice.holds);
        const auto heldBack = within(all, [](const Prediction& p) { return p.run->isHeldBack; });
        Row cells{slice.name, std::to_string(heldBack.size()), errorCell(heldBack, slice), rivalCell(heldBack, slice),
                  std::to_string(all.size())};
        for (const auto& entry : predictions)
            cells.push_back(errorCell(within(entry.second, slice.holds), slice));
        cells.insert(cells.end(), {rivalCell(all, slice), rangeCell(all, slice)});
        table += lineOf(cells);
    }
    return table;
}

std::string residualTable(const std::vector<Prediction>& predictions)
{
    Row header{"kind", "source", "year", "measured_tps", "predicted_tps", "draft_gain"};
    for (const Field field : allOf<Field>())
        if (specOf(field).decidesEstimate())
            header.emplace_back(nameOf(field));
    auto table = csvLine(header);
    for (const auto& prediction : predictions) {
        const Run& run = *prediction.run;
        Row cells{run.kind, run.source};
        for (const double number : {run.year, run.measuredTps, prediction.tps, prediction.draftGain})
            cells.push_back(plainNumber(roundedToDigits(number, 6)));
        for (const Field field : allOf<Field>())
            if (specOf(field).decidesEstimate())
                cells.push_back(spelled(run.inputs.value(field)));
        table += csvLine(cells);
    }
    return table;
}

} // namespace tokenline::calibrate
