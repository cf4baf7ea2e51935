#pragma once

#include "app/gui/session/session.h"

class QWidget;

namespace tokenline {

/// Keeps a typed price for one piece of the item or, if the text is blank, goes back to the street's.
Result<void> typePrice(Session& session, const std::string& item, const QString& text);

/// A table to type prices in: those of a bill or, with none, of everything.
void editPrices(Session& session, QWidget* parent, const Bill& bill = {});

/// Asks for a price table, or for a data file, and takes it in.
void importPrices(Session& session, QWidget* parent);
void loadNewerData(Session& session, QWidget* parent);

} // namespace tokenline
