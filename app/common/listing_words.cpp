#include "app/common/listing_words.h"

#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/summary.h"

namespace tokenline {
namespace {

std::optional<Output> outputIn(ListingColumn column)
{
    switch (column) {
    case ListingColumn::Ceiling:
        return Output::CeilingTps;
    case ListingColumn::Expected:
        return Output::ExpectedTps;
    case ListingColumn::Turn:
        return Output::TurnSeconds;
    default:
        return std::nullopt;
    }
}

QString verdictOf(const Estimate& estimate)
{
    return estimate.cautions[Caution::PastModelLimit] ? Tr::tr("Context too long") : verdictText(estimate.placement);
}

QString basisOf(const Offer& offer, const Inputs& inputs)
{
    if (!offer.bill)
        return {};
    const QString basis = offer.bill->size() > 1 ? marksOf(*offer.bill) : priceBasisText(*offer.price());
    if (!offer.needsComputer() || inputs.number(Field::ComputerPrice) == 0)
        return basis;
    return offer.computer || inputs.has(Field::ComputerPrice) ? Tr::tr("%1, with PC").arg(basis)
                                                              : Tr::tr("No PC holds it");
}

QString explanationText(Explanation explanation, double figure)
{
    switch (explanation) {
    case Explanation::PromptSpeed:
        return Tr::tr("It may be the prompt speed, which is about %1 here.").arg(speedText(figure));
    case Explanation::BatchTotal:
        return Tr::tr("It may be the total over a batch of %1 or more.").arg(wholeText(figure));
    case Explanation::MixtureOfExperts:
        return Tr::tr("The model may be a mixture of experts that reads about %1 of its weights.")
            .arg(percentText(figure));
    case Explanation::SpeculativeDecoding:
        return Tr::tr("Speculative decoding could give it, at %1 times the plain speed.").arg(numberText(figure, 2));
    case Explanation::GpuInUse:
        return Tr::tr("A GPU with a bandwidth above %1 may have held the model.")
            .arg(bandwidthText(gigabytePerSecond * figure));
    case Explanation::WithMtp:
        return Tr::tr("This model has draft heads. With them (MTP), about %1 is expected on code.")
            .arg(speedText(figure));
    case Explanation::ShorterContext:
        return Tr::tr("The context may have been shorter: with none, the ceiling is %1.").arg(speedText(figure));
    }
    return {};
}

} // namespace

const QList<ListingColumn>& columnsFor(CompareMode mode)
{
    using enum ListingColumn;
    static const QList machines{Name, Verdict, Ceiling, Expected, Range, Price, PriceBasis, Value, Turn, Power};
    static const QList models{Name, Verdict, Ceiling, Expected, Range, Turn, BestQuant, LongestContext};
    return mode == CompareMode::Devices ? machines : models;
}

QString heading(ListingColumn column, const QString& currency, QChar gap)
{
    const auto in = [gap](const QString& name, const QString& unit) { return name + gap + u'(' + unit + u')'; };
    switch (column) {
    case ListingColumn::Name:
        return Tr::tr("Name");
    case ListingColumn::Verdict:
        return label(Output::Fit);
    case ListingColumn::Ceiling:
    case ListingColumn::Expected:
    case ListingColumn::Turn:
        return in(label(*outputIn(column)), measureOf(*outputIn(column)) == Measure::Speed ? u"t/s"_s : u"s"_s);
    case ListingColumn::Range:
        return in(Tr::tr("Range"), u"80%"_s);
    case ListingColumn::Price:
        return in(Tr::tr("Price"), currency);
    case ListingColumn::PriceBasis:
        return Tr::tr("Price basis");
    case ListingColumn::Value:
        return in(Tr::tr("t/s per"), u"1000 "_s + currency);
    case ListingColumn::Power:
        return in(Tr::tr("Power"), u"W"_s);
    case ListingColumn::BestQuant:
        return Tr::tr("Best that fits");
    case ListingColumn::LongestContext:
        return Tr::tr("Longest context");
    }
    return {};
}

std::optional<double> figureOf(const Listing& listing, ListingColumn column)
{
    if (const auto output = outputIn(column))
        return figureOf(*output, listing.estimate);
    const auto positive = [](double value) { return value > 0 ? std::optional(value) : std::nullopt; };
    switch (column) {
    case ListingColumn::Price:
        return listing.cost;
    case ListingColumn::Value:
        return positive(listing.cost ? listing.tps() / *listing.cost * 1000 : 0);
    case ListingColumn::Power:
        return positive(listing.offer->powerWatts());
    case ListingColumn::LongestContext:
        return listing.longestContext;
    default:
        return std::nullopt;
    }
}

QString textOf(const Listing& listing, ListingColumn column, const Inputs& inputs)
{
    const auto figure = figureOf(listing, column);
    switch (column) {
    case ListingColumn::Name:
        return listing.offer ? offerName(*listing.offer) : qs(listing.model->name);
    case ListingColumn::Verdict:
        return verdictOf(listing.estimate);
    case ListingColumn::Range:
        return listing.estimate.expected ? rangeText(*listing.estimate.expected) : QString();
    case ListingColumn::PriceBasis:
        return basisOf(*listing.offer, inputs);
    case ListingColumn::BestQuant:
        return listing.bestFitting ? qs(listing.bestFitting->name) : QString();
    case ListingColumn::Price:
    case ListingColumn::Power:
    case ListingColumn::LongestContext:
        return figure ? wholeText(*figure) : QString();
    default:
        return figure ? numberText(*figure, column == ListingColumn::Turn ? 2 : 3) : QString();
    }
}

QString offerName(const Offer& offer)
{
    return machineName(*offer.rig);
}

QString groupTitle(Standing standing, const Inputs& inputs)
{
    if (standing == Standing::Unpriced)
        return Tr::tr("No price in %1 yet. Type one to see whether it is within your budget.")
            .arg(qs(currencyOf(inputs)));
    if (standing == Standing::PastModelLimit)
        return Tr::tr("The context is past the model's own limit");
    return standing == Standing::RuledOut ? Tr::tr("Ruled out by the filters") : QString();
}

std::vector<const Listing*> shownOf(const Listings& listings)
{
    std::vector<const Listing*> shown;
    for (const auto& listing : listings)
        if (listing.standing != Standing::RuledOut || listing.isPinned)
            shown.push_back(&listing);
    return shown;
}

Table listingTable(const std::vector<const Listing*>& listings, CompareMode mode, const Inputs& inputs, bool isGrouped)
{
    Table table;
    for (const auto column : columnsFor(mode))
        table.headings << heading(column, qs(currencyOf(inputs)));
    auto standing = Standing::Matches;
    for (const auto* listing : listings) {
        if (const auto before = std::exchange(standing, listing->standing); isGrouped && before != standing)
            table.rows.append(
                {standing == Standing::Unpriced ? Tr::tr("Without a price:") : groupTitle(standing, inputs)});
        auto& cells = table.rows.emplace_back();
        for (const auto column : columnsFor(mode)) {
            cells.append(textOf(*listing, column, inputs));
            cells.back().number = figureOf(*listing, column);
        }
    }
    return table;
}

QString requirementText(const Listings& listings, const Inputs& inputs, const Knowledge& knowledge)
{
    const auto needed = requirementOf(inputs, knowledge);
    if (!needed)
        return {};
    QString text = Tr::tr("%1 tokens/s needs %2 of memory and at least %3.")
                       .arg(shortText(needed->tps), memoryText(needed->memory), bandwidthText(needed->least)) +
                   u' ';
    text += needed->typical ? Tr::tr("A typical card needs about %1.").arg(bandwidthText(*needed->typical, 2))
                            : Tr::tr("On a typical card, fixed costs alone take longer than that.");
    QStringList names;
    for (const auto* listing : cheapest(listings, 3))
        names << u"%1 (%2)"_s.arg(offerName(*listing->offer), moneyText(*listing->cost, inputs));
    return text + u' ' +
           (names.isEmpty() ? Tr::tr("Nothing with a price holds it at that speed under these filters.")
                            : Tr::tr("The cheapest that hold it: %1.").arg(names.join(u"; ")));
}

QString label(ClaimVerdict verdict)
{
    return paired<ClaimVerdict, QString>({{ClaimVerdict::Typical, Tr::tr("Typical")},
                                          {ClaimVerdict::High, Tr::tr("High, but possible")},
                                          {ClaimVerdict::Low, Tr::tr("Lower than usual")},
                                          {ClaimVerdict::AboveCeiling, Tr::tr("Above the ceiling")}})[verdict];
}

QString verdictText(const Claim& claim)
{
    if (!claim.verdict)
        return Tr::tr("It takes at least %1").arg(bandwidthText(claim.implied));
    return claim.isPlausibleWithMtp() ? Tr::tr("Plausible with MTP") : label(*claim.verdict);
}

QString claimReply(const Claim& claim, const Inputs& inputs)
{
    int digits = 3;
    const auto implied = [&] { return bandwidthText(claim.implied); };
    while (digits < 7 &&
           bandwidthText(Bandwidth{roundedToDigits(claim.readBytes.value, digits) * claim.tps}) != implied())
        ++digits;
    const QString arithmetic = Tr::tr("%1 tokens/s × %2 read per token = %3.")
                                   .arg(shortText(claim.tps, 6), sizeText(claim.readBytes, digits), implied()) +
                               u'\n';
    if (!claim.verdict)
        return arithmetic + Tr::tr("No machine with less memory bandwidth can do that for one user.");
    return arithmetic +
           Tr::tr("%1: that is %2 of the peak of %3, and the ceiling is %5 (%4).")
               .arg(verdictText(claim), percentText(*claim.utilisation), bandwidthText(claim.estimate->bandwidth),
                    machineName(*claim.scenario.setUp.rig, inputs, false), speedText(claim.estimate->ceilingTps()));
}

QStringList claimNotes(const Claim& claim)
{
    QStringList notes;
    if (claim.needsMoreMemory)
        notes << Tr::tr("The model does not fit this memory as it is set, so it is judged as if there were enough.");
    if (claim.estimate && claim.estimate->placement.limit == Limit::FitsAsRaised && !claim.needsMoreMemory)
        notes << verdictText(claim.estimate->placement) + u'.';
    if (claim.estimate && claim.estimate->cautions[Caution::PastModelLimit])
        notes << Tr::tr("The context is past the model's own limit") + u'.';
    if (claim.estimate && claim.estimate->placement.host.any())
        notes << Tr::tr("The model spills into system RAM here, which lowers the ceiling.");
    if (claim.scenario.setUp.settings.draft && claim.estimate && claim.tps > claim.estimate->ceilingTps())
        notes << describe(Caution::PassesCeiling, {.scenario = claim.scenario, .estimate = *claim.estimate});
    for (const auto& [explanation, figure] : claim.explanations)
        notes << explanationText(explanation, figure);
    if (claim.verdict == ClaimVerdict::AboveCeiling && claim.explanations.empty())
        notes << Tr::tr("None of the usual explanations fits these numbers.");
    return notes;
}

} // namespace tokenline
