#include "core/import/test_names.h"

#include "core/base/names.h"
#include "core/base/numbers.h"
#include "core/base/text.h"

namespace tokenline {
namespace {

constexpr std::size_t longestTestName = 80;
constexpr std::size_t longestName = 300;
// "Prompt 3" is the third of someone's prompts.
constexpr double fewestPromptTokens = 16;

/// A count with the word before it, and whether an "@" came earlier: "tg32@pp1024" has two.
struct NamedCount {
    std::string word;
    double count = 0;
    bool followsAt = false;
};

std::vector<NamedCount> countsIn(std::string_view original)
{
    const auto text = lowerCase(original.substr(0, longestTestName)) + "  ";
    std::vector<NamedCount> counts;
    NamedCount next;
    for (std::size_t at = 0; at < text.size();) {
        const auto start = at++;
        if (isLetter(text[start])) {
            at = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz", start);
            next.word = text.substr(start, at - start);
            next.followsAt = next.followsAt || next.word == "at";
        } else if (isDigit(text[start])) {
            at = text.find_first_not_of("0123456789", start);
            if (text[at] == 'k' && !isLetter(text[at + 1]))
                ++at;
            next.count = parseQuantity(text.substr(start, at - start), Unit::Tokens).value_or(0);
            // "8B" is a size, and "3.1" a version.
            if (!isLetter(text[at]) && text[at] != '.')
                counts.push_back(next);
            next.word.clear();
        } else if (text[start] == '@') {
            next = {.followsAt = true};
        }
    }
    return counts;
}

/// ggml's names: "q4_k_m", "iq2_xxs", or llama-bench's "q4_k - medium".
std::string ggmlQuantAtStart(std::string_view text)
{
    constexpr std::size_t longestPart = 3;
    const std::size_t digit = text.starts_with("iq") || text.starts_with("tq") ? 2 : 1;
    if (text.size() <= digit || text[digit - 1] != 'q' || !isDigit(text[digit]))
        return {};
    const auto word = text.substr(0, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_"));
    std::vector<std::string> parts;
    for (const auto part : split(word, '_')) {
        if (part.size() > longestPart || (parts.size() > 1 && parts[1] != "k"))
            break;
        parts.emplace_back(part);
    }
    const auto rest = text.substr(word.size());
    for (const auto size : nameList(" - small", " - medium", " - large"))
        if (rest.starts_with(size) && !word.starts_with("q2"))
            parts.emplace_back(1, size[3]);
    return rest.starts_with(" mix") && !parts.empty() ? parts[0] + "_m" : joined(parts, "_");
}

std::string quantAtStart(std::string_view text)
{
    static constexpr auto plainNames =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"f16", "f16"},
                                                                      {"fp16", "f16"},
                                                                      {"float16", "f16"},
                                                                      {"bf16", "bf16"},
                                                                      {"bfloat16", "bf16"},
                                                                      {"f32", "f32"},
                                                                      {"fp32", "f32"},
                                                                      {"fp8", "fp8"},
                                                                      {"mxfp4", "mxfp4"},
                                                                      {"nvfp4", "nvfp4"},
                                                                      {"awq", "awq-4bit"},
                                                                      {"gptq-int4", "gptq-4bit"},
                                                                      {"gptq-int8", "gptq-8bit"}});
    if (isDigit(text[0]))
        return text.substr(1).starts_with("bit") || text.substr(1).starts_with("-bit") ? text[0] + std::string("bit")
                                                                                       : "";
    for (const auto& [spelling, name] : plainNames)
        if (text[0] == spelling[0] && text.starts_with(spelling))
            return std::string(name);
    return ggmlQuantAtStart(text);
}

} // namespace

