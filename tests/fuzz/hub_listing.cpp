#include "core/hub/variants.h"
#include "tests/fuzz/harness.h"

void tokenline::fuzz::run(std::string_view input)
{
    const std::string text(input);
    nextPageIn(input);
    const int status = input.size() % 2 == 0 ? 429 : 500;
    refusalIn({status, {{"ratelimit", text}, {"retry-after", text}, {"x-error-message", text}}}, false);

    const auto files = parseListing(input).value_or(HubFiles());
    const auto variants = variantsIn(files);
    for (const auto& variant : variants) {
        check(std::isfinite(variant.bytes) && projectorBytesFor(variant, files) >= 0);
        // Whatever is listed can be asked for by its name.
        check(std::ranges::count(variantsAt({.variant = variant.name}, variants), variant) == 1);
    }
    chooseVariant({}, variants);
}
