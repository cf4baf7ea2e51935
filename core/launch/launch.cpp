#include "core/launch/launch.h"

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/launch/draft_flags.h"
#include "core/placement/team.h"
#include "core/sizes/usable_memory.h"

#include <cmath>

namespace tokenline {
namespace {

// A context of 0 would ask for the model's whole limit.
constexpr double shortestContext = 512;
constexpr double llamaCppBatch = 2048;

void add(Words& words, std::initializer_list<std::string> more)
{
    words.insert(words.end(), more);
}

class Launcher {
public:
    Launcher(const Scenario& scenario, const Placement& placement)
        : m_setUp(scenario.setUp), m_job(scenario.job), m_placement(placement), m_rig(*m_setUp.rig),
          m_settings(m_setUp.settings), m_team(m_setUp, placement.isOnOneCard),
          m_model(m_setUp.modelPreset ? *m_setUp.modelPreset : nameless), m_quantisation(m_setUp.quantisation->name)
    {
    }

    Launch launch()
    {
        const bool isWindows = m_rig.system() == System::Windows;
        m_launch.shell = isWindows && m_rig.rules().runsOnWindows ? Shell::PowerShell : Shell::Posix;
        hintIf(isWindows && !m_rig.rules().runsOnWindows, LaunchHint::UseWsl);
        hintIf(!m_rig.hasCards() && m_team.count() > 1, LaunchHint::JoinMachines);
        if (m_placement.limit == Limit::FitsAsRaised && isMacOs(m_rig.system())) {
            const Bytes limit = std::min(*m_rig.typedUsable, m_rig.banks[0].memory);
            m_launch.steps.push_back("sudo sysctl iogpu.wired_limit_mb=" + plainNumber(std::floor(limit / mebibyte)));
        }
        m_draftWords = draftWords(m_setUp, m_launch.hints);
        auto words = startingWords();
        if (m_rig.runtime != Runtime::Ollama)
            words.insert(words.end(), m_draftWords.begin(), m_draftWords.end());
        if (m_settings.skipsThinking && m_rig.runtime == Runtime::LlamaCpp)
            add(words, {"--reasoning", "off"});
        else if (m_settings.skipsThinking && m_rig.runtime == Runtime::Ollama)
            add(words, {"--think=false"});
        else
            hintIf(m_settings.skipsThinking, LaunchHint::TurnThinkingOff);
        run(words);
        return m_launch;
    }

private:
    static inline const Model nameless;

    Words startingWords()
    {
        switch (m_rig.runtime) {
        case Runtime::LlamaCpp:
            return llamaCpp();
        case Runtime::Ollama:
            return ollama();
        case Runtime::Mlx:
            return mlx();
        case Runtime::Vllm:
            return vllm();
        case Runtime::Sglang:
            return sglang();
        }
        return {};
    }

    void run(const Words& words) { m_launch.steps.push_back(commandOf(words, m_launch.shell)); }
    void hintIf(bool applies, LaunchHint hint)
    {
        if (applies)
            m_launch.hints.push_back(hint);
    }
    std::string placeholder(std::string_view ending = {})
    {
        m_launch.hints.push_back(LaunchHint::NameTheModel);
        return "MODEL-" + m_quantisation + std::string(ending);
    }

