#include "app/common/files.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>

namespace tokenline {
namespace {

constexpr qint64 pieceLength = qint64{256} * 1024;

Error tooLarge(const QString& path)
{
    return {.fault = Fault::TooLarge, .high = maxTextFileBytes, .file = utf8(path)};
}

tl::unexpected<Error> fileError(Fault fault, const QString& path, const QFileDevice& file)
{
    return fail({.fault = fault, .text = utf8(file.errorString()), .file = utf8(path)});
}

} // namespace

Result<void> streamText(const QString& path, const std::function<Result<void>(std::string_view)>& onText)
{
    QFile file(path);
    if (!(path == u"-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        return fileError(Fault::CannotRead, path, file);
    QTextStream stream(&file);
    for (auto piece = stream.read(pieceLength); !piece.isEmpty(); piece = stream.read(pieceLength)) {
        if (piece.back().isHighSurrogate())
            piece += stream.read(1);
        if (const auto handled = onText(utf8(piece)); !handled)
            return handled.map_error(inFile(path));
    }
    return file.error() == QFile::NoError ? Result<void>() : fileError(Fault::CannotRead, path, file);
}

Result<std::string> readText(const QString& path)
{
    if (QFileInfo(path).size() > maxTextFileBytes)
        return fail(tooLarge(path));
    std::string text;
    return streamText(path,
                      [&](std::string_view piece) {
                          return text.append(piece).size() > maxTextFileBytes ? fail(tooLarge(path)) : Result<void>();
                      })
        .map([&] { return std::move(text); });
}

Result<void> writeText(const QString& path, std::string_view text)
{
    return text.size() > maxTextFileBytes ? fail(tooLarge(path)) : writeFile(path, text);
}

Result<void> writeFile(const QString& path, std::string_view bytes)
{
    QSaveFile file(path);
    const auto size = static_cast<qint64>(bytes.size());
    // Qt 6.4's commit() does not notice a failure to flush its last bytes, so they are flushed here.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), size) != size || !file.flush() || !file.commit())
        return fileError(Fault::CannotWrite, path, file);
    return {};
}

} // namespace tokenline
