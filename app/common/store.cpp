#include "app/common/store.h"

#include "app/common/builtin.h"
#include "app/common/files.h"
#include "core/document/data_file.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QLockFile>
#include <QSettings>
#include <QStandardPaths>

namespace tokenline {
namespace {

constexpr int lockWaitMs = 5000;

QString libraryPath()
{
    return dataFolder() + u"/library.json"_s;
}

QString dataPath()
{
    return dataFolder() + u"/data.json"_s;
}

Result<DataFile> storedData()
{
    return readText(dataPath()).and_then(readDataFile).map([](const DataFile& file) {
        return withoutOlderParts(file, builtinKnowledge());
    });
}

/// Null where no data has been loaded. The file is read again only once it has changed.
const Result<Knowledge>* loadedKnowledge()
{
    static std::tuple<QString, qint64, QDateTime> version;
    static Result<Knowledge> loaded;
    const QFileInfo file(dataPath());
    if (!file.exists())
        return nullptr;
    if (const std::tuple now(file.filePath(), file.size(), file.lastModified()); now != version) {
        version = now;
        loaded = storedData()
                     .and_then([](const DataFile& data) { return updated(builtinKnowledge(), data); })
                     .map_error(inFile(dataPath()));
    }
    return &loaded;
}

} // namespace

QString dataFolder()
{
    return qEnvironmentVariable(
        "TOKENLINE_DATA", QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/tokenline"_s);
}

QSettings settingsFile()
{
    return {dataFolder() + u"/settings.ini"_s, QSettings::IniFormat};
}

Error lockError(const QLockFile& lock, const QString& path)
{
    const QString cause = lock.error() == QLockFile::LockFailedError ? Tr::tr("another Tokenline is using it")
                                                                     : Tr::tr("its folder is read-only or full");
    return {.fault = Fault::CannotWrite, .text = utf8(cause), .file = utf8(path)};
}

Result<Library> loadLibrary()
{
    if (!QFile::exists(libraryPath()))
        return Library();
    return readText(libraryPath()).and_then(readLibrary).map_error(inFile(libraryPath()));
}

Result<std::vector<std::string>> storeChange(const Library& before, const Library& after)
{
    QDir().mkpath(dataFolder());
    QLockFile lock(libraryPath() + u".lock"_s);
    if (!lock.tryLock(lockWaitMs))
        return fail(lockError(lock, libraryPath()));
    return loadLibrary().and_then([&](Library stored) {
        auto conflicts = stored.merge(before, after);
        return writeText(libraryPath(), writeLibrary(stored)).map([&] { return conflicts; });
    });
}

const Knowledge& currentKnowledge()
{
    const auto* loaded = loadedKnowledge();
    return loaded && *loaded ? **loaded : builtinKnowledge();
}

std::optional<Error> dataProblem()
{
    const auto* loaded = loadedKnowledge();
    return loaded && !*loaded ? std::optional(loaded->error()) : std::nullopt;
}

Result<void> installData(const QString& path)
{
    const auto file = readText(path).and_then(readDataFile);
    // A file may hold only some parts, so the others stay from the one before.
    auto whole = dataProblem() ? DataFile() : storedData().value_or(DataFile());
    const auto sound = file.and_then([](const DataFile& data) { return updated(currentKnowledge(), data); });
    if (!sound)
        return fail(inFile(path)(sound.error()));
    whole.overlay(*file);
    QDir().mkpath(dataFolder());
    return writeText(dataPath(), writeDataFile(whole));
}

Workspace workspaceOf(const Library& own, const Library& carried)
{
    return Workspace(currentKnowledge(), builtinSets(), own, carried);
}

} // namespace tokenline