    double context() const { return std::max(m_job.context, shortestContext); }
    double sequences() const { return sequencesOf(m_setUp, m_job); }
    /// The model's own file is in this quantisation, and in a container that the runtime opens.
    bool hasFile() const
    {
        const bool isOllamaBlob = containsText(m_model.file, "sha256-");
        const bool isGguf = lowerCase(m_model.file).ends_with(".gguf") || isOllamaBlob;
        const bool opensIt = isGguf ? loads(m_rig.runtime, FileFormat::Gguf) : !m_rig.rules().usesGgml;
        return isName(m_model.file) && m_model.fileQuant == m_quantisation && opensIt;
    }
    bool hasGgufRepository() const { return isName(m_model.traits.ggufRepository); }
    std::string ggufName() const { return m_model.traits.ggufRepository + ':' + m_quantisation; }
    bool dropsVision() const { return m_model.traits.vision && !m_settings.vision; }
    /// The repository holds the model in this very quantisation.
    bool isPublishedAsIs() const
    {
        const bool isOriginal =
            m_quantisation == "BF16" || m_quantisation == "F16" || m_quantisation == m_model.shape.experts.fixedType;
        return isName(m_model.repository) &&
               (m_model.fileQuant.empty() ? isOriginal : m_model.fileQuant == m_quantisation);
    }
    /// Counting the output layer, as llama.cpp and Ollama do.
    double gpuLayers() const
    {
        const auto& host = m_placement.host;
        return std::round((1 - host.layers) * m_setUp.model.layers + 1 - host.output);
    }

    /// llama.cpp deals out layers by number, which would overfill the last card when the first ones lack their experts.
    std::string layersOnEachCard() const
    {
        const auto& model = m_setUp.model;
        const double firstOnDevice = m_placement.host.layers * model.layers;
        const double firstWithExperts = cpuExpertLayersOf(model, m_placement.host);
        const double lightLayer = (model.bytes.layers + cacheAllocated(m_setUp, m_job).value) / model.layers;
        const double experts = model.bytes.experts / (model.layers - leadingDenseLayers(model));
        const auto bytesBefore = [&](double layer) {
            return (layer - firstOnDevice) * lightLayer + std::max(0.0, layer - firstWithExperts) * experts;
        };
        const double whole = bytesBefore(model.layers) + model.bytes.output;
        Words counts;
        double layer = firstOnDevice;
        double share = 0;
        for (const auto& bank : m_team.banks())
            for (int card = 0; card < bank.count; ++card) {
                share += m_team.shareOf(bank);
                const double first = layer;
                while (layer < model.layers && bytesBefore(layer + 0.5) <= whole * share)
                    ++layer;
                const bool holdsOutput = static_cast<double>(counts.size()) + 1 == m_team.count();
                counts.push_back(plainNumber(std::round(layer - first) + (holdsOutput ? 1 : 0)));
            }
        return joined(counts, ",");
    }

    Words llamaCpp()
    {
        Words words{"llama-server"};
        if (!hasFile() && hasGgufRepository())
            add(words, {"-hf", ggufName()});
        else
            add(words, {"-m", hasFile() ? m_model.file : placeholder(".gguf")});
        if (contains(words, "-hf") && dropsVision())
            add(words, {"--no-mmproj"});
        else if (!contains(words, "-hf") && m_settings.vision)
            add(words, {"--mmproj", placeholder("-mmproj.gguf")});
        // The context is that of all slots together.
        add(words, {"-c", plainNumber(context() * sequences()), "-np", plainNumber(sequences())});

        const auto& host = m_placement.host;
        if (m_rig.backend == Backend::Cpu)
            add(words, {"--device", "none"});
        else
            add(words, {"-ngl", host.layers > 0 || host.output > 0 ? plainNumber(gpuLayers()) : "all"});
        const bool movesExperts = m_setUp.model.hasExperts() && host.experts > host.layers;
        if (movesExperts)
            add(words, {"--n-cpu-moe", plainNumber(cpuExpertLayersOf(m_setUp.model, host))});
        if (m_team.splitsTensors()) {
            add(words, {"-sm", "tensor"});
        } else if (movesExperts && m_team.count() > 1) {
            add(words, {"-ts", layersOnEachCard()});
            hintIf(m_rig.machine.cards.size() > 1, LaunchHint::OrderTheCards);
        }
        if (const std::string type(nameOf(m_settings.cacheType)); m_settings.cacheType != CacheType::F16)
            add(words, {"-ctk", type, "-ctv", type, "-fa", "on"});
        if (!m_settings.flashAttention)
            add(words, {"-fa", "off"});
        if (m_settings.microBatch != usualMicroBatch)
            add(words, {"-ub", plainNumber(m_settings.microBatch)});
        if (m_settings.microBatch > llamaCppBatch)
            add(words, {"-b", plainNumber(m_settings.microBatch)});
        return words;
    }

