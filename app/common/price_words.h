#pragma once

#include "app/common/table.h"
#include "core/advice/price_table.h"

namespace tokenline {

// Prices and the dates of data in words.

QString moneyText(double amount, const Inputs& inputs);
/// "Nov 2026" for "2026-11".
QString monthText(const std::string& date);
/// A street price from half a year ago or more.
bool isOld(const Price& price);
/// Its total, marked where any part is an estimate or old.
QString totalText(const Bill& bill, const Inputs& inputs);
/// Which of "used", "estimate", "old" and "yours" apply to any part.
QString marksOf(const Bill& bill);

QString itemName(const std::string& item, const Catalogue& catalogue);
/// Whose price it is, or of what and when. If there are others for the same thing, what they are.
QString priceBasisText(const Price& price);
/// For information only: "1,499 USD (2020)". Empty if it is unknown.
QString launchPriceText(const std::string& item, const Catalogue& catalogue);
/// A line for each part, with the price of each piece.
QStringList billLines(const Bill& bill, const Inputs& inputs, const Catalogue& catalogue);

QString datesText(const Knowledge& knowledge);
/// What prices are and, in another currency than the dollar, at which rate.
QString rateText(const Inputs& inputs, const Market& market);
QString importedText(const PriceTable& table);

} // namespace tokenline
