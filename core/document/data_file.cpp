#include "core/document/data_file.h"

#include "core/base/text.h"
#include "core/document/library_json.h"
#include "core/document/prices.h"
#include "core/resolve/machines.h"

#include <set>

namespace tokenline {

TOKENLINE_JSON(StreetPrice, item, condition, usd, date, isEstimate, source)
TOKENLINE_JSON(ExchangeRate, currency, perUsd, date)
TOKENLINE_JSON(Market, date, prices, rates)
TOKENLINE_JSON(Rating, model, thinks, general, code, scores, sources, callsTools, licence)
TOKENLINE_JSON(Ratings, date, credit, topTierFrom, tierWidth, lossAtThreeBits, lossGrowthPerBit, models)

namespace {

constexpr std::string_view dataFormat = "tokenline-data";
constexpr double maxEntries = 5000;
constexpr double maxPoints = 1000;

void requireOf(bool holds, const char* list, const std::string& entry)
{
    if (!holds)
        throw BadContent({Fault::Damaged, list, entry});
}

void requireFew(const auto& list, const char* name)
{
    requireAtMost(static_cast<double>(list.size()), maxEntries, name);
}

bool isMonth(std::string_view date)
{
    const auto parts = split(date, '-');
    return parts.size() == 2 && parts[0].size() == 4 && parts[1].size() == 2 && parts[1] >= "01" && parts[1] <= "12" &&
           std::ranges::all_of(parts, [](std::string_view part) { return std::ranges::all_of(part, isDigit); });
}

std::shared_ptr<const Market> soundMarket(const Json& json)
{
    auto market = json.get<std::shared_ptr<const Market>>();
    requireFew(market->prices, "prices");
    requireFew(market->rates, "rates");
    requireOf(isMonth(market->date), "date", market->date);
    require(!market->prices.empty(), "prices");
    for (const auto& price : market->prices)
        requireOf(allWithin({price.usd}, 0.01, 1e9) && isMonth(price.date), "prices", price.item);
    const auto& range = specOf(Field::ExchangeRate);
    for (const auto& rate : market->rates)
        requireOf(isCurrencyCode(rate.currency) && allWithin({rate.perUsd}, range.low, range.high) &&
                      isMonth(rate.date) && market->rateOf(rate.currency) == &rate,
                  "rates", rate.currency);
    return market;
}

std::shared_ptr<const Ratings> soundRatings(const Json& json)
{
    auto ratings = json.get<std::shared_ptr<const Ratings>>();
    requireFew(ratings->models, "ratings");
    requireOf(isMonth(ratings->date), "date", ratings->date);
    require(!ratings->models.empty() && allWithin({ratings->topTierFrom, ratings->tierWidth}, 1, maxPoints) &&
                allWithin({ratings->lossAtThreeBits}, 0, maxPoints) && allWithin({ratings->lossGrowthPerBit}, 1, 100),
            "ratings");
    std::set<std::pair<std::string_view, bool>> seen;
    for (const auto& rating : ratings->models) {
        const bool isFirst = seen.emplace(rating.model, rating.thinks).second;
        requireOf(isFirst && allWithin({rating.general, rating.code}, 1, maxPoints), "ratings", rating.model);
    }
    return ratings;
}

void requireNoOlder(const std::string& date, const std::string& known, const char* part)
{
    if (date < known)
        throw BadContent({Fault::OlderData, part, date, {known}});
}

void requireKnownEntries(const Knowledge& knowledge, const DataFile& file)
{
    const auto& catalogue = knowledge.catalogue;
    // A platform or a device that was replaced must still suit the machines that have it.
    for (const auto& machine : catalogue.machines())
        orThrow(completed(*machine, catalogue));
    if (file.market) {
        const auto items = itemsOf(catalogue);
        for (const auto& price : file.market->prices)
            if (!contains(items, price.item))
                throw BadContent({Fault::UnknownName, "prices", price.item, nearestNames(price.item, items)});
    }
    if (file.ratings)
        for (const auto& rating : file.ratings->models)
            requireOf(orThrow(catalogue.model(rating.model))->id == rating.model, "ratings", rating.model);
}

} // namespace

void DataFile::overlay(const DataFile& newer)
{
    if (!newer.catalogueDate.empty()) {
        Catalogue both;
        both.add(catalogue);
        both.add(newer.catalogue);
        catalogue = both.all();
        catalogueDate = newer.catalogueDate;
    }
    if (newer.market)
        market = newer.market;
    if (newer.ratings)
        ratings = newer.ratings;
}

Result<DataFile> readDataFile(std::string_view text)
{
    return readJson(text, [](Json json) {
        versionOf(json, dataFormat);
        requireKnownKeys(json, {}, {"format", "version", "catalogue", "market", "ratings"});
        DataFile file;
        if (const auto catalogue = json.find("catalogue"); catalogue != json.end()) {
            file.catalogueDate = catalogue->at("date");
            requireOf(isMonth(file.catalogueDate), "date", file.catalogueDate);
            catalogue->erase("date");
            file.catalogue = catalogue->get<Presets>();
            forEachList([&](auto list) { requireFew(file.catalogue.*list, "catalogue"); });
            orThrow(validate(file.catalogue));
        }
        if (json.contains("market"))
            file.market = soundMarket(json["market"]);
        if (json.contains("ratings"))
            file.ratings = soundRatings(json["ratings"]);
        if (file.catalogueDate.empty() && !file.market && !file.ratings)
            throw BadContent({Fault::Missing, "catalogue", {}, {"market", "ratings"}});
        return file;
    });
}

std::string writeDataFile(const DataFile& file)
{
    auto json = fileHeader(dataFormat);
    if (!file.catalogueDate.empty()) {
        json["catalogue"] = file.catalogue;
        json["catalogue"]["date"] = file.catalogueDate;
    }
    if (file.market)
        json["market"] = file.market;
    if (file.ratings)
        json["ratings"] = file.ratings;
    return jsonText(json);
}

DataFile dataOf(const Knowledge& knowledge)
{
    return {knowledge.catalogueDate, knowledge.catalogue.all(), knowledge.market, knowledge.ratings};
}

Result<Knowledge> updated(Knowledge knowledge, const DataFile& file)
{
    return guarded([&] {
        if (!file.catalogueDate.empty()) {
            requireNoOlder(file.catalogueDate, knowledge.catalogueDate, "catalogue");
            knowledge.catalogueDate = file.catalogueDate;
            knowledge.catalogue.add(file.catalogue);
        }
        if (file.market) {
            requireNoOlder(file.market->date, knowledge.market->date, "market");
            knowledge.market = file.market;
        }
        if (file.ratings) {
            requireNoOlder(file.ratings->date, knowledge.ratings->date, "ratings");
            knowledge.ratings = file.ratings;
        }
        requireKnownEntries(knowledge, file);
        return std::move(knowledge);
    });
}

DataFile withoutOlderParts(DataFile file, const Knowledge& knowledge)
{
    if (file.catalogueDate < knowledge.catalogueDate) {
        // Entries that are still not built in stay, since prices, ratings and the user's machines may name them.
        forEachList([&](auto list) {
            std::erase_if(file.catalogue.*list, [&](const auto& entry) {
                return entryIn(knowledge.catalogue.all().*list, idOf(*entry)) != nullptr;
            });
        });
        file.catalogueDate = knowledge.catalogueDate;
    }
    if (file.market && file.market->date < knowledge.market->date)
        file.market.reset();
    if (file.ratings && file.ratings->date < knowledge.ratings->date)
        file.ratings.reset();
    return file;
}

Result<Knowledge> withFacts(Knowledge knowledge, const std::function<std::string(std::string_view)>& textOf)
{
    return guarded([&] {
        knowledge.market = soundMarket(Json::parse(textOf("market.json")));
        knowledge.ratings = soundRatings(Json::parse(textOf("ratings.json")));
        knowledge.catalogueDate = Json::parse(textOf("catalogue.json")).at("date");
        return std::move(knowledge);
    });
}

std::string writeRatings(const Ratings& ratings)
{
    Json head = ratings;
    head.erase("models");
    std::vector<std::string> lines;
    std::ranges::transform(ratings.models, std::back_inserter(lines),
                           [](const Rating& rating) { return Json(rating).dump(); });
    auto text = head.dump();
    text.pop_back();
    return text + ",\"models\":[\n" + joined(lines, ",\n") + "\n]}\n";
}

} // namespace tokenline
