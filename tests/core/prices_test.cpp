#include "tests/core/support.h"

#include "core/advice/price_table.h"
#include "core/base/json.h"
#include "core/document/data_file.h"
#include "core/document/workspace.h"

namespace tokenline::test {
namespace {

std::optional<double> priceOf(const std::string& item, std::string_view settings, const Prices& typed = {})
{
    const Workspace workspace(knowledge(), {}, {.prices = typed});
    const auto price = workspace.prices(inputsOf(settings)).of(item);
    return price ? std::optional(price->each) : std::nullopt;
}

Result<PriceTable> tableOf(std::string_view text)
{
    return readPriceTable(text, knowledge().catalogue, "GBP");
}

Result<Knowledge> loaded(const std::function<void(Json&)>& change)
{
    static const auto whole = Json::parse(writeDataFile(dataOf(knowledge())));
    auto json = whole;
    change(json);
    return readDataFile(json.dump()).and_then([](const DataFile& file) { return updated(knowledge(), file); });
}

} // namespace

TEST(Prices, AreStreetPricesAtADatedRate)
{
    EXPECT_EQ(priceOf("rtx-3090", "used=on"), 1592);
    EXPECT_EQ(priceOf("rtx-3090", "used=off"), 2789);
    EXPECT_EQ(priceOf("rtx-3090", "currency=eur"), 1382);
    EXPECT_EQ(priceOf("rtx-3090", "currency=CHF exchange_rate=0.5"), 796);
    EXPECT_FALSE(priceOf("rtx-3090", "currency=CHF"));
    // These two have only launch prices.
    EXPECT_FALSE(priceOf("rtx-2080-ti", "used=on"));
    EXPECT_FALSE(priceOf("mac-mini-m4-16gb", "used=on"));
}

TEST(Prices, ATypedOneStandsInEveryCurrency)
{
    EXPECT_EQ(priceOf("rtx-3090", "currency=EUR", {{"EUR rtx-3090", 650}}), 650);
    EXPECT_EQ(priceOf("rtx-3090", "currency=USD", {{"EUR rtx-3090", 650}}), 749);
}

TEST(Prices, ABudgetMayNameItsCurrency)
{
    for (const auto* text : {"4,000 EUR", "eur 4000", "€4.000", "4 000 €"}) {
        Inputs inputs;
        ASSERT_TRUE(inputs.parse(Field::Budget, text)) << text;
        EXPECT_EQ(inputs, inputsOf("budget=4000 currency=EUR")) << text;
    }
    for (const auto* text : {"EUR", "4000 EUR USD", "4 thousand"})
        EXPECT_FALSE(Inputs().parse(Field::Budget, text)) << text;
}

TEST(PriceTable, ReadsNamesCurrenciesAndNumbersAsPeopleWriteThem)
{
    const auto table =
        tableOf("Angebote\nName;Preis (EUR);Shop\nNVIDIA GeForce RTX 3090;1.250,50;a\nrtx-3090;1.300;b\n"
                "Mac mini M6 16 GB;$899;c\nam4;400;d\nDDR4;4,5;e\nToaster;20;f\n2x RTX 4090;5000;g\nrtx-5090;;h\n")
            .value();
    EXPECT_EQ(
        table.prices,
        (Prices{
            {"EUR rtx-3090", 1250.5}, {"USD mac-mini-m6-16gb", 899}, {"EUR host:am4", 400}, {"EUR ram:DDR4", 4.5}}));
    ASSERT_EQ(table.skipped.size(), 2);
    EXPECT_EQ(table.skipped[0].line, 8);
    EXPECT_EQ(tableOf("device,memory_gib,price,currency\napple-m4-max-40c,64,2000,\np40,24,300,cad\n")->prices,
              (Prices{{"GBP apple-m4-max-40c@64", 2000}, {"CAD p40", 300}}));
}

TEST(PriceTable, RefusesWhatItCannotBeSureOf)
{
    EXPECT_EQ(faultOf(tableOf("rtx-3090,700\n")), Fault::NoHeader);
    EXPECT_EQ(faultOf(tableOf("item,usd,eur\nrtx-3090,700,600\n")), Fault::DuplicateColumn);
    EXPECT_EQ(faultOf(tableOf("item,price\ntoaster,20\n")), Fault::UnknownName);
    EXPECT_EQ(faultOf(tableOf("item,price\nrtx-3090,-5\n")), Fault::OutOfRange);
    EXPECT_EQ(faultOf(tableOf("item,price,currency\nrtx-3090,$700,EUR\n")), Fault::Contradiction);
    EXPECT_EQ(faultOf(tableOf("item,price\nrtx-3090,700 obo\n")), Fault::NotANumber);
    EXPECT_EQ(tableOf("item,price\np40,200\nrtx-3090,cheap\n").error().line, 3);
}

TEST(DataFile, IsCheckedWholeBeforeItReplacesAnything)
{
    const auto newer = loaded([](Json& json) {
        auto card = json["catalogue"]["devices"][0];
        card["id"] = "rtx-7090";
        json["catalogue"]["devices"].push_back(card);
        json["market"]["date"] = "2031-02";
        json["market"]["prices"].push_back({{"item", "rtx-7090"}, {"usd", 9000}, {"date", "2031-02"}});
    });
    EXPECT_EQ(Workspace(newer.value()).prices({}).of("rtx-7090")->each, 9000);
    EXPECT_EQ(newer->ratings->models, knowledge().ratings->models);

    const auto faultWith = [](const char* path, const Json& value) {
        return faultOf(loaded([&](Json& json) { json[Json::json_pointer(path)] = value; }));
    };
    EXPECT_EQ(faultWith("/market/date", "2020-01"), Fault::OlderData);
    EXPECT_EQ(faultWith("/market/date", "soon"), Fault::Damaged);
    EXPECT_EQ(faultWith("/market/prices/3/usd", -1), Fault::Damaged);
    EXPECT_EQ(faultWith("/market/prices/3/item", "rtx-309"), Fault::UnknownName);
    EXPECT_EQ(faultWith("/market/rates/1/perUsd", 0), Fault::Damaged);
    EXPECT_EQ(faultWith("/ratings/tierWidth", 0), Fault::Damaged);
    EXPECT_EQ(faultWith("/ratings/models/5/model", "nobody"), Fault::UnknownName);
    EXPECT_EQ(faultWith("/catalogue/machines/0/cards/0/device", "nothing"), Fault::UnknownName);
    EXPECT_EQ(faultWith("/catalogue/devices/0/bandwidthGbps", 0), Fault::Damaged);
    EXPECT_EQ(faultWith("/version", 99), Fault::NewerVersion);
}

} // namespace tokenline::test
