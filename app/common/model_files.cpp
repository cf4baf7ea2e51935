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

} // namespace

QStringList storedOllamaModels()
{
    QStringList names;
    for (const auto& name : ollamaModelNames(ollamaStore()))
        names << qs(name);
    return names;
}

bool isLocalModel(const QString& pathOrName)
{
    static const auto stored = storedOllamaModels();
    return QFile::exists(pathOrName) || stored.contains(pathOrName) || stored.contains(pathOrName + u":latest"_s);
}

OpenedModel withGapsNoted(OpenedModel opened)
{
    for (const Gap gap : opened.gaps)
        opened.model.unverified.emplace_back(nameOf(gap));
    return opened;
}

Result<OpenedModel> openModelAt(const QString& pathOrName)
{
    const auto name = utf8(pathOrName);
    const auto blob = QFile::exists(pathOrName) ? fail({}) : ollamaModelFile(ollamaStore(), name, textAt);
    auto opened = openModel(blob.value_or(pathOf(name)), textAt).map(withGapsNoted);
    if (opened && blob)
        opened->model.name = opened->model.traits.ollamaTag = name;
    return opened;
}

} // namespace tokenline
