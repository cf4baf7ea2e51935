#pragma once

#include "app/common/text.h"
#include "core/base/error.h"

class QWidget;

namespace tokenline {

/// A path with one of these endings, or empty if the user cancels.
QString askSavePath(QWidget* parent, const QString& suggestedName, const QStringList& endings);

/// Shows the error, if there is one.
bool succeeded(QWidget* parent, const Result<void>& result);

} // namespace tokenline