    /// What only a freshly started server takes.
    Variables ollamaServerSettings() const
    {
        Variables variables;
        if (sequences() > 1)
            variables.emplace_back("OLLAMA_NUM_PARALLEL", plainNumber(sequences()));
        if (m_settings.cacheType != CacheType::F16)
            variables.emplace_back("OLLAMA_KV_CACHE_TYPE", nameOf(m_settings.cacheType));
        if (m_settings.cacheType != CacheType::F16 || !m_settings.flashAttention)
            variables.emplace_back("OLLAMA_FLASH_ATTENTION", m_settings.flashAttention ? "1" : "0");
        if (m_rig.backend == Backend::Vulkan)
            variables.emplace_back("OLLAMA_VULKAN", "1");
        if (const auto& device = m_rig.banks[0].device;
            device && m_rig.backend != Backend::Cpu && isSkippedBy(Runtime::Ollama, *device))
            variables.emplace_back("OLLAMA_IGPU_ENABLE", "1");
        return variables;
    }

    Words ollama()
    {
        const bool hasTag =
            isName(m_model.traits.ollamaTag) && m_quantisation == usualQuantisation(Runtime::Ollama, &m_model);
        const bool readsFile = !hasTag && (hasFile() || !hasGgufRepository());
        std::string source = hasTag ? m_model.traits.ollamaTag : "hf.co/" + ggufName();
        if (readsFile)
            source = '"' + (hasFile() ? m_model.file : placeholder(".gguf")) + '"';
        hintIf(dropsVision() && !readsFile, LaunchHint::RemoveProjector);

        // A Modelfile works with an Ollama that is already running, as it is for most people.
        Words modelfile{"FROM " + source};
        auto variables = ollamaServerSettings();
        if (!variables.empty()) {
            variables.emplace_back("OLLAMA_CONTEXT_LENGTH", plainNumber(context()));
            m_launch.steps.push_back(startingServer(variables, {"ollama", "serve"}, m_launch.shell));
            m_launch.hints.push_back(LaunchHint::QuitOllama);
        } else if (context() != usualContext(Runtime::Ollama, m_rig.graphicsMemory(), m_setUp.model.maxContext) ||
                   !m_rig.knowsMemory() || m_rig.backend == Backend::Cpu) {
            modelfile.push_back("PARAMETER num_ctx " + plainNumber(context()));
        }
        if (m_rig.backend == Backend::Cpu)
            modelfile.emplace_back("PARAMETER num_gpu 0");
        else if (m_settings.gpuLayers || m_settings.policy == LayerPolicy::All || m_rig.typedUsable)
            modelfile.push_back("PARAMETER num_gpu " + plainNumber(gpuLayers()));
        modelfile.insert(modelfile.end(), m_draftWords.begin(), m_draftWords.end());
        if (modelfile.size() == 1 && !readsFile)
            return {"ollama", "run", source};
        m_launch.steps.push_back(writingLines(modelfile, "tokenline.Modelfile", m_launch.shell));
        run({"ollama", "create", "tokenline", "-f", "tokenline.Modelfile"});
        return {"ollama", "run", "tokenline"};
    }

    /// Converts the original first, where nothing is known to hold this quantisation.
    std::string mlxModel(const std::string& package)
    {
        if (hasFile() || isPublishedAsIs())
            return hasFile() ? m_model.file : m_model.repository;
        const double bits = std::floor(m_setUp.quantisation->bits);
        if (!isName(m_model.repository) || !m_model.fileQuant.empty() ||
            m_quantisation != "MLX-" + plainNumber(bits) + "BIT")
            return placeholder();
        auto folder = "./" + std::string(split(m_model.repository, '/').back()) + '-' + plainNumber(bits) + "bit";
        run({package + ".convert", "--hf-path", m_model.repository, "-q", "--q-bits", plainNumber(bits), "--mlx-path",
             folder});
        return folder;
    }

