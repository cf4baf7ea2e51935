#include "core/import/timing_lines.h"

#include "core/base/text.h"
#include "core/import/cells.h"
#include "core/import/words.h"

namespace tokenline {
namespace {

// Copied from LM Studio's window, each figure and each dot between them may be a paragraph of its own.
constexpr std::size_t lmStudioLines = 20;

bool isAverage(std::string_view text)
{
    return TextWords(text).has(
        {"average", "avg", "mean", "median", "min", "max", "minimum", "maximum", "best", "worst"});
}

/// The number that ends just before `marker`.
std::optional<double> numberBefore(std::string_view text, std::string_view marker)
{
    const auto end = text.find(marker);
    if (end == std::string_view::npos)
        return std::nullopt;
    text = text.substr(0, end);
    return numberAfter(text.substr(text.find_last_not_of("0123456789.,") + 1), {});
}

} // namespace

bool TimingLines::read(std::string_view text, std::size_t line)
{
    m_line = line;
    if (m_lmStudio && line > m_lmStudioLine + lmStudioLines)
        finishLmStudio();
    // vLLM's server logs the mean of the last ten seconds, idle time and all.
    if (containsText(text, "Avg generation throughput")) {
        m_scan.import.skip(SkipReason::SummaryRow, line);
        return true;
    }
    return readServing(text) || readOllama(text) || readSummary(text) || readMlxBenchmark(text) || readLmStudio(text);
}

void TimingLines::finish()
{
    finishLmStudio();
    finishServing();
}

ImportedRun TimingLines::replyAt(std::optional<double> tps, std::string_view runtime)
{
    if (!m_scan.context.isInCodeBlock())
        m_scan.lastReplyEnd = m_line;
    auto run = m_scan.context.newRun(runtime);
    run.tps = tps.value_or(0);
    run.generated = m_generated;
    run.countsFirstToken = true;
    if (m_prompt.tokens > 0)
        run.context = m_prompt.tokens;
    return run;
}

bool TimingLines::readOllama(std::string_view original)
{
    if (!containsText(original, "val "))
        return false;
    const auto text = lowerCase(original);
    const auto count = numberAfter(text, "eval count:");
    const auto rate = numberAfter(text, "eval rate:");
    if (!count && !containsText(text, "eval rate:"))
        return false;
    const auto lead = std::string_view(text).substr(0, text.find(count ? "eval count:" : "eval rate:"));
    const bool isPrompt = containsText(lead, "prompt");
    if (isAverage(lead)) {
        m_scan.import.skip(SkipReason::SummaryRow, m_line);
    } else if (count) {
        (isPrompt ? m_prompt.tokens : m_generated) = *count;
    } else if (isPrompt) {
        m_prompt.tps = rate.value_or(0);
    } else {
        const auto run = replyAt(rate, "Ollama");
        if (m_prompt.tps > 0)
            addOllamaPrompt(m_scan.import, run, m_prompt.tokens, m_prompt.tps, m_line);
        m_scan.import.add(run, m_line);
        m_prompt = {};
        m_generated = 0;
    }
    return true;
}

/// llama-cli's "[ Prompt: x t/s | Generation: y t/s ]" and mlx-lm's two lines.
bool TimingLines::readSummary(std::string_view text)
{
    const auto start = std::min(text.find("Prompt:"), text.find("Generation:"));
    const bool isMlx = start != std::string_view::npos && containsText(text, "tokens-per-sec");
    if (start == std::string_view::npos || (!isMlx && !containsText(text, "t/s")))
        return false;
    if (isAverage(text.substr(0, start))) {
        m_scan.import.skip(SkipReason::SummaryRow, m_line);
        return true;
    }
    const bool hasCount = containsText(text, "tokens,");
    const auto countAfter = [&](std::string_view name) { return hasCount ? numberAfter(text, name).value_or(0) : 0; };
    const auto rateAfter = [&](std::string_view name) {
        return hasCount ? numberAfter(after(text, name), "tokens,") : numberAfter(text, name);
    };
    if (containsText(text, "Prompt:"))
        m_prompt = {countAfter("Prompt:"), rateAfter("Prompt:").value_or(0)};
    if (containsText(text, "Generation:")) {
        auto run = replyAt(rateAfter("Generation:"), isMlx ? "MLX" : "llama.cpp");
        run.generated = countAfter("Generation:");
        addPrompt(m_scan.import, run, m_prompt.tokens, m_prompt.tps, m_line);
        m_scan.import.add(std::move(run), m_line);
        m_prompt = {};
    }
    return true;
}

/// Its trials are repetitions of the one run that its averages give.
bool TimingLines::readMlxBenchmark(std::string_view text)
{
    if (containsText(text, "generation_tokens=")) {
        m_prompt.tokens = numberAfter(text, "prompt_tokens=").value_or(0);
        m_generated = numberAfter(text, "generation_tokens=").value_or(0);
        m_batch = numberAfter(text, "batch_size=").value_or(1);
        return true;
    }
    const auto tps = numberAfter(text, "generation_tps=");
    if (tps && text.starts_with("Averages:")) {
        const auto printsNoReply = m_scan.lastReplyEnd;
        auto run = replyAt(tps, "MLX");
        m_scan.lastReplyEnd = printsNoReply;
        run.sequences = m_batch;
        addPrompt(m_scan.import, run, m_prompt.tokens, numberAfter(text, "prompt_tps=").value_or(0), m_line);
        m_scan.import.add(std::move(run), m_line);
    }
    return tps.has_value();
}

/// "37.50 tok/sec • 300 tokens • 0.25s to first token", and the block that `lms chat --stats` prints.
bool TimingLines::readLmStudio(std::string_view text)
{
    const auto inWindow = numberBefore(text, " tok/sec");
    const auto inTerminal = numberAfter(text, "Tokens/Second:");
    const bool starts = inTerminal || (inWindow && (text.ends_with(" tok/sec") || containsText(text, " tokens")) &&
                                       text.find_first_of("|;\t") == std::string_view::npos);
    if (starts) {
        finishLmStudio();
        m_lmStudio = m_scan.context.newRun("LM Studio");
        m_lmStudio->tps = inTerminal ? *inTerminal : *inWindow;
        m_lmStudioLine = m_line;
    }
    if (!m_lmStudio)
        return false;
    auto& run = *m_lmStudio;
    const bool namesFirstToken = containsText(lowerCase(text), "first token");
    m_isSurelyLmStudio = m_isSurelyLmStudio || namesFirstToken || containsText(text, "Stop reason");
    if (run.generated == 0)
        run.generated = numberBefore(text, " tokens").value_or(numberAfter(text, "Predicted Tokens:").value_or(0));
    if (const auto prompt = numberAfter(text, "Prompt Tokens:"))
        run.context = prompt;
    if (containsText(text, "draft token")) {
        run.kind = RunKind::Speculative;
        const auto counts = after(text, "Accepted ");
        if (const auto accepted = numberAfter(counts, {}), drafted = numberAfter(counts, "/"); accepted && drafted > 0)
            run.acceptance = *accepted / *drafted;
        else if (const auto percent = numberBefore(text, "%"))
            run.acceptance = *percent / 100;
    }
    return starts ? m_isSurelyLmStudio : namesFirstToken;
}

void TimingLines::finishLmStudio()
{
    if (m_lmStudio && m_isSurelyLmStudio) {
        if (!m_scan.context.isInCodeBlock())
            m_scan.lastReplyEnd = std::max(m_scan.lastReplyEnd, m_lmStudioLine);
        m_scan.import.add(std::move(*m_lmStudio), m_lmStudioLine);
    }
    m_lmStudio.reset();
    m_isSurelyLmStudio = false;
}

bool TimingLines::readServing(std::string_view text)
{
    using Figure = double ServingResult::*;
    static constexpr auto figures = std::to_array<std::pair<std::string_view, Figure>>(
        {{"Successful requests:", &ServingResult::requests},
         {"request concurrency:", &ServingResult::mostUsers},
         {"Total input tokens:", &ServingResult::inputTokens},
         {"Total generated tokens:", &ServingResult::outputTokens},
         {"Output token throughput (tok/s):", &ServingResult::outputTps},
         {"Mean TTFT (ms):", &ServingResult::ttftMs},
         {"Mean TPOT (ms):", &ServingResult::tpotMs},
         {"Mean ITL (ms):", &ServingResult::itlMs},
         {"Acceptance rate (%):", &ServingResult::acceptancePercent},
         {"Acceptance length:", &ServingResult::acceptanceLength},
         {"Accept length:", &ServingResult::acceptanceLength}});
    // Older versions give the limit only before the run, and people often paste the block without its title.
    const bool isLimit = containsText(text, "request concurrency:");
    const bool isCount = containsText(text, "Successful requests:");
    if (m_serving && ((isCount && m_serving->requests > 0) || (isLimit && m_serving->outputTokens > 0)))
        finishServing();
    if (!m_serving && (isLimit || isCount)) {
        m_serving.emplace();
        m_servingLine = m_line;
    }
    if (text.starts_with("Backend:") && containsText(text, "sglang"))
        m_isSglang = true;
    if (!m_serving)
        return false;
    if (text.ends_with("=====") && m_serving->requests > 0) {
        finishServing();
        return true;
    }
    for (const auto& [name, figure] : figures)
        if (const auto number = numberAfter(text, name))
            (*m_serving).*figure = *number;
    return m_serving->requests > 0 && containsText(text, ":  ");
}

void TimingLines::finishServing()
{
    if (m_serving)
        addServingResult(m_scan.import, *m_serving, m_scan.context.newRun(m_isSglang ? "SGLang" : "vLLM"),
                         m_servingLine);
    m_serving.reset();
}

} // namespace tokenline
