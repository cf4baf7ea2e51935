#include "core/model_files/file_source.h"

#include "core/base/json.h"
#include "core/base/text.h"

#include <fstream>

namespace tokenline {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view defaultHost = "registry.ollama.ai/";
constexpr std::string_view defaultOwner = "library/";

std::vector<std::string> namesOnDisk(const fs::path& folder)
{
    std::vector<std::string> names;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder, ignored))
        names.push_back(utf8Of(entry.path().filename()));
    return names;
}

std::unique_ptr<std::istream> openOnDisk(const fs::path& path)
{
    auto file = std::make_unique<std::ifstream>();
    std::error_code ignored;
    if (fs::is_regular_file(path, ignored))
        file->open(path, std::ios::binary);
    return file->is_open() ? std::move(file) : nullptr;
}

} // namespace

Result<OpenedModel> openModel(const fs::path& path, const TextReader& readText)
{
    std::error_code ignored;
    auto file = fs::is_directory(path, ignored) ? path / "config.json" : path;
    if (!file.has_parent_path() && fs::exists(file, ignored))
        file = "." / file;
    return openModelIn({namesOnDisk, openOnDisk, readText}, file).map([&](OpenedModel opened) {
        auto& model = opened.model;
        const auto folder = fs::canonical(file.parent_path(), ignored);
        if (model.name.empty())
            model.name = utf8Of(folder.filename());
        // A link to a file is not followed, since the parts of a split GGUF find each other by name.
        if (const auto given = pathOf(model.file); !given.empty())
            model.file = utf8Of(fs::is_directory(given, ignored) ? folder : folder / given.filename());
        return opened;
    });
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
