#include "core/import/formats.h"

#include "core/base/numbers.h"
#include "core/base/text.h"

namespace tokenline {
namespace {

constexpr std::size_t longestTimingLine = 2000;

/// The number that follows `marker`, with either decimal mark, as programs print it: never grouped.
std::optional<double> numberAfter(std::string_view line, std::string_view marker)
{
    const auto start = line.find(marker);
    if (start == std::string_view::npos)
        return std::nullopt;
    const auto rest = trimmed(line.substr(start + marker.size()));
    std::string digits(rest.substr(0, rest.find_first_not_of("0123456789.,")));
    while (digits.ends_with(',') || digits.ends_with('.'))
        digits.pop_back();
    std::ranges::replace(digits, ',', '.');
    const auto number = parseQuantity(digits, Unit::Plain);
    return number ? std::optional(*number) : std::nullopt;
}

std::string_view after(std::string_view line, std::string_view marker)
{
    return line.substr(line.find(marker) + marker.size());
}

/// Timings come in blocks of lines, so what earlier lines said is kept until the one with the rate.
class LineReader {
public:
    explicit LineReader(Import& import) : m_import(import) {}

    void read(std::string_view text, std::size_t line)
    {
        m_line = line;
        noteModel(text);
        if (containsText(text, "eval time"))
            readLlamaCpp(text);
        else if (containsText(text, "eval count:") || containsText(text, "eval rate:"))
            readOllama(text);
        else if (containsText(text, "Generation:") || text.starts_with("Prompt:"))
            readSummary(text);
        else if (containsText(text, "batch_size=") || text.starts_with("Averages:"))
            readMlxBenchmark(text);
        else if (containsText(text, "draft acceptance") || containsText(text, "n_drafted"))
            dropSpeculativeRun();
    }

private:
    void noteModel(std::string_view text)
    {
        std::string_view name;
        if (containsText(text, "ollama run ")) {
            for (const auto word : split(after(text, "ollama run "), ' '))
                if (name.empty() && !word.starts_with('-'))
                    name = word;
        } else if (containsText(text, "loading model '")) {
            name = split(after(text, "loading model '"), '\'')[0];
        } else if (text.starts_with("model ") && text.ends_with(".gguf") && containsText(text, ": ")) {
            name = after(text, ": ");
        }
        if (!name.empty())
            m_label = name.ends_with(".gguf") ? name.substr(name.find_last_of("/\\") + 1) : name;
    }

    void finish(std::optional<double> tps, double generated, bool countsFirstToken, const char* runtime)
    {
        const auto before = m_import.runs.size();
        m_import.add({.label = m_label,
                      .tps = tps.value_or(0),
                      .context = std::exchange(m_prompt, {}),
                      .generated = generated,
                      .countsFirstToken = countsFirstToken,
                      .runtime = runtime},
                     m_line);
        m_lastRunLine = m_import.runs.size() > before ? m_line : 0;
    }

    void readLlamaCpp(std::string_view text)
    {
        const auto timing = after(text, "eval time");
        const auto milliseconds = numberAfter(timing, "=");
        const auto tokens = numberAfter(timing, "ms /");
        if (!milliseconds || !tokens)
            return;
        if (containsText(text, "prompt eval time")) {
            m_prompt = tokens;
            m_import.skip(SkipReason::PromptRate, m_line);
        } else if (*milliseconds == 0 || *tokens == 0) {
            m_import.skip(SkipReason::NoTiming, m_line);
        } else {
            // The server counts tokens; the other programs count runs of the model, which leave out the first.
            finish(*tokens / *milliseconds * 1000, *tokens, !containsText(timing, " runs"), "llama.cpp");
        }
    }

    void readOllama(std::string_view text)
    {
        const bool isPrompt = containsText(text, "prompt eval");
        if (containsText(text, "count:"))
            (isPrompt ? m_prompt : m_generated) = numberAfter(text, "count:");
        else if (isPrompt)
            m_import.skip(SkipReason::PromptRate, m_line);
        else
            finish(numberAfter(text, "rate:"), std::exchange(m_generated, {}).value_or(0), true, "Ollama");
    }

    /// llama-cli's "[ Prompt: x t/s | Generation: y t/s ]" and mlx-lm's two lines.
    void readSummary(std::string_view text)
    {
        const bool isMlx = containsText(text, "tokens-per-sec");
        if (!isMlx && !containsText(text, "t/s"))
            return;
        const bool hasCount = containsText(text, "tokens,");
        if (containsText(text, "Prompt:")) {
            m_prompt = hasCount ? numberAfter(text, "Prompt:") : std::nullopt;
            m_import.skip(SkipReason::PromptRate, m_line);
        }
        if (containsText(text, "Generation:"))
            finish(numberAfter(text, hasCount ? "tokens," : "Generation:"),
                   hasCount ? numberAfter(text, "Generation:").value_or(0) : 0, isMlx, isMlx ? "MLX" : "llama.cpp");
    }

    void readMlxBenchmark(std::string_view text)
    {
        if (containsText(text, "generation_tokens=")) {
            m_prompt = numberAfter(text, "prompt_tokens=");
            m_generated = numberAfter(text, "generation_tokens=");
            m_batch = numberAfter(text, "batch_size=").value_or(1);
        } else if (const auto tps = numberAfter(text, "generation_tps=")) {
            if (m_batch > 1)
                m_import.skip(SkipReason::BatchTotal, m_line);
            else
                finish(tps, m_generated.value_or(0), true, "MLX");
        }
    }

    /// The draft's statistics come a few lines after the timing that they explain.
    void dropSpeculativeRun()
    {
        if (m_lastRunLine == 0 || m_line > m_lastRunLine + 4)
            return;
        m_import.runs.pop_back();
        m_import.skip(SkipReason::Speculative, std::exchange(m_lastRunLine, 0));
    }

    Import& m_import;
    std::size_t m_line = 0;
    std::size_t m_lastRunLine = 0;
    std::string m_label;
    std::optional<double> m_prompt;
    std::optional<double> m_generated;
    double m_batch = 1;
};

} // namespace

void importTimingLines(std::string_view text, Import& import)
{
    LineReader reader(import);
    for (std::size_t number = 1; !text.empty(); ++number) {
        const auto line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        if (line.size() > 10 && line.size() < longestTimingLine)
            reader.read(trimmed(line), number);
    }
}

} // namespace tokenline