Phase phaseOf(const TextWords& words)
{
    const bool isPrompt = words.has({"prompt", "prefill", "pp", "input", "encode", "ingest", "ingestion"});
    // Ollama calls both phases "eval".
    const bool isGeneration =
        words.has({"gen", "generation", "generate", "generated", "generating", "decode", "decoding", "tg", "output",
                   "completion", "response", "reply", "predict", "predicted", "tpot", "itl"}) ||
        (!isPrompt && words.has({"eval"}));
    if (isPrompt)
        return isGeneration ? Phase::Mixed : Phase::Prompt;
    return isGeneration ? Phase::Generation : Phase::Unstated;
}

TestName parseTestName(std::string_view text)
{
    // In "tg32@pp1024" and "decode @ 4k prompt", what follows the sign is the depth.
    TestName test{.phase = phaseOf(TextWords(text.substr(0, std::min(text.find('@'), longestTestName))))};
    for (const auto& [word, count, followsAt] : countsIn(text)) {
        const auto phase = phaseOf(TextWords(word));
        if (contains(nameList("c", "concurrency", "users", "np"), word))
            test.users = count;
        else if (contains(nameList("d", "depth", "ctx", "context"), word) ||
                 (followsAt && (word.empty() || word == "at" || phase == Phase::Prompt)))
            test.depth = test.depth.value_or(0) + count;
        else if (phase == Phase::Prompt || (word == "processing" && test.phase == Phase::Prompt))
            test.promptTokens = count;
        else if (phase == Phase::Generation)
            test.replyTokens = count;
    }
    return test;
}

TestName testInCell(std::string_view text)
{
    auto test = parseTestName(text);
    const TextWords words(text.substr(0, std::min(text.find_first_of("@("), longestTestName)));
    // llama-benchy's name for reading the context itself.
    if (words.is({"ctx pp"}))
        test.promptTokens = std::exchange(test.depth, 0).value_or(0);
    const bool hasCount = test.promptTokens >= fewestPromptTokens || test.replyTokens > 0;
    const bool isNamed = words.has({"prefill", "decode", "prompt processing", "prompt eval", "token generation"}) ||
                         words.is({"pp", "tg", "ctx tg", "decoding", "gen", "generate", "generation", "eval", "output",
                                   "text generation", "eval rate", "generation speed", "prompt speed"}) ||
                         (words.is({"prompt", "input"}) && test.promptTokens == 0);
    if (!hasCount && !isNamed)
        test.phase = Phase::Unstated;
    return test;
}

std::string quantIn(std::string_view original)
{
    const auto text = lowerCase(original.substr(0, longestName));
    const auto isWordCharacter = [](char c) { return isLetter(c) || isDigit(c); };
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (at > 0 && isWordCharacter(text[at - 1]))
            continue;
        if (auto quant = quantAtStart(std::string_view(text).substr(at)); !quant.empty()) {
            if (std::string_view(text).substr(0, at).ends_with("ud-"))
                quant.insert(0, "ud-");
            std::ranges::transform(quant, quant.begin(), [](char c) { return isLetter(c) ? c - 'a' + 'A' : c; });
            return quant;
        }
    }
    return {};
}

bool deniesSpeculation(std::string_view text)
{
    return TextWords(text).has(
               {"no", "non", "off", "without", "w per o", "disabled", "baseline", "none", "plain", "vanilla"}) ||
           mentionsAny(text, {"mtp=0"});
}

std::string_view drafterIn(std::string_view text)
{
    if (deniesSpeculation(text))
        return {};
    const TextWords words(text);
    if (const auto method = words.find({"mtp", "eagle", "dflash", "ngram"}); !method.empty())
        return method;
    return words.has({"draft", "drafted", "drafter", "speculative", "spec dec", "spec decode", "specdec"}) ? "draft"
                                                                                                           : "";
}

bool meansOff(std::string_view text)
{
    const auto key = looseKey(text);
    return key.find_first_not_of('0') == std::string::npos ||
           contains(nameList("none", "off", "no", "n", "false", "falsch", "null", "na", "nan", "disabled", "baseline",
                             "base", "plain", "ar", "nomtp", "nospec", "nodraft"),
                    key);
}

} // namespace tokenline
