#include "core/model_files/tensors.h"

#include "core/base/numbers.h"
#include "core/base/text.h"

namespace tokenline {

int fullAttentionInterval(std::string_view architecture)
{
    constexpr auto intervals = std::to_array<std::pair<std::string_view, int>>({{"gemma2", 2},
                                                                                {"gemma3n", 5},
                                                                                {"gemma3", 6},
                                                                                {"gptoss", 2},
                                                                                {"cohere2", 4},
                                                                                {"llama4", 4},
                                                                                {"olmo", 4},
                                                                                {"vaultgemma", 2},
                                                                                {"gemma4", 6},
                                                                                {"exaone4", 4}});
    const auto key = looseKey(architecture);
    const auto found = std::ranges::find_if(intervals, [&](const auto& entry) { return key.starts_with(entry.first); });
    return found == intervals.end() ? 0 : found->second;
}

bool isKnownArchitecture(std::string_view architecture)
{
    constexpr auto families =
        nameList("llama", "mistral", "ministral", "mixtral", "qwen2", "qwen3", "gemma", "phi3", "gptoss", "deepseekv2",
                 "deepseekv3", "deepseek2", "glm4", "kimik2", "minimaxm2", "nemotronh", "granite", "lfm2", "smollm3",
                 "olmo", "cohere", "commandr", "exaone");
    const auto key = looseKey(architecture);
    return std::ranges::any_of(families, [&](std::string_view family) { return key.starts_with(family); });
}

void addAlike(AttentionLayers& all, const AttentionLayers& layer)
{
    if (layer.count == 0)
        return;
    const auto before = all;
    all = layer;
    all.count += before.count;
    all.sharingCache += before.sharingCache;
    all.heads = before.heads + (layer.heads - before.heads) / all.count;
    all.kvHeads = before.kvHeads + (layer.kvHeads - before.kvHeads) / all.count;
}

void addDenseLayer(ModelShape& shape, double width)
{
    shape.ffn = shape.ffnLayers > 0 ? std::min(shape.ffn, width) : width;
    ++shape.ffnLayers;
}

bool isInTower(std::string_view name)
{
    return holdsAny(name, "vision visual audio multi_modal mm_projector image_embed talker. token2wav code2wav") ||
           name.starts_with("mlp1.");
}

bool isOutsideTextModel(std::string_view name, double layers)
{
    if (isInTower(name) || containsText(name, "mtp"))
        return true;
    // DeepSeek and GLM number their multi-token-prediction layer on from the last real one.
    constexpr std::string_view marker = "layers.";
    const auto at = name.find(marker);
    return at != std::string_view::npos &&
           parseQuantity(split(name.substr(at + marker.size()), '.')[0], Unit::Count).value_or(0) >= layers;
}

bool holdsAny(std::string_view text, std::string_view words)
{
    for (std::size_t begin = 0; begin < words.size();) {
        const auto word = words.substr(begin, words.find(' ', begin) - begin);
        if (containsText(text, word))
            return true;
        begin += word.size() + 1;
    }
    return false;
}

const Json& memberOf(const Json& object, const std::string& key)
{
    static const Json null;
    const auto found = object.find(key);
    return found == object.end() ? null : *found;
}

std::optional<double> numberIn(const Json& object, std::initializer_list<std::string> keys)
{
    for (const auto& key : keys)
        if (const auto found = object.find(key); found != object.end() && found->is_number())
            return found->get<double>();
    return std::nullopt;
}

double bytesLeftIn(std::istream& file)
{
    const auto here = file.tellg();
    const auto end = file.seekg(0, std::ios::end).tellg();
    file.seekg(here);
    return here < 0 || end < here ? 0 : static_cast<double>(end - here);
}

} // namespace tokenline
