#include "core/model_files/tensors.h"

#include "core/base/text.h"

#include <fstream>
#include <set>

namespace tokenline {
namespace {

namespace fs = std::filesystem;

constexpr double maxParts = 2000;
constexpr std::string_view defaultHost = "registry.ollama.ai/";
constexpr std::string_view defaultOwner = "library/";

/// Runs `read` on an open file, naming it in any error.
template <typename Read>
auto readBinary(const fs::path& path, Read read)
{
    std::error_code ignored;
    std::ifstream file;
    if (fs::is_regular_file(path, ignored))
        file.open(path, std::ios::binary);
    auto result = file.is_open() ? guarded([&] { return read(file); }) : fail({Fault::NoSuchFile});
    if (!result)
        result.error().file = utf8Of(path);
    return orThrow(std::move(result));
}

OpenedModel openGguf(const fs::path& path)
{
    auto header = readBinary(path, readGgufHeader);
    auto name = utf8Of(path.stem());
    if (const double parts = numberIn(header.keys, {"split.count"}).value_or(1); parts > 1) {
        requireAtMost(parts, maxParts, "split.count");
        constexpr std::string_view numbering = "-00001-of-00002";
        if (name.size() < numbering.size() || name.substr(name.size() - 9, 4) != "-of-")
            throw BadContent({Fault::Incomplete, {}, {}, {"*" + std::string(numbering) + ".gguf"}});
        const auto ending = name.substr(name.size() - 9) + utf8Of(path.extension());
        name.resize(name.size() - numbering.size());
        header = {};
        for (int part = 1; part <= parts; ++part) {
            auto next =
                readBinary(path.parent_path() /
                               pathOf((name + '-').append(std::to_string(100'000 + part).substr(1)).append(ending)),
                           readGgufHeader);
            if (part == 1)
                header.keys = std::move(next.keys);
            std::ranges::move(next.tensors, std::back_inserter(header.tensors));
            requireAtMost(static_cast<double>(header.tensors.size()), maxTensors, "tensors");
        }
        require(numberIn(header.keys, {"split.tensors.count"}).value_or(0) <=
                    static_cast<double>(header.tensors.size()),
                "split.tensors.count");
    }
    auto opened = modelFrom(header);
    if (!name.starts_with("sha256"))
        opened.model.name = name;
    return opened;
}

/// Those that the index names, since a folder may also hold the same weights a second time; else all.
std::set<fs::path> shardsIn(const fs::path& folder, const TextReader& readText)
{
    std::set<fs::path> shards;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder, ignored))
        if (entry.path().extension() == ".safetensors")
            shards.insert(entry.path());
    const auto indexPath = folder / "model.safetensors.index.json";
    if (shards.empty() || !fs::exists(indexPath, ignored))
        return shards;
    shards.clear();
    const auto index = parseJson(orThrow(readText(indexPath)));
    for (const auto& shard : index.at("weight_map"))
        shards.insert(folder / pathOf(shard.get<std::string>()).filename());
    return shards;
}

OpenedModel openFolder(const fs::path& folder, const fs::path& configPath, const TextReader& readText)
{
    const auto text = orThrow(readText(configPath));
    const auto config = parseJson(text);
    if (config.contains("model_info"))
        return orThrow(modelFromOllamaShow(text));
    auto opened = modelFromConfigJson(config);
    const bool belongsToFolder = configPath.filename() == "config.json";
    std::error_code ignored;
    opened.model.name = utf8Of(belongsToFolder ? fs::canonical(folder, ignored).filename() : configPath.stem());
    std::vector<Tensor> tensors;
    for (const auto& shard : belongsToFolder ? shardsIn(folder, readText) : std::set<fs::path>()) {
        std::ranges::move(readBinary(shard, readSafetensorsHeader), std::back_inserter(tensors));
        requireAtMost(static_cast<double>(tensors.size()), maxTensors, "tensors");
    }
    if (!tensors.empty())
        addSafetensors(opened, config, tensors);
    return opened;
}

} // namespace

Result<OpenedModel> openModel(const fs::path& path, const TextReader& readText)
{
    auto opened = guarded([&] {
        std::error_code ignored;
        if (fs::is_directory(path, ignored))
            return openFolder(path, path / "config.json", readText);
        const auto name = lowerCase(utf8Of(path.filename()));
        const auto folder = path.has_parent_path() ? path.parent_path() : ".";
        if (containsText(name, ".safetensors"))
            return openFolder(folder, folder / "config.json", readText);
        return name.ends_with(".json") ? openFolder(folder, path, readText) : openGguf(path);
    });
    if (!opened && opened.error().file.empty())
        opened.error().file = utf8Of(path);
    return opened;
}

std::vector<std::string> ollamaModelNames(const fs::path& store)
{
    std::vector<std::string> names;
    std::error_code problem;
    const auto manifests = store / "manifests";
    for (fs::recursive_directory_iterator entry(manifests, fs::directory_options::skip_permission_denied, problem), end;
         entry != end; entry.increment(problem)) {
        if (entry.depth() != 3 || !entry->is_regular_file(problem))
            continue;
        auto name =
            utf8Of(entry->path().parent_path().lexically_relative(manifests)) + ':' + utf8Of(entry->path().filename());
        if (name.starts_with(defaultHost))
            name.erase(0, defaultHost.size() +
                              (name.substr(defaultHost.size()).starts_with(defaultOwner) ? defaultOwner.size() : 0));
        names.push_back(name);
    }
    std::ranges::sort(names);
    return names;
}

Result<fs::path> ollamaModelFile(const fs::path& store, const std::string& name, const TextReader& readText)
{
    const auto parts = split(name, ':');
    const auto slashes = std::ranges::count(parts[0], '/');
    const auto folder =
        std::string(slashes < 2 ? defaultHost : "").append(slashes < 1 ? defaultOwner : "").append(parts[0]);
    return readText(store / "manifests" / pathOf(folder) / pathOf(parts.size() > 1 ? parts[1] : "latest"))
        .and_then([&](const std::string& text) {
            return readJson(text, [&](const Json& manifest) {
                for (const auto& layer : manifest.at("layers")) {
                    if (layer.at("mediaType") != "application/vnd.ollama.image.model")
                        continue;
                    auto digest = layer.at("digest").get<std::string>();
                    std::ranges::replace(digest, ':', '-');
                    return store / "blobs" / pathOf(digest).filename();
                }
                throw BadContent({Fault::NotAModel, name});
            });
        });
}

} // namespace tokenline
