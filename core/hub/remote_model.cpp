#include "core/hub/remote_model.h"

#include "core/base/text.h"
#include "core/catalogue/model_checks.h"
#include "core/hub/remote_file.h"
#include "core/model_files/file_source.h"

namespace tokenline {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t usualPiece = std::int64_t{64} << 10;
constexpr std::int64_t smallestPiece = 512;
constexpr std::int64_t largestText = std::int64_t{128} << 20;

/// The later parts of a GGUF share one piece between them. The transfer is then at most 1.5 headers and 128 KiB,
/// which leaves room for the listing and for HTTP within twice the header, or 1 MiB.
std::int64_t firstPieceOf(const std::string& path, const HubVariant& variant)
{
    if (!variant.isGguf() || path == variant.path)
        return usualPiece;
    return std::max(smallestPiece, usualPiece / std::max<std::int64_t>(1, std::ssize(variant.weightFiles)));
}

FileSource sourceOf(const HubFiles& files, const HubVariant& variant, const RangeReader& readRange)
{
    const auto namesIn = [&files](const fs::path& folder) {
        std::vector<std::string> names;
        for (const auto& file : files)
            if (const auto path = pathOf(file.first); path.parent_path() == folder)
                names.push_back(utf8Of(path.filename()));
        return names;
    };
    const auto open = [&](const fs::path& given) -> std::unique_ptr<std::istream> {
        const auto path = utf8Of(given);
        if (!files.contains(path))
            return nullptr;
        return std::make_unique<RemoteFile>(files.at(path), firstPieceOf(path, variant),
                                            [&readRange, path](ByteRange range) { return readRange(path, range); });
    };
    const auto readText = [&](const fs::path& given) -> Result<std::string> {
        const auto file = files.find(utf8Of(given));
        if (file == files.end())
            return fail({.fault = Fault::NoSuchFile, .file = utf8Of(given)});
        if (file->second > largestText)
            return fail({.fault = Fault::TooLarge, .high = largestText, .file = file->first});
        return file->second == 0 ? std::string() : readRange(file->first, {0, file->second});
    };
    return {namesIn, open, readText};
}

} // namespace

Result<OpenedModel> openRemoteModel(const HubRepository& repository, const HubVariant& variant,
                                    const RangeReader& readRange)
{
    const auto& address = repository.address;
    auto opened = openModelIn(sourceOf(repository.files, variant, readRange), pathOf(variant.path));
    if (!opened) {
        auto& error = opened.error();
        error.file = error.fault == Fault::Hub ? address.repository : address.repository + '/' + error.file;
        return opened;
    }
    auto& model = opened->model;
    const bool isWholeRepository = !variant.isGguf() && !containsText(variant.path, "/");
    model.id = hubName({address.repository, address.revision, {}, variant.name});
    model.name = hubName({address.repository, address.revision, {}, isWholeRepository ? "" : variant.name})
                     .substr(std::string_view("hf:").size());
    model.source = hubPage({address.repository, address.revision, variant.path});
    model.repository = address.repository;
    model.file.clear();
    if (variant.isGguf()) {
        model.traits.ggufRepository = address.repository;
        if (const double bytes = projectorBytesFor(variant, repository.files); bytes > 0) {
            model.traits.vision = true;
            model.traits.projectorBytes = bytes;
        }
    }
    // It is about to be saved, and an unsound preset would make the user's library unreadable.
    return validate(model).and_then([&] { return opened; });
}

Presets presetsOf(Model model, const HubVariant& variant, const Catalogue& catalogue)
{
    Presets presets;
    const auto inHeader = catalogue.quantisation(model.fileQuant);
    if (const auto inName = catalogue.quantisation(variant.quant)) {
        if ((*inName)->format == FileFormat::Gguf || (*inName)->format == FileFormat::Any)
            model.fileQuant = (*inName)->name;
    } else if (inHeader && !variant.quant.empty()) {
        Quantisation added = **inHeader;
        added.name = model.fileQuant = variant.quant;
        added.format = FileFormat::Gguf;
        added.common = false;
        added.approximate = true;
        presets.quantisations = {std::make_shared<const Quantisation>(std::move(added))};
    }
    presets.models = {std::make_shared<const Model>(std::move(model))};
    return presets;
}

ModelPtr keptModelAt(const HubAddress& address, const std::vector<ModelPtr>& models, std::string_view preferred)
{
    std::vector<HubVariant> variants;
    std::map<std::string, ModelPtr> byVariant;
    for (const auto& model : models) {
        const auto named = parseHubAddress(model->id);
        const auto source = parseHubAddress(model->source);
        if (!named || !source || lowerCase(named->repository) != lowerCase(address.repository) ||
            named->revision != address.revision)
            continue;
        variants.push_back({.name = named->variant, .quant = model->fileQuant, .path = source->path});
        byVariant[named->variant] = model;
    }
    const auto chosen = chooseVariant(address, variants, preferred);
    return chosen ? byVariant[chosen->name] : nullptr;
}

} // namespace tokenline
