#include "tools/calibrate/report.h"

#include "core/base/csv.h"

#include <cmath>

namespace tokenline::calibrate {
namespace {

using Filter = std::function<bool(const Run&)>;

std::string percent(double share)
{
    return plainNumber(std::round(share * 1000) / 10) + '%';
}

template <typename Speed>
double errorAt(double quantile, const std::vector<Prediction>& predictions, const Filter& filter, Speed speedOf)
{
    std::vector<double> errors;
    for (const auto& prediction : predictions)
        if (filter(*prediction.run))
            errors.push_back(std::abs(speedOf(prediction) / prediction.run->measuredTps - 1));
    std::ranges::sort(errors);
    return errors.empty() ? 0 : errors[static_cast<std::size_t>(quantile * static_cast<double>(errors.size()))];
}

/// Of the peers that answer every one of these runs, the one with the least error.
std::string bestPeer(double quantile, const std::vector<Prediction>& predictions, const Filter& filter,
                     std::size_t runs)
{
    std::map<std::string, std::size_t> answers;
    for (const auto& prediction : predictions)
        for (const auto& peer : prediction.run->peerTps)
            answers[peer.first] += filter(*prediction.run) ? 1 : 0;
    std::map<double, std::string> byError;
    for (const auto& peer : answers)
        if (peer.second == runs)
            byError[errorAt(quantile, predictions, filter,
                            [&](const Prediction& p) { return p.run->peerTps.at(peer.first); })] = peer.first;
    return byError.empty() ? "none" : percent(byError.begin()->first) + " (" + byError.begin()->second + ')';
}

} // namespace

std::string errorTable(const std::map<Grouping, std::vector<Prediction>>& predictions)
{
    const auto& first = predictions.begin()->second;
    std::string table = "| Runs | Count |";
    std::string rule = "|---|--:|";
    for (const auto& entry : predictions) {
        table += " Unseen " + std::string(nameOf(entry.first)) + " |";
        rule += "--:|";
    }
    table += " Best other calculator | In the range |\n" + rule + "--:|--:|\n";

    const auto addRow = [&](const std::string& name, double quantile, const Filter& filter) {
        const auto count =
            static_cast<std::size_t>(std::ranges::count_if(first, [&](const Prediction& p) { return filter(*p.run); }));
        const auto inRange =
            std::ranges::count_if(first, [&](const Prediction& p) { return filter(*p.run) && p.inRange; });
        if (count == 0)
            return;
        table += "| " + name + " | " + std::to_string(count) + " |";
        for (const auto& entry : predictions)
            table += ' ' + percent(errorAt(quantile, entry.second, filter, [](const Prediction& p) { return p.tps; })) +
                     " |";
        table += ' ' + bestPeer(quantile, first, filter, count) + " | " +
                 (name == "prefill" ? "" : percent(static_cast<double>(inRange) / static_cast<double>(count))) + " |\n";
    };
    addRow("one stream", 0.5, &Run::isOneStream);
    addRow("one stream, 90th percentile", 0.9, &Run::isOneStream);
    for (const std::string kind : {"dense", "long", "moe", "offload", "batch", "prefill"})
        addRow(kind, 0.5, [&](const Run& run) { return run.kind == kind; });
    return table;
}

std::string residualTable(const std::vector<Prediction>& predictions)
{
    Row header{"kind", "source", "year", "measured_tps", "predicted_tps", "ceiling_tps"};
    for (const Field field : allOf<Field>())
        if (specOf(field).decidesEstimate())
            header.emplace_back(nameOf(field));
    auto table = csvLine(header);
    for (const auto& prediction : predictions) {
        const Run& run = *prediction.run;
        Row cells{run.kind, run.source};
        for (const double number : {run.year, run.measuredTps, prediction.tps, prediction.ceilingTps})
            cells.push_back(plainNumber(roundedToDigits(number, 6)));
        for (const Field field : allOf<Field>())
            if (specOf(field).decidesEstimate())
                cells.push_back(spelled(run.inputs.value(field)));
        table += csvLine(cells);
    }
    return table;
}

} // namespace tokenline::calibrate
