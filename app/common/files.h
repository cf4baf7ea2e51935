#pragma once

#include "app/common/text.h"
#include "core/base/error.h"

#include <functional>

class QIODevice;

namespace tokenline {

inline constexpr qint64 maxTextFileBytes = qint64{128} << 20;

/// Hands over a file's text a piece at a time, as UTF-8. The path "-" is standard input.
Result<void> streamText(const QString& path, const std::function<Result<void>(std::string_view)>& onText);

/// A whole file's text, refused if it is over `maxTextFileBytes`.
Result<std::string> readText(const QString& path);

/// Replaces the file only once all of it is safely written, so that a failure leaves the old one whole.
Result<void> writeFile(const QString& path, std::string_view bytes);

/// The same for a file that is read back, which must stay within `maxTextFileBytes`.
Result<void> writeText(const QString& path, std::string_view text);

/// Names the file in an error that came from its content.
inline auto inFile(const QString& path)
{
    return [path](Error error) {
        if (error.file.empty())
            error.file = utf8(path);
        return error;
    };
}

} // namespace tokenline
