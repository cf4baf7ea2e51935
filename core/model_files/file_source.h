#pragma once

#include "core/model_files/model_file.h"

#include <memory>

namespace tokenline {

/// Where a model's files lie: on this disk, or on a server.
struct FileSource {
    std::function<std::vector<std::string>(const std::filesystem::path& folder)> namesIn;
    /// Null for a file that is not there.
    std::function<std::unique_ptr<std::istream>(const std::filesystem::path&)> open;
    TextReader readText;
};

/// Opens the model that this file belongs to. `Model::file` becomes its first GGUF part or its safetensors folder.
Result<OpenedModel> openModelIn(const FileSource& source, const std::filesystem::path& file);

/// The pieces of a name such as "model-00002-of-00005.gguf". Any other name is the only part of itself.
struct PartName {
    explicit PartName(std::string_view name);

    /// The name of a part, counted from 1.
    std::string part(int number) const;

    std::string stem;
    std::string ending;
    int count = 1;
    bool isNumbered = false;
};

/// The safetensors files among these names that hold the weights once: some folders hold them twice, or an adapter.
std::vector<std::string> weightFilesAmong(std::vector<std::string> names);

} // namespace tokenline
