#include "app/common/rule_words.h"

#include "app/common/format.h"
#include "core/resolve/rules.h"

namespace tokenline {

QString ruleText(const Error& contradiction)
{
    const auto rule = fromName<Rule>(contradiction.rule);
    if (!rule)
        return {};
    const QString low = wholeText(contradiction.low);
    switch (*rule) {
    case Rule::ActiveWithinAll:
        return Tr::tr("Active parameters cannot be more than all parameters.");
    case Rule::SizeIsParamsTimesBits:
        return Tr::tr("The file size is parameters × bits ÷ 8.");
    case Rule::SlotsOfPlatform:
        return Tr::tr("The most cards that this platform holds: %1.").arg(low);
    case Rule::FabricOfCards:
        return Tr::tr("No NVLink or Infinity Fabric joins these cards.");
    case Rule::FormatsOfRuntime:
        return Tr::tr("llama.cpp and Ollama load GGUF, MLX its own files, and vLLM and SGLang AWQ, GPTQ and FP8.");
    case Rule::DevicesOfRuntime:
        return Tr::tr(
            "MLX needs Apple silicon. vLLM and SGLang need an NVIDIA or AMD GPU, and vLLM also runs on Arc Pro.");
    case Rule::RecentGpu:
        return Tr::tr("vLLM and SGLang need a recent GPU: NVIDIA from Turing (compute capability 7.5) on, or AMD's "
                      "RDNA 3 or CDNA. vLLM also runs on Arc Pro.");
    case Rule::BackendsOfDevice:
        return Tr::tr("The back end must be one that both the runtime and every device have.");
    case Rule::CacheTypesOfRuntime:
        return Tr::tr("vLLM and SGLang keep an f16 or fp8 cache; the other runtimes keep f16, q8_0 or q4_0.");
    case Rule::QuantisedCacheNeedsFlashAttention:
        return Tr::tr("A quantised cache needs flash attention.");
    case Rule::SlidingCacheStaysWhole:
        return Tr::tr("MLX cannot quantise the cache of a model with sliding layers.");
    case Rule::NoTensorSplit:
        return Tr::tr("Ollama has no tensor split.");
    case Rule::HeadsDivideByCards:
        return Tr::
            tr("A tensor split needs the model's %1 attention heads, and its key heads, to divide among the %2 cards.")
                .arg(low, wholeText(contradiction.high));
    case Rule::NoOffload:
        return Tr::tr("Only llama.cpp and Ollama run part of a model on the CPU.");
    case Rule::NoExpertSetting:
        return Tr::tr("Ollama has no setting for expert layers; it moves them by itself.");
    case Rule::NoExperts:
        return Tr::tr("Only a mixture of experts has expert layers.");
    case Rule::ShareWithinFreeMemory:
        return Tr::tr("The runtime refuses to start unless its share of the memory is free, but only %1 is free.")
            .arg(percentText(contradiction.low));
    case Rule::DrafterOfModel:
        return Tr::tr("A draft model must be smaller than the model, and share its vocabulary.");
    case Rule::TurnWithinContext:
        return Tr::tr("The context must hold the turn: what is cached, the prompt and the reply come to %1 tokens.")
            .arg(low);
    }
    return {};
}

} // namespace tokenline
