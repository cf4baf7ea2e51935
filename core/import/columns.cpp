#include "core/import/columns.h"

#include "core/base/text.h"
#include "core/import/test_names.h"
#include "core/import/words.h"

namespace tokenline {
namespace {

using enum Meaning;

constexpr std::size_t longestHeading = 80;

std::string sizeUnitIn(const TextWords& words)
{
    return std::string(words.find({"gib", "mib", "kib", "tib", "gb", "mb", "kb", "tb", "go", "mo", "bytes"}));
}

/// A spread, a limit or a forecast: anything but the measured figure.
bool isSideFigure(const TextWords& words, std::string_view heading)
{
    const auto key = looseKey(heading);
    const bool isPercentile =
        std::ranges::any_of(nameList("p5", "p10", "p25", "p75", "p9"), [&](std::string_view part) {
            return containsText(key, part) && !containsText(key, "p50") && words.has({"p"});
        });
    return isPercentile ||
           words.has({"predicted",  "expected", "estimated", "est",      "theoretical", "ceiling", "limit",  "target",
                      "peak",       "min",      "max",       "best",     "worst",       "low",     "high",   "error",
                      "err",        "stddev",   "stdev",     "std",      "sd",          "dev",     "var",    "cv",
                      "ci",         "delta",    "diff",      "gain",     "change",      "ratio",   "pct",    "percent",
                      "speedup",    "speed up", "watt",      "watts",    "per w",       "joule",   "dollar", "usd",
                      "cost",       "price",    "bandwidth", "bw",       "gbps",        "first",   "ttft",   "ttfr",
                      "load",       "loading",  "sample",    "sampling", "warmup",      "clock",   "fan",    "mhz",
                      "efficiency", "success",  "hit",       "pass",     "memory",      "mem",     "ram"}) ||
           containsText(heading, "%") || containsText(heading, "$") || containsText(heading, "Δ");
}

std::optional<Column> speedColumn(const TextWords& words, std::string_view heading, Phase phase)
{
    const bool isPerSecond =
        words.has({"per s", "per sec", "per second", "pro sekunde", "per sek",   "por segundo", "par seconde",
                   "tps",   "tks",     "tok s",      "toks",        "tokps",     "t s",         "tk s",
                   "ts",    "token s", "tokens s",   "tokens sec",  "token sec", "tok sec",     "toksec"});
    const bool isNamedSpeed =
        words.has({"speed", "rate", "throughput", "tput", "geschwindigkeit", "velocidad", "vitesse", "velocidade"}) ||
        containsText(heading, "速度");
    const auto test = parseTestName(heading);
    const bool isBareTest =
        words.is({"pp", "tg", "tg d", "pp d", "tg at d", "pp at d", "tg avg", "pp avg", "tg mean", "pp mean", "prefill",
                  "decode", "generation", "prompt processing", "text generation", "token generation"});
    if ((!isPerSecond && !isNamedSpeed && !isBareTest) || words.is({"ts"}) ||
        words.has({"per token s", "per tok s", "per token sec", "per output token"}))
        return std::nullopt;
    const bool isOfRequests = words.has({"req per s", "req s", "requests per", "request throughput", "request rate"});
    // "predicted_per_second" is llama-server's own name for the measured speed.
    const bool isSide = isSideFigure(words, heading) && !words.has({"predicted per second"});
    if (isSide || isOfRequests || !sizeUnitIn(words).empty() || phase == Phase::Mixed ||
        words.has({"words", "chars", "characters", "images"}))
        return Column();
    if (phase == Phase::Prompt)
        return Column{PromptSpeed};
    const bool isGeneration = phase == Phase::Generation;
    const bool isEach = words.has({"per user", "per request", "per req", "req", "per stream", "per seq", "per sequence",
                                   "per slot", "each", "user", "single"});
    if (!isEach && words.has({"total", "aggregate", "agg", "combined", "overall", "system", "output throughput"}))
        // Without a word for it, a total may count the prompt's tokens too.
        return Column{
            TotalSpeed, {}, isGeneration || words.has({"aggregate", "agg"}) ? Certainty::Plain : Certainty::Guessed};
    if (words.has({"e e", "end to end", "wall", "effective"}))
        return Column{Speed, {}, Certainty::Guessed};
    const bool hasNoUnit = !isPerSecond && !isNamedSpeed && test.replyTokens == 0;
    if (hasNoUnit)
        return Column{Speed, {}, Certainty::Guessed};
    return Column{Speed, {}, isGeneration ? Certainty::Explicit : Certainty::Plain, isEach};
}

std::optional<Column> timeColumn(const TextWords& words, std::string_view heading, Phase phase)
{
    const std::string unit(words.find({"ms", "us", "µs", "ns", "s", "sec", "secs", "seconds"}));
    const bool isPerToken = words.has({"tpot", "itl", "per token", "per tok", "per t", "pro token", "per output token",
                                       "inter token", "ms tok", "ms token", "token latency", "token time"});
    if (!sizeUnitIn(words).empty() ||
        (!isPerToken && unit.empty() && !words.has({"latency", "time", "zeit", "duration"})))
        return std::nullopt;
    if (isSideFigure(words, heading) || phase == Phase::Prompt || phase == Phase::Mixed)
        return Column();
    if (isPerToken)
        return Column{Time, unit.empty() && words.has({"tpot"}) ? "ms" : unit, Certainty::Explicit};
    if (phase == Phase::Generation)
        return Column{ReplyTime, unit.empty() && words.is({"eval duration"}) ? "ns" : unit};
    const bool mayBeOfOneToken = words.is({"ms", "latency", "latency ms", "time", "time ms", "zeit", "zeit ms"});
    return mayBeOfOneToken ? Column{Time, unit, Certainty::Guessed} : Column();
}

std::optional<Column> speculationColumn(const TextWords& words)
{
    if (words.has({"acceptance", "accept rate", "accepted rate", "accept pct"}))
        return words.has({"length", "len"}) ? Column() : Column{Acceptance};
    if (!words.has({"spec", "speculative", "speculation", "draft", "drafter", "drafted", "mtp", "eagle", "dflash"}))
        return std::nullopt;
    if (words.has({"max", "k", "depth", "num", "length", "len"}) || words.is({"draft tokens", "spec tokens"}))
        return Column{DraftTokens};
    return words.has({"min", "p", "ngl", "size", "gb", "accepted"}) ? Column() : Column{Drafter};
}

std::optional<Column> countColumn(const TextWords& words, Phase phase)
{
    const bool isOfContext = words.has({"context", "ctx", "kontext", "contexto"});
    if (words.has({"depth", "n past", "n kv", "cached tokens", "cache n", "kv tokens"}) ||
        (isOfContext && words.has({"used", "filled", "fill", "actual", "tokens", "prefilled"})))
        return Column{Depth};
    if (words.has({"n ctx", "num ctx", "max model len", "max seq len", "max tokens context"}) ||
        (isOfContext && words.has({"max", "window", "limit", "allocated", "alloc", "configured", "capacity"})))
        return Column{Allocated};
    if (isOfContext)
        return Column{Depth, {}, Certainty::Guessed};
    if (words.has({"ubatch", "ub", "micro batch"}))
        return Column{MicroBatch};
    if (words.is({"n batch"}))
        return Column();
    if (words.has({"sequences", "concurrency", "concurrent", "conc", "users", "parallel", "clients", "streams", "npl"}))
        return Column{Users};
    if (words.has({"batch", "bs"}))
        return Column{Users, {}, Certainty::Guessed};
    const bool isCount = words.has({"tokens", "token", "tok", "len", "length", "count", "n", "size"});
    if (words.is({"isl"}) || (isCount && phase == Phase::Prompt))
        return Column{PromptTokens};
    if (words.is({"osl", "tokens"}) || (isCount && phase == Phase::Generation && !words.has({"max"})))
        return Column{ReplyTokens};
    return std::nullopt;
}

std::optional<Column> settingColumn(const TextWords& words)
{
    if (words.has({"cpu moe", "ncmoe"}))
        return Column{CpuMoeLayers};
    if (words.has({"ngl", "gpu layers", "layers offloaded", "offloaded layers"}))
        return Column{GpuLayers};
    if (words.has({"threads"}))
        return Column{Threads};
    if (words.has({"fa", "flash"}))
        return Column{FlashAttention};
    if (words.is({"kv", "kv cache", "ctk", "type k"}) ||
        words.has({"kv type", "kv quant", "kv dtype", "cache type", "cache dtype", "cache quant"}))
        return Column{CacheType};
    if (words.is({"sm", "split", "split mode"}))
        return Column{Split};
    if (words.is({"gpus", "cards", "tp", "tp size"}) ||
        words.has({"gpu count", "num gpus", "n gpus", "device count", "tensor parallel"}))
        return Column{DeviceCount};
    if (words.has({"quant", "quantization", "quantisation", "quantisierung", "precision", "dtype"}))
        return Column{Quant};
    if (words.is({"backend", "backends"}))
        return Column{Backend};
    if (words.is({"runtime", "engine", "framework", "software", "server", "inference engine", "runner"}))
        return Column{Runtime};
    if (words.is({"setup", "set up", "config", "configuration", "settings", "flags", "options", "args", "variant",
                  "offload", "processor", "cpu per gpu", "gpu per cpu", "ot", "tensor split", "power limit",
                  "power limit w", "power mode"}))
        return Column{Setup};
    return std::nullopt;
}

std::optional<Column> sizeColumn(const TextWords& words)
{
    const auto unit = sizeUnitIn(words);
    if (words.has({"params", "parameters", "parameter", "param"}) || words.is({"size b", "model size b"}))
        return words.has({"active", "activated"}) ? Column() : Column{Params};
    const bool isNamedSize = words.has({"size", "weights", "weight", "größe", "dateigröße", "taille", "tamaño"});
    if (unit.empty() && !isNamedSize)
        return std::nullopt;
    if (words.has({"memory", "mem",   "vram", "ram",    "kv",   "cache",     "vocab", "hidden", "prompt", "gpu",
                   "cpu",    "rss",   "peak", "used",   "free", "max",       "host",  "swap",   "gtt",    "buffer",
                   "group",  "block", "page", "sample", "bw",   "bandwidth", "per s", "gb s",   "per sec"}))
        return Column();
    if (words.has({"read", "active"}))
        return Column{ReadSize, unit};
    const bool isClear = isNamedSize || words.has({"model", "file", "disk", "gguf"}) || words.is({unit});
    return Column{Size, unit, isClear ? Certainty::Plain : Certainty::Guessed};
}

Column nameColumn(const TextWords& words)
{
    if (words.has({"student", "students", "pupil", "participant", "tester", "schüler", "estudiante", "alumno"}) ||
        words.is({"user", "user name", "username", "team", "group", "owner", "who", "person"}))
        return {Student};
    if (words.is({"gpu",   "gpu name",    "gpu model",   "gpu info",    "gpu type", "graphics card",
                  "card",  "grafikkarte", "device",      "device name", "hardware", "hw",
                  "chip",  "soc",         "accelerator", "machine",     "system",   "computer",
                  "pc",    "laptop",      "mac",         "host",        "hostname", "platform",
                  "board", "rig",         "gerät",       "rechner",     "equipo",   "dispositivo"}))
        return {Device};
    if (words.is({"cpu", "cpu name", "cpu model", "cpu info"}))
        return {Device, {}, Certainty::Guessed};
    if (words.has({"model", "modell", "modelo", "modèle", "llm", "模型", "モデル"}))
        return {Label, {}, Certainty::Explicit};
    return words.has({"name", "run", "label", "file", "filename"}) ? Column{Label} : Column();
}

} // namespace

Column columnFor(std::string_view heading)
{
    if (heading.size() > longestHeading)
        return {};
    const TextWords words(heading);
    const auto phase = phaseOf(words);
    const auto speculation = speculationColumn(words);
    // "Acceptance rate" is no speed, though "MTP tokens/s" is one.
    const bool isRateOfDrafts = speculation && words.has({"acceptance", "accept", "accepted"});
    for (const auto& column : {isRateOfDrafts ? speculation : std::nullopt, speedColumn(words, heading, phase),
                               timeColumn(words, heading, phase), speculation, settingColumn(words),
                               sizeUnitIn(words).empty() ? countColumn(words, phase) : std::nullopt, sizeColumn(words)})
        if (column)
            return *column;
    return nameColumn(words);
}

bool isSpeedUnit(std::string_view text)
{
    return lowerCase(text).starts_with('t') && columnFor(text).meaning == Speed;
}

std::vector<std::string> unitsFor(Meaning meaning)
{
    switch (meaning) {
    case Size:
    case ReadSize:
        return {"GB", "GiB", "MB", "MiB", "bytes"};
    case Time:
        return {"ms", "s", "us", "ns"};
    case ReplyTime:
        return {"s", "ms", "us", "ns"};
    default:
        return {};
    }
}

Result<Column> parseAnswer(std::string_view text)
{
    const auto parts = split(text, ':');
    const auto named = [](const auto& names, std::string_view name) {
        return std::ranges::find(names, looseKey(name), looseKey);
    };
    const auto& names = namesOf<Meaning>;
    const auto name = named(names, parts[0]);
    if (name == names.end() || parts.size() > 2)
        return fail(
            {Fault::UnknownName, "column", std::string(text), nearestNames(text, {names.begin(), names.end()})});
    Column column{*fromName<Meaning>(*name), {}, Certainty::Answered, true};
    if (parts.size() == 2) {
        const auto units = unitsFor(column.meaning);
        const auto unit = named(units, parts[1]);
        if (unit == units.end())
            return fail({Fault::UnknownName, "column", std::string(text),
                         units.empty() ? std::vector{std::string(*name)} : units});
        column.unit = *unit;
    }
    return column;
}

std::string answerText(const Column& column)
{
    const auto units = unitsFor(column.meaning);
    const auto unit = std::ranges::find(units, lowerCase(column.unit), lowerCase);
    return std::string(nameOf(column.meaning)) + (unit == units.end() ? "" : ':' + *unit);
}

} // namespace tokenline
