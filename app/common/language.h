#pragma once

#include "app/common/text.h"

#include <QList>
#include <QLocale>

namespace tokenline {

/// Each code with the language's own name for itself.
QList<std::pair<QString, QString>> languages();

/// An empty code means the system's language. Numbers keep the system's locale either way.
void applyLanguage(const QString& code);

/// While it lives, numbers are written the same on every system.
class PlainNumbers {
public:
    PlainNumbers();
    PlainNumbers(const PlainNumbers&) = delete;
    PlainNumbers& operator=(const PlainNumbers&) = delete;
    ~PlainNumbers();

private:
    QLocale m_before;
};

} // namespace tokenline
