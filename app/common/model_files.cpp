#include "app/common/model_files.h"

#include "app/common/files.h"

#include <QDir>

namespace tokenline {
namespace {

Result<std::string> textAt(const std::filesystem::path& path)
{
    return readText(qs(utf8Of(path)));
}

std::filesystem::path ollamaStore()
{
    for (const auto& store : {qEnvironmentVariable("OLLAMA_MODELS"), QDir::homePath() + u"/.ollama/models"_s})
        if (!store.isEmpty() && QDir(store).exists(u"manifests"_s))
            return pathOf(utf8(store));
    return "/usr/share/ollama/.ollama/models";
}

bool isInOllamaStore(const QString& name)
{
    static const auto names = storedOllamaModels();
    return names.contains(name) || names.contains(name + u":latest"_s);
}

} // namespace

QStringList storedOllamaModels()
{
    QStringList names;
    for (const auto& name : ollamaModelNames(ollamaStore()))
        names << qs(name);
    return names;
}

Result<OpenedModel> openModelAt(const QString& pathOrName)
{
    const auto name = utf8(pathOrName);
    const auto blob = QFile::exists(pathOrName) ? fail({}) : ollamaModelFile(ollamaStore(), name, textAt);
    auto opened = openModel(blob.value_or(pathOf(name)), textAt);
    if (opened && blob)
        opened->model.name = name;
    for (const Gap gap : opened ? opened->gaps : std::vector<Gap>())
        opened->model.unverified.emplace_back(nameOf(gap));
    return opened;
}

Result<Presets> modelNamedBy(const Inputs& inputs, const Catalogue& catalogue)
{
    const auto id = inputs.text(Field::Model);
    if (id.empty() || catalogue.hasModel(id))
        return Presets();
    const QString name = qs(id);
    const bool looksLikePath =
        name.contains(u'/') || name.contains(u'\\') || name.endsWith(u".gguf") || name.endsWith(u".json");
    if (!looksLikePath && !QFile::exists(name) && !isInOllamaStore(name))
        return Presets();
    return openModelAt(name).map([&](OpenedModel opened) {
        opened.model.id = id;
        return Presets{.models = {std::make_shared<const Model>(std::move(opened.model))}};
    });
}

QString describe(Gap gap)
{
    switch (gap) {
    case Gap::Architecture:
        return Tr::tr(
            "The architecture is unknown, so its cache is worked out as for ordinary attention and may be too large.");
    case Gap::Cache:
        return Tr::tr("The size of the cache could not be worked out. Type it as the cache size.");
    case Gap::SlidingLayers:
        return Tr::tr("Which layers use the sliding window could not be worked out, so all count as full attention.");
    case Gap::Experts:
        return Tr::tr("How many experts a token uses could not be worked out, so all count as read.");
    case Gap::ExactBytes:
        return Tr::tr("A config.json holds no weights, so the size is worked out for the chosen quantisation.");
    }
    return {};
}

} // namespace tokenline
