#pragma once

#include "app/common/price_words.h"
#include "core/shop/claim.h"

namespace tokenline {

// Comparisons and claims in words.

enum class ListingColumn {
    Name,
    Verdict,
    Ceiling,
    Expected,
    Range,
    Turn,
    Price,
    PriceBasis,
    Value,
    Power,
    BestQuant,
    LongestContext
};

const QList<ListingColumn>& columnsFor(CompareMode mode);
/// With `gap` before its unit.
QString heading(ListingColumn column, const QString& currency, QChar gap = u' ');
/// What a column sorts by, and files hold; absent where the row has no such figure.
std::optional<double> figureOf(const Listing& listing, ListingColumn column);
QString textOf(const Listing& listing, ListingColumn column, const Inputs& inputs);

QString offerName(const Offer& offer);
QString groupTitle(Standing standing, const Inputs& inputs);

/// With a title row above each later group, if `isGrouped`.
Table listingTable(const std::vector<const Listing*>& listings, CompareMode mode, const Inputs& inputs,
                   bool isGrouped = true);
/// Without the rows that the filters rule out, unless they are pinned.
std::vector<const Listing*> shownOf(const Listings& listings);

/// The answer to "I want N tokens/s"; empty if no speed is asked for.
QString requirementText(const Listings& listings, const Inputs& inputs, const Knowledge& knowledge);

QString label(ClaimVerdict verdict);
QString verdictText(const Claim& claim);
/// Two lines: the arithmetic, then what follows from it.
QString claimReply(const Claim& claim, const Inputs& inputs);
QStringList claimNotes(const Claim& claim);

} // namespace tokenline
