#pragma once

#include "app/gui/session/session.h"

class QCheckBox;
class QTabBar;

namespace tokenline {

// Controls for fields that take one of a few words.

/// A label and a drop-down. What the machine or the runtime cannot use is not offered.
QWidget* choiceRow(Session& session, Field field, Scope scope);

/// Shows the first tab while the field holds a value that is not among `offered`.
QTabBar* choiceTabs(Session& session, Field field, const std::vector<std::string_view>& offered);

QCheckBox* switchBox(Session& session, Field field, Switch fallback);

} // namespace tokenline
