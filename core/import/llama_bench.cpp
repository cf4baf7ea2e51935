#include "core/import/formats.h"

#include "core/base/numbers.h"
#include "core/base/text.h"

namespace tokenline {
namespace {

/// The digits after `word` in a test's name such as "tg128 @ d4096" or "tg 128".
double countAfter(std::string_view test, std::string_view word)
{
    const auto start = test.find(word);
    if (start == std::string_view::npos)
        return 0;
    const auto rest = trimmed(test.substr(start + word.size()));
    return parseQuantity(rest.substr(0, rest.find_first_not_of("0123456789")), Unit::Plain).value_or(0);
}

/// Settings that change the speed, named alike in every output format.
std::string setupOf(const Record& record)
{
    std::vector<std::string> parts;
    const auto add = [&](const std::string& name, std::initializer_list<std::string_view> keys,
                         std::initializer_list<std::string_view> usual = {}) {
        // A spreadsheet may have turned 2 into 2.0.
        const auto text = lowerCase(record(keys));
        if (const auto value = parseQuantity(text, Unit::Plain).map(plainNumber).value_or(text);
            !value.empty() && !contains(usual, value))
            parts.push_back(name + (value == "true" ? "1" : value));
    };
    add("", {"backend", "backends"});
    add("threads ", {"threads", "nthreads"});
    add("ngl ", {"ngl", "ngpulayers"}, {"99", "100", "999", "-1"});
    add("cpu-moe ", {"ncpumoe"}, {"0"});
    add("fa ", {"fa", "flashattn"}, {"0", "false"});
    add("k ", {"typek"}, {"f16"});
    add("v ", {"typev"}, {"f16"});
    add("split ", {"sm", "splitmode"}, {"layer"});
    add("", {"dev", "devices"}, {"auto"});
    return joined(parts, ", ");
}

} // namespace

void importBenchRecord(const Record& record, char decimalMark, std::size_t line, Import& import)
{
    const auto number = [&](std::initializer_list<std::string_view> keys, Unit unit) {
        return parseQuantity(record(keys), unit, decimalMark).value_or(0);
    };
    const auto test = lowerCase(record({"test"}));
    const double prompt = test.empty() ? number({"nprompt"}, Unit::Count) : countAfter(test, "pp");
    const double generated = test.empty() ? number({"ngen"}, Unit::Count) : countAfter(test, "tg");
    if (prompt > 0)
        return import.skip(generated > 0 ? SkipReason::MixedTest : SkipReason::PromptRate, line);
    if (generated <= 0)
        return import.skip(SkipReason::BadValue, line);

    // "61.27 ± 0.22", though a Windows console may have garbled the sign.
    const auto rate = record({"ts", "avgts"});
    const auto file = record({"modelfilename"});
    ImportedRun run{
        .label = file.empty() ? record({"model"}) : file.substr(file.find_last_of("/\\") + 1),
        .tps =
            parseQuantity(rate.substr(0, rate.find_first_not_of("0123456789.,")), Unit::Plain, decimalMark).value_or(0),
        .weightsBytes = number({"size", "modelsize"}, Unit::ByteCount),
        .context = test.empty() ? number({"ndepth"}, Unit::Count) : countAfter(test, "d"),
        .generated = generated,
        .params = number({"params"}, Unit::Billions) * 1e9 + number({"modelnparams"}, Unit::Count),
        .modelType = record({"model", "modeltype"}),
        .cacheType = lowerCase(record({"typek"})),
        .setup = setupOf(record),
        .runtime = "llama.cpp",
    };
    import.add(std::move(run), line);
}

} // namespace tokenline
