#include "core/hub/variants.h"

#include "core/base/text.h"
#include "core/hub/problem.h"
#include "core/model_files/file_source.h"

#include <regex>

namespace tokenline {
namespace {

constexpr std::string_view configName = "config.json";
constexpr std::string_view topFolderName = "safetensors";
constexpr std::size_t mostNamesShown = 60;

/// With its closing slash; empty at the top.
std::string_view folderOf(std::string_view path)
{
    return path.substr(0, path.rfind('/') + 1);
}

std::string lowerNameOf(std::string_view path)
{
    return lowerCase(path.substr(folderOf(path).size()));
}

bool isGgufPath(std::string_view path)
{
    return lowerNameOf(path).ends_with(".gguf");
}

bool isProjector(std::string_view path)
{
    return isGgufPath(path) && containsText(lowerNameOf(path), "mmproj");
}

/// The last one that the path names, in capitals: "Q8/Model-bf16-ud-q4_k_xl" gives UD-Q4_K_XL.
std::string quantIn(std::string stem)
{
    static const std::regex pattern(
        "(?:^|[-._ /])((?:UD-)?(?:[IT]?Q[1-8]|(?:MX|NV)FP4|B?FP?(?:16|32))(?:_[A-Z0-9]{1,3})*)(?=$|[-._ /])");
    std::ranges::transform(stem, stem.begin(), [](char c) { return std::toupper(c, std::locale::classic()); });
    std::string quant;
    for (std::sregex_iterator match(stem.begin(), stem.end(), pattern), end; match != end; ++match)
        quant = match->str(1);
    return quant;
}

bool isCompanion(const HubVariant& variant)
{
    const auto name = lowerNameOf(variant.path);
    const auto startsName = [&](std::string_view prefix) { return name.starts_with(prefix); };
    // A model that was quantised with an importance matrix may say so too, beside its quantisation.
    return isProjector(variant.path) || std::ranges::any_of(nameList("mtp-", "eagle3-", "dflash-"), startsName) ||
           (containsText(name, "imatrix") && variant.quant.empty());
}

void addFile(HubVariant& variant, const std::string& path, const HubFiles& files)
{
    variant.weightFiles.push_back(path);
    variant.bytes += static_cast<double>(files.at(path));
}

std::vector<HubVariant> ggufsIn(const HubFiles& files)
{
    std::map<std::string, HubVariant> byFirstPart;
    for (const auto& file : files)
        if (isGgufPath(file.first))
            addFile(byFirstPart[PartName(file.first).part(1)], file.first, files);
    std::vector<HubVariant> variants;
    for (auto& [path, variant] : byFirstPart) {
        const PartName name(path);
        variant.path = path;
        variant.quant = quantIn(name.stem);
        variant.name = variant.quant.empty() ? name.stem : variant.quant;
        if (!isCompanion(variant))
            variants.push_back(std::move(variant));
    }
    return variants;
}

std::vector<HubVariant> safetensorsIn(const HubFiles& files)
{
    std::map<std::string, std::vector<std::string>> namesByFolder;
    for (const auto& file : files) {
        const auto folder = folderOf(file.first);
        namesByFolder[std::string(folder)].push_back(file.first.substr(folder.size()));
    }
    std::vector<HubVariant> variants;
    for (const auto& [folder, names] : namesByFolder) {
        HubVariant variant{.name = folder.empty() ? std::string(topFolderName) : folder.substr(0, folder.size() - 1),
                           .path = folder + std::string(configName)};
        for (const auto& name : weightFilesAmong(names))
            addFile(variant, folder + name, files);
        if (files.contains(variant.path) && !variant.weightFiles.empty())
            variants.push_back(std::move(variant));
    }
    return variants;
}

bool isAt(const HubVariant& variant, const std::string& path)
{
    if (path.empty() || variant.path.starts_with(path + '/'))
        return true;
    if (isGgufPath(path))
        return PartName(path).part(1) == variant.path;
    if (path.ends_with(".safetensors"))
        return !variant.isGguf() && folderOf(path) == folderOf(variant.path);
    // A page that describes a folder stands for it.
    const bool describesFolder = path.ends_with(".md") || path.ends_with(".json");
    return describesFolder && variant.path.starts_with(folderOf(path));
}

Error whichOf(const std::vector<HubVariant>& variants)
{
    auto error = hubError(HubProblem::WhichVariant);
    for (const auto& variant : variants)
        if (error.related.size() < mostNamesShown)
            error.related.push_back(variant.name);
    return error;
}

} // namespace

bool HubVariant::isGguf() const
{
    return isGgufPath(path);
}

std::vector<HubVariant> variantsIn(const HubFiles& files)
{
    auto variants = ggufsIn(files);
    std::ranges::move(safetensorsIn(files), std::back_inserter(variants));
    for (auto& variant : variants)
        if (std::ssize(variant.weightFiles) < PartName(variant.weightFiles.front()).count)
            variant.bytes = 0;
    if (variants.empty() && files.contains(configName))
        variants.push_back({.name = std::string(configName), .path = std::string(configName)});

    std::map<std::string, int> uses;
    for (const auto& variant : variants)
        ++uses[lowerCase(variant.name)];
    for (auto& variant : variants)
        if (uses[lowerCase(variant.name)] > 1 || !isPlainPath(variant.name))
            variant.name = variant.path;
    std::ranges::stable_sort(variants, {}, [](const HubVariant& one) { return std::pair(one.bytes == 0, one.bytes); });
    return variants;
}

std::vector<HubVariant> variantsAt(const HubAddress& address, std::vector<HubVariant> variants)
{
    const auto wanted = lowerCase(address.variant);
    // "latest" is what Ollama calls the usual one.
    const bool namesOne = !wanted.empty() && wanted != "latest";
    std::erase_if(variants, [&](const HubVariant& variant) {
        const auto goesBy = [&](const std::string& name) { return lowerCase(name) == wanted; };
        const bool isNamed = goesBy(variant.name) || goesBy(variant.quant) || goesBy(variant.path);
        return !isAt(variant, address.path) || (namesOne && !isNamed);
    });
    return variants;
}

Result<HubVariant> chooseVariant(const HubAddress& address, const std::vector<HubVariant>& variants,
                                 std::string_view preferred)
{
    if (variants.empty())
        return fail(hubError(HubProblem::NoModel));
    const auto named = variantsAt(address, variants);
    if (named.empty())
        return fail(whichOf(variants));
    const auto rank = [wanted = lowerCase(preferred)](const HubVariant& variant) {
        const bool hasFourBits = containsText(variant.quant, "Q4") || containsText(variant.quant, "FP4");
        return std::array{!wanted.empty() && lowerCase(variant.quant) == wanted, variant.bytes > 0,
                          variant.quant == "Q4_K_M", variant.name == topFolderName, hasFourBits};
    };
    const auto& best = *std::ranges::max_element(named, {}, rank);
    // Files of one quantisation are different models, and which is meant cannot be guessed.
    const bool hasNamesake =
        best.name != topFolderName && std::ranges::count(named, best.quant, &HubVariant::quant) > 1;
    if (hasNamesake)
        return fail(whichOf(named));
    return best;
}

double projectorBytesFor(const HubVariant& variant, const HubFiles& files)
{
    // The nearest to the model, and of those the 16-bit one, which is what people run.
    std::tuple<std::size_t, bool, bool, std::int64_t> best{};
    for (const auto& [path, size] : files) {
        if (!isProjector(path) || !variant.path.starts_with(folderOf(path)))
            continue;
        const auto quant = quantIn(lowerNameOf(path));
        best = std::max(best, {folderOf(path).size(), quant == "F16", quant.ends_with("16"), size});
    }
    return static_cast<double>(std::get<std::int64_t>(best));
}

} // namespace tokenline
