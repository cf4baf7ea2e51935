#include "core/import/table_plan.h"

#include "core/base/text.h"
#include "core/import/cells.h"
#include "core/import/test_names.h"

#include <cmath>

namespace tokenline {
namespace {

using enum Meaning;
using Known = std::map<std::string, Column, std::less<>>;

/// By `looseKey`. Markdown has short names for what CSV and JSON spell out.
const Known& llamaBenchColumns()
{
    static const auto known = [] {
        Known columns;
        const auto name = [&](const Column& column, std::initializer_list<const char*> keys) {
            for (const char* key : keys)
                columns[key] = column;
        };
        name({Label}, {"model", "modeltype"});
        name({Label, {}, Certainty::Explicit}, {"modelfilename"});
        name({Size, "bytes"}, {"size", "modelsize"});
        name({Params}, {"params", "modelnparams"});
        name({Speed}, {"avgts"});
        name({Test}, {"test"});
        name({PromptTokens}, {"nprompt"});
        name({ReplyTokens}, {"ngen"});
        name({Depth}, {"ndepth"});
        name({Device}, {"gpuinfo"});
        name({Device, {}, Certainty::Guessed}, {"cpuinfo"});
        name({Backend}, {"backend", "backends"});
        name({Threads}, {"threads", "nthreads"});
        name({GpuLayers}, {"ngl", "ngpulayers"});
        name({CpuMoeLayers}, {"ncpumoe", "ncmoe"});
        name({FlashAttention}, {"fa", "flashattn"});
        name({CacheType}, {"typek"});
        name({Split}, {"sm", "splitmode"});
        name({MicroBatch}, {"nubatch"});
        name({Setup, "v"}, {"typev"});
        name({Setup, "ts"}, {"ts", "tensorsplit"});
        name({Setup, "ot"}, {"ot", "tensorbuftoverrides"});
        name({Setup, "dev"}, {"dev", "devices"});
        name({Setup, "main-gpu"}, {"mg", "maingpu"});
        name({Setup, "nkvo"}, {"nkvo", "nokvoffload"});
        name({Setup, "fit"}, {"fitt", "fittarget"});
        // These leave the speed of generation as it is.
        name({}, {"nbatch",      "poll",        "mmap",       "usemmap", "dio",       "usedirectio", "cpumask",
                  "cpustrict",   "embd",        "embeddings", "fitc",    "fitminctx", "nopo",        "noopoffload",
                  "buildcommit", "buildnumber", "testtime",   "avgns",   "stddevns",  "stddevts"});
        return columns;
    }();
    return known;
}

TablePlan planLlamaBench(const Row& headings, const Row& keys)
{
    const auto placeOfEither = [&](std::string_view a, std::string_view b) {
        return static_cast<std::size_t>(std::min(std::ranges::find(keys, a), std::ranges::find(keys, b)) -
                                        keys.begin());
    };
    const auto beforeSettings = placeOfEither("params", "modelnparams");
    const auto afterSettings = placeOfEither("test", "nprompt");
    TablePlan plan{Dialect::LlamaBench};
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const auto known = llamaBenchColumns().find(keys[i]);
        if (keys[i] == "ts" && containsText(headings[i], "/"))
            plan.columns.push_back({Speed});
        else if (known != llamaBenchColumns().end())
            plan.columns.push_back(known->second);
        else if (i > beforeSettings && i < afterSettings)
            plan.columns.push_back({Setup, headings[i]}); // Newer builds and forks have settings of their own.
        else if (const auto added = columnFor(headings[i]); added.meaning == Device || added.meaning == Student)
            plan.columns.push_back(added);
        else
            plan.columns.emplace_back();
    }
    return plan;
}

TablePlan planSweep(const Row& keys)
{
    static const Known known{{"pp", {PromptTokens}},
                             {"tg", {ReplyTokens}},
                             {"b", {Users}},
                             {"pl", {Users}},
                             {"nkv", {Depth}},
                             {"sppts", {PromptSpeed}},
                             {"speedpp", {PromptSpeed}},
                             {"stgts", {TotalSpeed}},
                             {"speedtg", {TotalSpeed}},
                             {"nubatch", {MicroBatch}},
                             {"nthreads", {Threads}},
                             {"ngpulayers", {GpuLayers}},
                             {"flashattn", {FlashAttention}}};
    const bool isBatched = contains(keys, "b") || contains(keys, "pl");
    TablePlan plan{isBatched ? Dialect::BatchedBench : Dialect::SweepBench};
    for (const auto& key : keys) {
        // batched-bench's N_KV is the room that all its sequences need at their end.
        const auto column = isBatched && key == "nkv" ? known.end() : known.find(key);
        plan.columns.push_back(column == known.end() ? Column() : column->second);
    }
    return plan;
}

double numberIn(const std::string& cell)
{
    return parseQuantity(cell, Unit::Plain).value_or(0);
}

/// Rows of bare numbers are known by their arithmetic: tokens over seconds is the speed.
Row sweepHeadingsFor(const Row& cells)
{
    static const Row sweep{"PP", "TG", "N_KV", "T_PP s", "S_PP t/s", "T_TG s", "S_TG t/s"};
    static const Row batched{"PP", "TG", "B", "N_KV", "T_PP s", "S_PP t/s", "T_TG s", "S_TG t/s", "T s", "S t/s"};
    const bool isBatched = cells.size() == batched.size();
    if (!isBatched && cells.size() != sweep.size())
        return {};
    constexpr double rounding = 0.02;
    const std::size_t seconds = isBatched ? 6 : 5;
    const double tokens = numberIn(cells[1]) * (isBatched ? numberIn(cells[2]) : 1);
    if (!(std::abs(numberIn(cells[seconds]) * numberIn(cells[seconds + 1]) / tokens - 1) < rounding))
        return {};
    return isBatched ? batched : sweep;
}

/// `start`, unnamed settings, and `end`.
Row spanning(const Row& cells, Row start, const Row& end)
{
    if (start.size() + end.size() > cells.size())
        return {};
    start.resize(cells.size() - end.size());
    start.insert(start.end(), end.begin(), end.end());
    return start;
}

Row csvHeadingsFor(const Row& cells)
{
    static const Row start{"build_commit",   "build_number", "cpu_info",   "gpu_info",      "backends",
                           "model_filename", "model_type",   "model_size", "model_n_params"};
    static const Row end{"n_prompt", "n_gen", "n_depth", "test_time", "avg_ns", "stddev_ns", "avg_ts", "stddev_ts"};
    // Earlier builds had no n_depth, and their rows cannot be told from later ones but by the columns that came with
    // it.
    const bool hasDepth = contains(cells, "none") || contains(cells, "auto");
    const auto headings = hasDepth ? spanning(cells, start, end) : Row();
    const auto under = [&](std::string_view heading) {
        return cells[static_cast<std::size_t>(std::ranges::find(headings, heading) - headings.begin())];
    };
    const bool fits =
        !headings.empty() && under("model_filename").ends_with(".gguf") && under("test_time").ends_with('Z');
    return fits ? headings : Row();
}

Row markdownHeadingsFor(const Row& cells)
{
    for (std::size_t test = 1; test + 1 < cells.size(); ++test) {
        const auto& name = cells[test];
        const auto& rate = cells[test + 1];
        const bool isTest = name.starts_with("pp") || name.starts_with("tg") || name.starts_with("ctx_");
        if (!isTest || !isFigure(rate) || figureIn(rate) == rate || testInCell(name).phase == Phase::Unstated)
            continue;
        const auto size = std::ranges::find_if(cells, [](const std::string& cell) { return cell.ends_with("iB"); });
        const auto sizePlace = static_cast<std::size_t>(size - cells.begin());
        if (sizePlace == 0 || sizePlace >= test) {
            Row benchy(cells.size());
            benchy[test - 1] = "model";
            benchy[test] = "test";
            benchy[test + 1] = "t/s (total)";
            return benchy;
        }
        // grep may have put a file's name in front.
        Row start(sizePlace - 1);
        start.insert(start.end(), {"model", "size", "params", "backend"});
        if (start.size() < test && (cells[start.size()] == "99" || cells[start.size()] == "999"))
            start.emplace_back("ngl");
        Row end{"test", "t/s"};
        end.resize(cells.size() - test);
        return spanning(cells, start, end);
    }
    return {};
}

} // namespace

std::optional<TablePlan> planToolTable(const Row& headings)
{
    Row keys;
    std::ranges::transform(headings, std::back_inserter(keys), looseKey);
    const auto hasAll = [&](std::initializer_list<std::string_view> wanted) {
        return std::ranges::all_of(wanted, [&](std::string_view key) { return contains(keys, key); });
    };
    if (hasAll({"avgts", "ngen"}) || hasAll({"avgts", "test"}) || hasAll({"size", "params", "test", "ts"}))
        return planLlamaBench(headings, keys);
    if (hasAll({"pp", "tg", "stgts"}) || hasAll({"pp", "tg", "speedtg"}))
        return planSweep(keys);
    return std::nullopt;
}

Row toolHeadingsFor(const Row& cells)
{
    for (const auto headingsFor : {markdownHeadingsFor, sweepHeadingsFor, csvHeadingsFor})
        if (auto headings = headingsFor(cells); !headings.empty())
            return headings;
    return {};
}

} // namespace tokenline
