#include "app/common/store.h"

#include "app/common/builtin.h"
#include "app/common/files.h"

#include <QDir>
#include <QLockFile>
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

Result<Library> loadLibrary()
{
    if (!QFile::exists(libraryPath()))
        return Library();
    return readText(libraryPath()).and_then(readLibrary).map_error(inFile(libraryPath()));
}

Result<void> storeChange(const Library& before, const Library& after)
{
    QDir().mkpath(dataFolder());
    QLockFile lock(libraryPath() + u".lock"_s);
    if (!lock.tryLock(lockWaitMs)) {
        const QString cause = lock.error() == QLockFile::LockFailedError ? Tr::tr("another Tokenline is using it")
                                                                         : Tr::tr("its folder is read-only or full");
        return fail({.fault = Fault::CannotWrite, .text = utf8(cause), .file = utf8(libraryPath())});
    }
    return loadLibrary().and_then([&](Library stored) {
        stored.keepConflicts(before, after);
        stored.apply(before, after);
        return writeText(libraryPath(), writeLibrary(stored));
    });
}

Workspace workspaceOf(const Library& own, const Library& carried)
{
    return {builtinKnowledge(), {Library{.sets = builtinSets()}, own, carried}};
}

} // namespace tokenline
