#include "app/cli/commands.h"

#include "app/common/advice_words.h"
#include "app/common/files.h"
#include "app/common/format.h"
#include "app/common/store.h"
#include "core/document/data_file.h"
#include "core/inputs/inputs_json.h"

namespace tokenline::cli {
namespace {

Json toJson(const Price& price, const Catalogue& catalogue)
{
    const bool isStreet = !price.isTyped();
    return {{"item", price.item},
            {"name", utf8(itemName(price.item, catalogue))},
            {"pieces", price.pieces},
            {"each", price.each},
            {"price", price.amount()},
            {"basis", isStreet ? Json(price.street.condition) : Json("typed")},
            {"date", isStreet ? Json(price.street.date) : Json()},
            {"estimate", price.street.isEstimate},
            {"old", isOld(price)}};
}

Json toJson(const Option& option, const Advice& advice, const Catalogue& catalogue)
{
    auto json = cli::toJson(outputsOf(option.scenario));
    const auto* rating = option.candidate.ability.rating;
    const bool isBought = advice.question != Question::Run;
    json.update({{"name", utf8(isBought ? optionName(option, catalogue) : modelText(option))},
                 {"inputs", option.inputs},
                 {"price", option.cost},
                 {"parts", Json::array()},
                 {"scores", rating ? rating->scores.size() : 0}});
    for (const auto& price : option.bill)
        json["parts"].push_back(toJson(price, catalogue));
    if (advice.question == Question::Upgrade)
        json.update({{"change", option.change}, {"gain", roundedToDigits(advice.gainOf(option), 3)}});
    return json;
}

Json datesOf(const Knowledge& knowledge)
{
    return {{"catalogue", knowledge.catalogueDate},
            {"prices", knowledge.market->date},
            {"scores", knowledge.ratings->date}};
}

Json toJson(const Advice& advice, const Knowledge& knowledge)
{
    const auto& catalogue = knowledge.catalogue;
    Json json{{"question", advice.question},
              {"currency", currencyOf(advice.inputs)},
              {"dates", datesOf(knowledge)},
              {"picks", Json::array()},
              {"options", Json::array()},
              {"remark", utf8(remarkText(advice))},
              {"limit", advice.obstacle ? Json(*advice.obstacle) : Json()},
              {"ways_out", Json::array()}};
    for (const auto& pick : advice.picks) {
        auto& entry = json["picks"].emplace_back(toJson(*pick.option, advice, catalogue));
        entry.update({{"role", pick.roles[0]}, {"roles", pick.roles}, {"why", utf8(whyText(pick, advice))}});
    }
    for (const auto& option : advice.options)
        json["options"].push_back(toJson(*option, advice, catalogue));
    for (const auto& way : advice.waysOut)
        json["ways_out"].push_back({{"input", way.field}, {"value", tokenline::toJson(way.change.value(way.field))}});
    if (advice.question == Question::Upgrade)
        json.update({{"today", advice.today ? toJson(*advice.today, advice, catalogue) : Json()},
                     {"gains_nothing", advice.useless}});
    return json;
}

Result<void> importPrices(const Call& call)
{
    const QString& path = call.arguments[0];
    const auto table = readText(path)
                           .and_then([&](const std::string& text) {
                               return readPriceTable(text, call.workspace.catalogue(), currencyOf(call.inputs));
                           })
                           .map_error(inFile(path));
    const auto before = table.and_then([](const PriceTable&) { return loadLibrary(); });
    if (!before)
        return fail(before.error());
    auto after = *before;
    after.setPrices(table->prices);
    return storeChange(*before, after).map([&](const auto& /*conflicts*/) {
        call.answer(
            [&] {
                return Json{{"imported", table->prices}, {"skipped", table->skipped.size()}};
            },
            [&] { return importedText(*table) + u'\n'; });
    });
}

} // namespace

Result<void> runAdvise(Call& call)
{
    auto& inputs = call.inputs;
    const bool namesMachine =
        inputs.has(Field::Machine) || inputs.has(Field::Device) || inputs.has(Field::BandwidthGbps);
    if (!namesMachine && !inputs.has(Field::Budget) && !inputs.has(Field::Question))
        return fail(missing(Field::Budget, {Field::Machine, Field::Device}));
    if (namesMachine && !inputs.has(Field::Question))
        inputs.set(Field::Question, inputs.has(Field::Budget) ? Question::Upgrade : Question::Run);
    if (!inputs.has(Field::FixedModel) &&
        (inputs.has(Field::Model) || inputs.has(Field::ParamsB) || inputs.has(Field::WeightsBytes)))
        inputs.set(Field::FixedModel, Switch::On);

    const auto& knowledge = call.workspace.knowledge();
    Adviser adviser(std::make_shared<const Workspace>(call.workspace));
    return adviser.advise(inputs).map([&](const Advice& advice) {
        call.answer([&] { return toJson(advice, knowledge); },
                    [&] {
                        const bool listsAll = call.parser.isSet(u"all"_s) && !advice.options.empty();
                        return adviceText(advice, knowledge) +
                               (listsAll ? u'\n' + toPlainText(optionTable(advice, knowledge.catalogue)) : QString());
                    });
    });
}

Result<void> runPrices(Call& call)
{
    if (!call.arguments.isEmpty())
        return importPrices(call);
    const auto& knowledge = call.workspace.knowledge();
    const auto prices = call.workspace.prices(call.inputs);
    Json rows = Json::array();
    Table table{{u"id"_s, Tr::tr("Name"), Tr::tr("Price") + u" ("_s + qs(currencyOf(call.inputs)) + u')',
                 Tr::tr("Price basis"), Tr::tr("At launch")}};
    for (const auto& item : itemsOf(knowledge.catalogue))
        if (const auto price = prices.of(item)) {
            rows.push_back(toJson(*price, knowledge.catalogue));
            table.rows.append({qs(item), itemName(item, knowledge.catalogue), Cell(shortText(price->each), price->each),
                               priceBasisText(*price), launchPriceText(item, knowledge.catalogue)});
        }
    call.answer(
        [&] {
            return Json{{"currency", currencyOf(call.inputs)}, {"rows", rows}};
        },
        [&] {
            return toPlainText(table) + paragraph({datesText(knowledge), rateText(call.inputs, *knowledge.market)});
        });
    return {};
}

Result<void> runData(Call& call)
{
    const auto installed = call.arguments.isEmpty() ? Result<void>() : installData(call.arguments[0]);
    if (!installed)
        return installed;
    const auto& knowledge = currentKnowledge();
    if (call.parser.isSet(u"write"_s))
        if (auto written = writeText(call.parser.value(u"write"_s), writeDataFile(dataOf(knowledge))); !written)
            return written;
    call.answer([&] { return datesOf(knowledge); }, [&] { return datesText(knowledge) + u'\n'; });
    return {};
}

} // namespace tokenline::cli
