#pragma once

#include <QCoreApplication>
#include <QLocale>
#include <QString>

#include <string>
#include <string_view>
#include <utility>

namespace tokenline {

using namespace Qt::StringLiterals;

/// The one translation context, so that a phrase is translated once wherever it appears.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

// The core speaks UTF-8.
inline QString qs(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
inline std::string utf8(const QString& text)
{
    return text.toStdString();
}

} // namespace tokenline
