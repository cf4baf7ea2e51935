#include "core/model_files/tensors.h"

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
