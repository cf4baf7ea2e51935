#include "core/import/replies.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/import/cells.h"

#include <cmath>

namespace tokenline {
namespace {

using enum Meaning;

constexpr double nanosecond = 1e-9;
// Rounding apart, one stream cannot give more tokens than its time per token allows.
constexpr double oneStream = 1.05;
// A server sends a piece for each step, so pieces this much rarer than tokens mean several tokens a step.
constexpr double tokensInSpeculativeStep = 1.2;

/// How many requests were generating at once.
double usersOf(const ServingResult& result, double tpotMs)
{
    const double limit = result.mostUsers > 0 ? std::min(result.mostUsers, result.requests) : result.requests;
    const double mean = result.outputTps * tpotMs * millisecond.value;
    // A slow rate of requests leaves a limit unreached.
    if (limit == 1 || (result.mostUsers > 0 && mean > limit / 2))
        return limit;
    const bool isOneStream = result.mostUsers == 0 && mean > 0 && mean <= oneStream;
    return isOneStream ? 1 : std::max(2.0, std::round(mean));
}

} // namespace

void addPrompt(Import& import, ImportedRun reply, double tokens, double tps, std::size_t line)
{
    if (tokens == 0 && tps == 0)
        return;
    reply.kind = RunKind::Prompt;
    reply.tps = tps;
    reply.promptTokens = tokens;
    if (reply.context)
        reply.context = std::max(0.0, *reply.context - tokens);
    import.add(std::move(reply), line);
}

void addOllamaPrompt(Import& import, const ImportedRun& reply, double tokens, double tps, std::size_t line)
{
    constexpr double fewestSteps = 2;
    if (tokens > 0 && (tokens / tps < fewestSteps / reply.tps || !std::isfinite(reply.tps)))
        import.skip(SkipReason::ShortPrompt, line);
    else
        addPrompt(import, reply, tokens, tps, line);
}

void addServingResult(Import& import, const ServingResult& result, ImportedRun run, std::size_t line)
{
    const double tpotMs = result.tpotMs > 0 ? result.tpotMs : result.itlMs;
    if (result.requests == 0 || tpotMs == 0)
        return import.skip(SkipReason::NoTiming, line);
    run.sequences = usersOf(result, tpotMs);
    // The throughput that it reports also counts the time spent on prompts.
    run.tps = run.sequences / (tpotMs * millisecond.value);
    run.generated = std::round(result.outputTokens / result.requests);
    if (result.inputTokens > 0)
        run.context = std::round(result.inputTokens / result.requests);
    if (run.sequences == 1 && run.context && result.ttftMs > 0)
        addPrompt(import, run, *run.context, *run.context / (result.ttftMs * millisecond.value), line);
    if (result.acceptancePercent > 0)
        run.acceptance = result.acceptancePercent / 100;
    if (result.acceptanceLength > 1 || result.itlMs > tpotMs * tokensInSpeculativeStep)
        run.kind = RunKind::Speculative;
    import.add(std::move(run), line);
}

bool ReplyReader::mayBeIn(std::string_view text)
{
    return std::ranges::any_of(nameList("\"avg_ts\"", "\"eval_duration\"", "\"predicted_ms\"", "\"tg_throughput\"",
                                        "\"mean_tpot_ms\"", "\"speed_tg\"", "\"build_commit\"", "\"tokensPerSecond\""),
                               [&](std::string_view name) { return containsText(text, name); });
}

bool ReplyReader::read(const JsonRecord& record, const ImportedRun& start, std::size_t line)
{
    m_line = line;
    auto run = start;
    if (const auto model = record.text({"model", "model_id", "model_instance_id", "identifier"}); !model.empty())
        run.label = model;

    if (record.has("timings.predicted_ms")) {
        // With timings on every token, only the last piece of a stream covers the whole reply.
        const bool isMidStream = record.text({"stop"}) == "false" || (record.has("choices.finish_reason") &&
                                                                      record.text({"choices.finish_reason"}).empty());
        if (!isMidStream)
            readLlamaServer(record, "timings.", run);
    } else if (record.has("predicted_ms")) {
        readLlamaServer(record, {}, run);
    } else if ((record.text({"done"}) == "true" && record.has("model")) ||
               (record.has("eval_count") && record.has("eval_duration"))) {
        readOllama(record, run);
    } else if (record.has("stats.tokens_per_second") || record.has("stats.tokensPerSecond")) {
        readLmStudio(record, run);
    } else if (record.has("tg_throughput.mean") || record.has("pp_throughput.mean")) {
        readBenchy(record, run);
    } else if (record.has("completed") && (record.has("mean_tpot_ms") || record.has("mean_itl_ms"))) {
        readServing(record, run);
    } else if (!record.text({"error", "error.message"}).empty()) {
        m_import.skip(SkipReason::ErrorReply, line);
    } else {
        return false;
    }
    return true;
}

void ReplyReader::state(ImportedRun& run, std::initializer_list<std::pair<Meaning, std::string_view>> settings)
{
    auto stated = *run.stated;
    for (const auto& [meaning, text] : settings)
        if (!text.empty())
            stated.settings[meaning] = text;
    auto& known = m_setups[stated];
    if (!known)
        known = std::make_shared<const StatedSetup>(std::move(stated));
    run.stated = known;
}

void ReplyReader::readLlamaServer(const JsonRecord& record, const std::string& prefix, ImportedRun run)
{
    const auto number = [&](const char* name) { return record.number({prefix + name}); };
    state(run, {{Meaning::Runtime, "llama.cpp"}});
    // Older servers give the prompt's whole length only beside the timings.
    run.context =
        std::max(number("cache_n") + number("prompt_n"), record.number({"tokens_evaluated", "usage.prompt_tokens"}));
    if (number("prompt_n") > 0)
        addPrompt(m_import, run, number("prompt_n"), number("prompt_n") / (number("prompt_ms") * millisecond.value),
                  m_line);
    run.generated = number("predicted_n");
    if (run.generated == 0)
        return m_import.skip(SkipReason::NoTiming, m_line);
    run.tps = run.generated / (number("predicted_ms") * millisecond.value);
    run.countsFirstToken = true;
    if (number("draft_n") > 0)
        run.acceptance = number("draft_n_accepted") / number("draft_n");
    m_import.add(std::move(run), m_line);
}

void ReplyReader::readOllama(const JsonRecord& record, ImportedRun run)
{
    state(run, {{Meaning::Runtime, "Ollama"}});
    run.generated = record.number({"eval_count"});
    if (run.generated == 0)
        return m_import.skip(SkipReason::NoTiming, m_line);
    run.tps = run.generated / (record.number({"eval_duration"}) * nanosecond);
    run.countsFirstToken = true;
    const double prompt = record.number({"prompt_eval_count"});
    run.context = prompt;
    if (const double duration = record.number({"prompt_eval_duration"}); duration > 0)
        addOllamaPrompt(m_import, run, prompt, prompt / (duration * nanosecond), m_line);
    m_import.add(std::move(run), m_line);
}

/// Its REST replies, and what its libraries and saved chats hold. A first token may come from its cache, so that time
/// gives no prompt speed.
void ReplyReader::readLmStudio(const JsonRecord& record, ImportedRun run)
{
    const auto engine = record.text({"runtime.name"});
    state(run, {{Meaning::Runtime, containsText(engine, "mlx")         ? "LM Studio, MLX"
                                   : containsText(engine, "llama.cpp") ? "LM Studio, llama.cpp"
                                                                       : "LM Studio"},
                {Quant, record.text({"model_info.quant"})},
                {Allocated, record.text({"model_info.context_length"})},
                {Drafter, record.text({"stats.draft_model", "stats.usedDraftModelKey"})}});
    run.tps = record.number({"stats.tokens_per_second", "stats.tokensPerSecond"});
    run.generated =
        record.number({"usage.completion_tokens", "stats.total_output_tokens", "stats.predictedTokensCount"});
    if (const double prompt = record.number({"usage.prompt_tokens", "stats.input_tokens", "stats.promptTokensCount"});
        prompt > 0)
        run.context = prompt;
    if (const double drafted = record.number({"stats.total_draft_tokens_count", "stats.totalDraftTokensCount"});
        drafted > 0)
        run.acceptance =
            record.number({"stats.accepted_draft_tokens_count", "stats.acceptedDraftTokensCount"}) / drafted;
    m_import.add(std::move(run), m_line);
}

void ReplyReader::readBenchy(const JsonRecord& record, ImportedRun run)
{
    const double depth = record.number({"context_size"});
    const bool readsContext = record.text({"is_context_prefill_phase"}) == "true";
    const double prompt = readsContext ? depth : record.number({"prompt_size"});
    run.sequences = std::max(1.0, record.number({"concurrency"}));
    run.context = readsContext ? depth : depth + prompt;
    if (record.has("pp_throughput.mean"))
        addPrompt(m_import, run, prompt, record.number({"pp_throughput.mean"}), m_line);
    // As its own table gives it.
    run.context = depth;
    run.generated = record.number({"response_size"});
    run.tps = record.number({"tg_throughput.mean"});
    if (record.has("tg_throughput.mean"))
        m_import.add(std::move(run), m_line);
}

void ReplyReader::readServing(const JsonRecord& record, ImportedRun run)
{
    const auto backend = record.text({"backend"});
    state(run, {{Meaning::Runtime, backend.starts_with("sglang") ? "SGLang" : "vLLM"}});
    addServingResult(m_import,
                     {.requests = record.number({"completed"}),
                      .mostUsers = record.number({"max_concurrency"}),
                      .inputTokens = record.number({"total_input_tokens"}),
                      .outputTokens = record.number({"total_output_tokens"}),
                      .outputTps = record.number({"output_throughput"}),
                      .ttftMs = record.number({"mean_ttft_ms"}),
                      .tpotMs = record.number({"mean_tpot_ms"}),
                      .itlMs = record.number({"mean_itl_ms"}),
                      .acceptancePercent = record.number({"spec_decode_acceptance_rate"}),
                      .acceptanceLength = record.number({"spec_decode_acceptance_length", "accept_length"})},
                     std::move(run), m_line);
}

} // namespace tokenline
