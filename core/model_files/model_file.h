#pragma once

#include "core/base/error.h"
#include "core/base/names.h"
#include "core/catalogue/model.h"

#include <filesystem>
#include <functional>
#include <istream>

namespace tokenline {

/// What could not be worked out from a model's own files.
TOKENLINE_ENUM(Gap, (Architecture, "architecture"), (Cache, "cache"), (SlidingLayers, "sliding-layers"),
               (Experts, "experts"), (ExactBytes, "exact-bytes"), (QuantisedBytes, "quantised-bytes"),
               (Parameters, "parameters"), (Runtime, "runtime"));

struct OpenedModel {
    Model model; ///< With a name but no id.
    std::string architecture;
    std::size_t tensors = 0;
    std::vector<Gap> gaps;
};

/// Turns a small file into text; the application decides how.
using TextReader = std::function<Result<std::string>(const std::filesystem::path&)>;

/// A GGUF file or any part of a split one, a safetensors folder or a file in it, or a config.json. Reads headers only.
Result<OpenedModel> openModel(const std::filesystem::path& path, const TextReader& readText);

Result<OpenedModel> modelFromConfig(std::string_view json);
/// From the reply of Ollama's /api/show.
Result<OpenedModel> modelFromOllamaShow(std::string_view json);
/// From one whole GGUF file.
Result<OpenedModel> modelFromGguf(std::istream& file);

/// The "name:tag" of every model in an Ollama store, and the GGUF file of one.
std::vector<std::string> ollamaModelNames(const std::filesystem::path& store);
Result<std::filesystem::path> ollamaModelFile(const std::filesystem::path& store, const std::string& name,
                                              const TextReader& readText);

inline std::string utf8Of(const std::filesystem::path& path)
{
    const auto text = path.generic_u8string();
    return {text.begin(), text.end()};
}

inline std::filesystem::path pathOf(std::string_view utf8)
{
    return std::u8string(utf8.begin(), utf8.end());
}

} // namespace tokenline
