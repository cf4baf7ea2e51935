#include "core/advice/price_table.h"
#include "core/base/text.h"
#include "core/document/library.h"
#include "core/fit/line_fit.h"
#include "core/import/sizing.h"
#include "core/learning/run_table.h"
#include "tests/fuzz/harness.h"

#include <fstream>
#include <sstream>

namespace {

std::string resource(std::string_view name)
{
    std::ostringstream text;
    text << std::ifstream("resources/" + std::string(name)).rdbuf();
    return text.str();
}

/// A few real presets, so that the matching of names is fuzzed too, and quickly. tests/fuzz/run starts in the project's
/// root.
const tokenline::Catalogue& catalogue()
{
    using namespace tokenline;
    static const auto few = [] {
        const auto all = readPresets(resource).value();
        Presets kept;
        const auto keep = [](const auto& from, auto& to, auto key, std::initializer_list<std::string_view> names) {
            std::ranges::copy_if(from, std::back_inserter(to),
                                 [&](const auto& preset) { return contains(names, *preset.*key); });
        };
        keep(all.devices, kept.devices, &Device::id,
             {"rtx-4090", "rtx-3060-12gb", "apple-m2-pro-16c", "apple-m2-pro-19c"});
        keep(all.models, kept.models, &Model::id, {"llama-2-7b", "llama-3-8b", "qwen3-30b-a3b"});
        keep(all.quantisations, kept.quantisations, &Quantisation::name, {"Q4_0", "Q4_K_M", "MLX-4BIT"});
        Catalogue built;
        built.add(kept);
        return built;
    }();
    return few;
}

} // namespace

void tokenline::fuzz::run(std::string_view input)
{
    if (const auto table = readPriceTable(input, catalogue(), "USD"))
        check(!table->prices.empty());
    if (const auto set = setOfRunTable(input))
        check(std::ranges::all_of(set->points, [](const Measurement& run) { return std::isfinite(run.tps()); }));
    const auto import = importMeasurements(input);
    if (!import)
        return;
    // The user may say anything of any column.
    for (const auto& table : import->tables) {
        std::vector<Column> answers;
        for (std::size_t i = 0; i < table.headings.size(); ++i) {
            const auto meanings = allOf<Meaning>();
            const auto choice = static_cast<unsigned char>(input[input.size() - 1 - i % input.size()]);
            answers.push_back(parseAnswer(nameOf(meanings[choice % meanings.size()])).value());
        }
        importPreview(table, answers).map([](const Import& answered) { sized(answered, catalogue()); });
    }
    Library library;
    for (auto& set : sized(*import, catalogue()).intoSets()) {
        set.id = std::to_string(library.sets.size());
        keepOneSetup(set.points);
        if (const auto fit = fitLine(set))
            check(std::isfinite(fit->line.fixed.value) && fit->line.bandwidth.value > 0);
        library.sets.push_back(std::make_shared<const MeasurementSet>(std::move(set)));
    }
    // What is imported gets stored, and a store that cannot be read back would lock the user out.
    check(readLibrary(writeLibrary(library)).has_value());
}
