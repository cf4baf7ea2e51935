#include "core/import/log_context.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/import/cells.h"

namespace tokenline {
namespace {

using enum Meaning;

constexpr std::size_t mostCards = 64;
constexpr std::size_t longestHeading = 120;

std::string_view before(std::string_view text, std::string_view marker)
{
    return trimmed(text.substr(0, text.find(marker)));
}

std::string_view unquoted(std::string_view word)
{
    const auto start = std::min(word.find_first_not_of("\"'"), word.size());
    return word.substr(start, word.find_last_not_of("\"'") + 1 - start);
}

/// The flags of llama.cpp, its fork ik_llama.cpp and mlx-lm.
Column optionFor(std::string_view flag)
{
    static const std::map<std::string_view, Column> options{{"-m", {Label}},
                                                            {"--model", {Label}},
                                                            {"-hf", {Label}},
                                                            {"-ngl", {GpuLayers}},
                                                            {"--gpu-layers", {GpuLayers}},
                                                            {"--n-gpu-layers", {GpuLayers}},
                                                            {"-ncmoe", {CpuMoeLayers}},
                                                            {"--n-cpu-moe", {CpuMoeLayers}},
                                                            {"-t", {Threads}},
                                                            {"--threads", {Threads}},
                                                            {"-ctk", {CacheType}},
                                                            {"--cache-type-k", {CacheType}},
                                                            {"-sm", {Split}},
                                                            {"--split-mode", {Split}},
                                                            {"-ub", {MicroBatch}},
                                                            {"--ubatch-size", {MicroBatch}},
                                                            {"-ot", {Setup, "ot"}},
                                                            {"--override-tensor", {Setup, "ot"}},
                                                            {"-ts", {Setup, "ts"}},
                                                            {"--tensor-split", {Setup, "ts"}},
                                                            {"-dev", {Setup, "dev"}},
                                                            {"--device", {Setup, "dev"}},
                                                            {"--draft-model", {Drafter}},
                                                            {"--num-draft-tokens", {DraftTokens}}};
    const auto found = options.find(flag);
    return found == options.end() ? Column() : found->second;
}

/// The number and the name in a line of a back end's list of its devices.
std::optional<std::pair<double, std::string_view>> cardIn(std::string_view line)
{
    if (const auto number = numberAfter(line, "Device ");
        number && (containsText(line, ", compute capability") || containsText(line, ", gfx")))
        return std::pair(*number, before(after(after(line, "Device "), ": "), ","));
    if (const auto number = numberAfter(line, "ggml_vulkan: "); number && containsText(line, " = "))
        return std::pair(*number, before(before(after(line, " = "), " |"), " ("));
    if (const auto name = trimmed(after(line, "GPU name:")); !name.empty() && containsText(line, "ggml_metal"))
        return std::pair(0.0, containsText(name, "(") ? before(after(name, "("), ")") : name);
    // The server's list: "- CUDA0 : NVIDIA GeForce RTX 4090 (24080 MiB, 23600 MiB free)".
    const auto id = before(after(line, "  - "), ":");
    if (line.ends_with("MiB free)") && !id.empty() && isDigit(id.back()))
        return std::pair(id.back() - '0', before(after(after(line, "  - "), ":"), " ("));
    return std::nullopt;
}

} // namespace

std::string_view after(std::string_view line, std::string_view marker)
{
    const auto start = line.find(marker);
    return start == std::string_view::npos ? std::string_view() : line.substr(start + marker.size());
}

std::optional<double> numberAfter(std::string_view line, std::string_view marker)
{
    const auto rest = trimmed(after(line, marker));
    std::string digits(rest.substr(0, rest.find_first_not_of("0123456789.,")));
    while (digits.ends_with(',') || digits.ends_with('.'))
        digits.pop_back();
    if (digits.empty())
        return std::nullopt;
    std::ranges::replace(digits, ',', '.');
    const auto number = parseQuantity(digits, Unit::Plain);
    return number ? std::optional(*number) : std::nullopt;
}

bool LogContext::read(std::string_view line)
{
    if (std::exchange(m_continuesCommand, false)) {
        readOptions(line);
        return true;
    }
    if (line.starts_with("```")) {
        m_isInCodeBlock = !m_isInCodeBlock;
        return true;
    }
    const bool isBold =
        line.starts_with("**") && (line.ends_with("**") || line.ends_with("**:")) && !containsText(line, "|");
    if (((line.starts_with('#') && containsText(line, "# ")) || isBold) && line.size() < longestHeading) {
        change([&](StatedSetup& stated) {
            stated.section = before(line.substr(std::min(line.find_first_not_of("#* "), line.size())), "**");
            if (m_isUsed)
                stated.settings.erase(Meaning::Device);
        });
        return readCommand(line) || !containsText(line, ",");
    }
    return readDevice(line) || readLoading(line) || readCommand(line);
}

ImportedRun LogContext::newRun(std::string_view runtime)
{
    markUsed();
    if ((*m_stated)[Meaning::Runtime] != runtime)
        change([&](StatedSetup& stated) { stated.settings[Meaning::Runtime] = runtime; });
    return {.label = m_label, .weightsBytes = m_weightsBytes, .params = m_params, .stated = m_stated};
}

void LogContext::change(const std::function<void(StatedSetup&)>& edit)
{
    auto stated = *m_stated;
    edit(stated);
    if (stated != *m_stated)
        m_stated = std::make_shared<const StatedSetup>(std::move(stated));
}

void LogContext::startModel(std::string_view path)
{
    m_label = path;
    m_weightsBytes = m_params = 0;
    isPastResults = m_isLoadingDrafter = false;
    change([](StatedSetup& stated) { stated.modelType.clear(); });
}

bool LogContext::readCommand(std::string_view line)
{
    const auto ollamaArguments = after(line, "ollama run ");
    const bool isOtherProgram = (containsText(line, " -m ") || containsText(line, " --model ") ||
                                 containsText(line, " -hf ") || line.ends_with('\\')) &&
                                (containsText(line, "llama-") || containsText(line, "mlx_lm"));
    if (ollamaArguments.empty() && !isOtherProgram)
        return false;
    change([](StatedSetup& stated) {
        std::erase_if(stated.settings, [](const auto& setting) { return setting.first != Meaning::Device; });
    });
    startModel({});
    readOptions(isOtherProgram ? line : std::string_view());
    for (const auto word : split(ollamaArguments, ' '))
        if (m_label.empty() && !word.starts_with('-'))
            m_label = word;
    return true;
}

void LogContext::readOptions(std::string_view line)
{
    m_continuesCommand = line.ends_with('\\');
    auto words = split(line, ' ');
    std::erase(words, "");
    for (std::size_t i = 1; i < words.size(); ++i) {
        const auto option = optionFor(words[i - 1]);
        const std::string value(unquoted(words[i]));
        if (option.meaning == Label)
            startModel(value);
        else if (option.meaning == Setup)
            change([&](StatedSetup& stated) { stated.append(Setup, option.unit + ' ' + value); });
        else if (option.meaning != Ignored)
            change([&](StatedSetup& stated) { stated.settings[option.meaning] = value; });
    }
}

bool LogContext::readDevice(std::string_view line)
{
    const auto card = cardIn(line);
    if (!card)
        return false;
    if (card->first == 0)
        m_cards.clear();
    if (m_cards.size() < mostCards)
        m_cards.emplace_back(card->second);
    m_isUsed = false;
    change([&](StatedSetup& stated) { stated.settings[Meaning::Device] = joined(m_cards, ", "); });
    return true;
}

bool LogContext::readLoading(std::string_view line)
{
    const auto state = [&](Meaning meaning, std::optional<double> number) {
        if (number)
            change([&](StatedSetup& stated) { stated.settings[meaning] = plainNumber(*number); });
    };
    const auto value = before(after(line, "= "), " (");
    const bool describesModel = containsText(line, "print_info: ") || containsText(line, "print_meta: ");
    if (containsText(line, "loading model '")) {
        startModel(before(after(line, "loading model '"), "'"));
    } else if (containsText(line, "loading draft model")) {
        m_isLoadingDrafter = true;
    } else if (containsText(line, " tensors from ")) {
        // A second model before any run is a drafter.
        m_isLoadingDrafter = m_weightsBytes > 0 && !m_isUsed;
        if (!m_isLoadingDrafter)
            startModel(before(after(line, " tensors from "), " (version"));
        m_isUsed = false;
    } else if (line.starts_with("model ") && line.ends_with(".gguf") && containsText(line, ": ")) {
        startModel(after(line, ": "));
    } else if (containsText(line, "n_kv_max = ")) {
        state(MicroBatch, numberAfter(line, "n_ubatch = "));
        state(FlashAttention, numberAfter(line, "flash_attn = "));
        state(GpuLayers, numberAfter(line, "n_gpu_layers = "));
        state(Threads, numberAfter(line, "n_threads = "));
    } else if (m_isLoadingDrafter) {
        return describesModel;
    } else if (containsText(line, " layers to GPU") && containsText(line, "offloaded ")) {
        const auto layers = numberAfter(line, "offloaded ");
        const bool isWhole = layers == numberAfter(after(line, "offloaded "), "/");
        change([&](StatedSetup& stated) {
            stated.settings[GpuLayers] = isWhole ? "all" : plainNumber(layers.value_or(0));
        });
    } else if (!describesModel) {
        return false;
    } else if (containsText(line, "file size") || containsText(line, "model size")) {
        const double bytes = parseQuantity(value, Unit::ByteCount).value_or(0);
        m_weightsBytes = bytes >= minModelBytes ? bytes : 0;
    } else if (containsText(line, "model params")) {
        m_params = parseQuantity(value, Unit::Billions).value_or(0) * billion;
    } else if (containsText(line, ": arch ") || containsText(line, "file type") || containsText(line, "model ftype")) {
        change([&](StatedSetup& stated) {
            stated.modelType = (containsText(line, ": arch ") ? std::string(value) + ' ' + stated.modelType
                                                              : stated.modelType + ' ' + std::string(value))
                                   .substr(0, longestHeading);
        });
    } else if (containsText(line, "n_expert ") && numberAfter(line, "=") > 1 &&
               m_stated->modelType.size() < longestHeading) {
        change([](StatedSetup& stated) { stated.modelType += " moe"; });
    }
    return true;
}

} // namespace tokenline