    Words mlx()
    {
        const std::string package = m_settings.vision ? "mlx_vlm" : "mlx_lm";
        // The server has no setting for a quantised cache.
        if (m_settings.cacheType != CacheType::F16)
            return {package + ".generate",
                    "--model",
                    mlxModel(package),
                    "--kv-bits",
                    m_settings.cacheType == CacheType::Q8 ? "8" : "4",
                    "--quantized-kv-start",
                    "0",
                    "--prompt",
                    "Hello"};
        return {package + ".server", "--model", mlxModel(package)};
    }

    /// The model as vLLM and SGLang name it, then any flag that quantises it while it loads.
    Words servedModel()
    {
        if (hasFile() || isPublishedAsIs())
            return {hasFile() ? m_model.file : m_model.repository};
        if (m_quantisation == "FP8" && isName(m_model.repository) && m_model.fileQuant.empty())
            return {m_model.repository, "--quantization", "fp8"};
        return {placeholder(m_setUp.quantisation->format == FileFormat::Gguf ? ".gguf" : "")};
    }

    /// No more than is free, or the server would refuse to start.
    std::string memoryShare() const
    {
        double share = m_settings.memoryShare;
        for (const auto& bank : m_team.banks()) {
            const Bytes total = reportedMemory(bank.memoryRule, bank.memory);
            if (total.value > 0)
                share = m_rig.typedUsable ? *m_rig.typedUsable / total : std::min(share, bank.free / total);
        }
        return plainNumber(std::clamp(std::floor(share * 100 + 0.1), 1.0, 99.0) / 100);
    }

    Words vllm()
    {
        Words words = servedModel();
        words.insert(words.begin(), {"vllm", "serve"});
        add(words, {"--max-model-len", plainNumber(context()), "--gpu-memory-utilization", memoryShare()});
        add(words, {"--max-num-seqs", plainNumber(sequences())});
        if (m_team.count() > 1)
            add(words, {m_team.splitsTensors() ? "--tensor-parallel-size" : "--pipeline-parallel-size",
                        plainNumber(m_team.count())});
        if (m_settings.cacheType == CacheType::Fp8)
            add(words, {"--kv-cache-dtype", "fp8"});
        if (dropsVision())
            add(words, {"--limit-mm-per-prompt", R"({"image":0,"video":0})"});
        return words;
    }

    Words sglang()
    {
        Words words = servedModel();
        words.insert(words.begin(), {"python3", "-m", "sglang.launch_server", "--model-path"});
        add(words, {"--context-length", plainNumber(context()), "--mem-fraction-static", memoryShare()});
        add(words, {"--max-running-requests", plainNumber(sequences())});
        if (m_team.count() > 1)
            add(words, {m_team.splitsTensors() ? "--tp-size" : "--pp-size", plainNumber(m_team.count())});
        if (m_settings.cacheType == CacheType::Fp8)
            add(words, {"--kv-cache-dtype", "fp8_e4m3"});
        hintIf(dropsVision(), LaunchHint::RemoveProjector);
        return words;
    }

    const SetUp& m_setUp;
    const Job& m_job;
    const Placement& m_placement;
    const Rig& m_rig;
    const RuntimeSettings& m_settings;
    Team m_team;
    const Model& m_model;
    const std::string& m_quantisation;
    Words m_draftWords;
    Launch m_launch;
};

} // namespace

std::string Launch::line() const
{
    return joined(steps, shell == Shell::Posix ? " && " : "; ");
}

Launch launchOf(const Scenario& scenario, const Placement& placement)
{
    auto launch = Launcher(scenario, placement).launch();
    launch.hints.erase(std::unique(launch.hints.begin(), launch.hints.end()), launch.hints.end());
    return launch;
}

} // namespace tokenline
