#include "core/import/columns.h"

#include "core/base/text.h"

namespace tokenline {
namespace {

constexpr std::size_t longestHeading = 80;

/// A heading as lower-case words, with "/" as "per" and "tokensPerSecond" taken apart.
class Words {
public:
    explicit Words(std::string_view heading)
    {
        for (std::size_t i = 0; i < heading.size(); ++i) {
            const char c = heading[i];
            const bool startsWord = i > 1 && i + 1 < heading.size() && isLetter(c) && c < 'a' &&
                                    heading[i - 1] >= 'a' && heading[i - 2] >= 'a';
            if (c == '/')
                m_text += " per ";
            else if (isLetter(c) || static_cast<unsigned char>(c) > 127)
                m_text.append(startsWord ? " " : "") += c;
            else
                m_text += ' ';
        }
        m_text = lowerCase(m_text) + ' ';
        m_text.erase(std::unique(m_text.begin(), m_text.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
                     m_text.end());
    }

    /// The first of these words or phrases that it holds; empty if none.
    std::string find(std::initializer_list<std::string_view> phrases) const
    {
        for (const auto phrase : phrases)
            if (containsText(m_text, ' ' + std::string(phrase) + ' '))
                return std::string(phrase);
        return {};
    }
    bool has(std::initializer_list<std::string_view> phrases) const { return !find(phrases).empty(); }

private:
    std::string m_text = " ";
};

} // namespace

Column columnFor(std::string_view heading)
{
    if (heading.size() > longestHeading)
        return {};
    const Words words(heading);
    const auto sizeUnit = words.find({"gib", "mib", "kib", "tib", "gb", "mb", "kb", "tb", "go", "mo", "bytes"});
    const auto timeUnit = words.find({"ms", "us", "µs", "ns", "s", "sec", "seconds"});
    const bool isPerSecond = words.has({"per s", "per sec", "per second", "pro sekunde", "tps", "tok s", "toks", "t s",
                                        "tokens s", "tokens sec", "tok sec"});
    const bool isGeneration =
        words.has({"gen", "generation", "decode", "decoding", "eval", "tg", "output", "tpot", "itl"});

    if (words.has({"predicted", "expected", "ceiling", "peak", "error", "stddev", "std", "bandwidth", "gbps", "first",
                   "ttft", "load"}) ||
        (isPerSecond && !sizeUnit.empty()))
        return {};
    if (isPerSecond || words.has({"speed", "rate", "throughput", "geschwindigkeit", "velocidad", "vitesse"})) {
        if (words.has({"prompt", "prefill", "pp", "input"}))
            return {Meaning::PromptSpeed};
        return words.has({"total", "aggregate"}) ? Column() : Column{Meaning::Speed, {}, isGeneration};
    }
    // A bare "time (s)" is more likely that of a whole reply.
    const bool isPerToken =
        words.has({"tpot", "itl", "per token", "per tok", "per t", "pro token", "per output token"});
    if (isPerToken && sizeUnit.empty() && !words.has({"prompt", "prefill"}))
        return {Meaning::Time, timeUnit, true};
    if ((timeUnit == "ms" || words.has({"latency", "time", "zeit"})) &&
        !words.has({"total", "prompt", "prefill", "test", "date", "s", "sec", "seconds", "duration"}))
        return {Meaning::Time, timeUnit, isGeneration};
    if (words.has({"batch", "sequences", "concurrency", "users", "parallel"}))
        return {Meaning::Batch};
    if (words.has({"context", "ctx", "depth"}))
        return {Meaning::Context};
    if (words.has({"memory", "vram", "ram", "kv", "cache", "params", "parameters", "vocab", "hidden", "prompt"}))
        return {};
    if (!sizeUnit.empty() || words.has({"size", "weights", "größe", "dateigröße", "taille", "tamaño"}))
        return {Meaning::Size, sizeUnit, words.has({"read", "active"})};
    if (words.has({"setup", "set up"}))
        return {Meaning::Setup};
    return words.has({"model", "name", "run", "label", "file", "modell", "modelo"}) ? Column{Meaning::Label} : Column();
}

} // namespace tokenline
