#include "app/common/store.h"

#include "app/common/builtin.h"
#include "app/common/files.h"

#include <QDir>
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

Workspace workspaceOf(const Library& own, const Library& carried)
{
    return Workspace(builtinKnowledge(), builtinSets(), own, carried);
}

} // namespace tokenline
