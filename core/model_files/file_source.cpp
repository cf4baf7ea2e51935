#include "core/model_files/file_source.h"

#include "core/base/text.h"
#include "core/model_files/tensors.h"

#include <set>

namespace tokenline {
namespace {

namespace fs = std::filesystem;

constexpr double maxParts = 2000;
constexpr std::string_view numbering = "-00000-of-00000";
constexpr std::size_t partDigits = 5;
constexpr std::string_view configName = "config.json";
constexpr std::string_view indexName = "model.safetensors.index.json";

std::string padded(int number)
{
    const auto digits = std::to_string(number);
    return std::string(partDigits - digits.size(), '0') + digits;
}

/// Runs `read` on an open file, naming it in any error.
template <typename Read>
auto readBinary(const FileSource& source, const fs::path& path, Read read)
{
    const auto file = source.open(path);
    auto result = file ? guarded([&] { return read(*file); }) : fail({Fault::NoSuchFile});
    if (!result)
        result.error().file = utf8Of(path);
    return orThrow(std::move(result));
}

void append(std::vector<Tensor>& all, std::vector<Tensor> more)
{
    std::ranges::move(more, std::back_inserter(all));
    requireAtMost(static_cast<double>(all.size()), maxTensors, "tensors");
}

/// The keys of the first part, with the tensors of all. The part at `path` has been read, and is not read again.
GgufHeader joinParts(const FileSource& source, const fs::path& path, const GgufHeader& known, int count)
{
    const PartName name(utf8Of(path.filename()));
    if (!name.isNumbered || name.count != count)
        throw BadContent({Fault::Incomplete, {}, {}, {"*-00001-of-" + padded(count) + ".gguf"}});
    GgufHeader whole;
    for (int number = 1; number <= count; ++number) {
        const auto partPath = path.parent_path() / pathOf(name.part(number));
        auto part = partPath == path ? known : readBinary(source, partPath, readGgufHeader);
        if (number == 1)
            whole.keys = std::move(part.keys);
        append(whole.tensors, std::move(part.tensors));
    }
    require(numberIn(whole.keys, {"split.tensors.count"}).value_or(0) <= static_cast<double>(whole.tensors.size()),
            "split.tensors.count");
    return whole;
}

OpenedModel openGguf(const FileSource& source, fs::path path)
{
    auto header = readBinary(source, path, readGgufHeader);
    const PartName name(utf8Of(path.filename()));
    if (const double count = numberIn(header.keys, {"split.count"}).value_or(1); count > 1) {
        requireAtMost(count, maxParts, "split.count");
        header = joinParts(source, path, header, static_cast<int>(count));
        path.replace_filename(pathOf(name.part(1)));
    }
    auto opened = modelFrom(header);
    if (!name.stem.starts_with("sha256"))
        opened.model.name = name.stem;
    opened.model.file = utf8Of(path);
    return opened;
}

std::set<std::string> shardsIn(const FileSource& source, const fs::path& folder)
{
    const auto names = source.namesIn(folder);
    const auto present = weightFilesAmong(names);
    std::set<std::string> shards;
    if (!present.empty() && contains(names, indexName)) {
        const auto index = parseJson(orThrow(source.readText(folder / indexName)));
        for (const auto& shard : index.at("weight_map"))
            shards.insert(utf8Of(pathOf(shard.get<std::string>()).filename()));
        // A converted model may come with the index of its original, which names none of its files.
        if (std::ranges::any_of(names, [&](const std::string& name) { return shards.contains(name); }))
            return shards;
    }
    // The last part's number shows whether one is missing. Some are counted from 0.
    shards = {present.begin(), present.end()};
    for (const auto& shard : present) {
        const PartName name(shard);
        requireAtMost(std::max<double>(name.count, static_cast<double>(shards.size())), maxParts, "safetensors");
        const int last = shards.contains(name.part(0)) ? name.count - 1 : name.count;
        for (int number = 1; number <= last; ++number)
            shards.insert(name.part(number));
    }
    return shards;
}

OpenedModel openFolder(const FileSource& source, const fs::path& configPath)
{
    const auto text = orThrow(source.readText(configPath));
    const auto config = parseJson(text);
    if (config.contains("model_info"))
        return orThrow(modelFromOllamaShow(text));
    const bool belongsToFolder = configPath.filename() == configName;
    const auto folder = configPath.parent_path();
    std::vector<Tensor> tensors;
    for (const auto& shard : belongsToFolder ? shardsIn(source, folder) : std::set<std::string>())
        append(tensors, readBinary(source, folder / pathOf(shard), readSafetensorsHeader));
    auto opened = tensors.empty() ? modelFromConfigJson(config) : modelFromSafetensors(config, tensors);
    // Only the caller can tell a folder's name.
    opened.model.name = belongsToFolder ? "" : utf8Of(configPath.stem());
    opened.model.file = tensors.empty() ? "" : utf8Of(folder);
    return opened;
}

} // namespace

PartName::PartName(std::string_view name)
{
    const auto dot = std::min(name.rfind('.'), name.size());
    stem = name.substr(0, dot);
    ending = name.substr(dot);
    const auto fits = [](char pattern, char given) { return pattern == '0' ? isDigit(given) : pattern == given; };
    isNumbered =
        stem.size() >= numbering.size() && std::equal(numbering.rbegin(), numbering.rend(), stem.rbegin(), fits);
    if (isNumbered) {
        count = std::stoi(stem.substr(stem.size() - partDigits));
        stem.resize(stem.size() - numbering.size());
    }
}

std::string PartName::part(int number) const
{
    return isNumbered ? stem + '-' + padded(number) + "-of-" + padded(count) + ending : stem + ending;
}

std::vector<std::string> weightFilesAmong(std::vector<std::string> names)
{
    std::erase_if(names, [](const std::string& name) {
        return !name.ends_with(".safetensors") || name.starts_with("adapter") || name.starts_with('.');
    });
    const auto isUsual = [](const std::string& name) { return name.starts_with("model"); };
    if (std::ranges::any_of(names, isUsual))
        std::erase_if(names, std::not_fn(isUsual));
    return names;
}

Result<OpenedModel> openModelIn(const FileSource& source, const fs::path& file)
{
    auto opened = guarded([&] {
        const auto name = lowerCase(utf8Of(file.filename()));
        if (containsText(name, ".safetensors"))
            return openFolder(source, file.parent_path() / configName);
        return name.ends_with(".json") ? openFolder(source, file) : openGguf(source, file);
    });
    if (!opened && opened.error().file.empty())
        opened.error().file = utf8Of(file);
    return opened;
}

} // namespace tokenline
