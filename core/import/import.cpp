#include "core/import/formats.h"

namespace tokenline {
namespace {

constexpr std::size_t linesKept = 5;

/// Without a terminal's escape sequences, and with every line ending as a line feed.
std::string cleaned(std::string_view text)
{
    std::string clean;
    clean.reserve(text.size());
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text.substr(i).starts_with("\x1b[")) {
            for (i += 2; i < text.size() && text[i] >= ' ' && text[i] < '@';)
                ++i;
        } else if (!text.substr(i).starts_with("\r\n")) {
            clean += text[i] == '\r' ? '\n' : text[i];
        }
    }
    return clean;
}

} // namespace

void Import::add(ImportedRun run, std::size_t line)
{
    const bool hasRealSize =
        run.weightsBytes == 0 || (run.weightsBytes >= minModelBytes && run.weightsBytes <= maxModelBytes);
    const auto isCount = [](double tokens) { return tokens >= 0 && tokens < 1e9; };
    // A run of one token has no step to time, and llama.cpp reports it as a million tokens a second.
    if ((run.generated > 0 && run.generated < 2) || run.tps > 1000 / minTpotMs * 2)
        skip(SkipReason::OneToken, line);
    else if (!(run.tps >= 2000 / maxTpotMs && run.tps <= 1000 / minTpotMs) || !hasRealSize || !isCount(run.generated) ||
             !isCount(run.context.value_or(0)))
        skip(SkipReason::BadValue, line);
    else if (runs.size() <= maxPoints)
        runs.push_back(std::move(run));
}

void Import::skip(SkipReason reason, std::size_t line)
{
    auto& skips = skipped[reason];
    if (++skips.count <= linesKept)
        skips.firstLines.push_back(line);
}

bool Import::isEmpty() const
{
    return runs.empty() && std::ranges::all_of(skipped, [](const Skips& skips) { return skips.count == 0; });
}

Result<Import> importMeasurements(std::string_view text)
{
    const auto clean = cleaned(text);
    Import import;
    importJsonObjects(clean, import);
    importTimingLines(clean, import);
    // Beside a runtime's own timings, any other table is something that the model wrote.
    const bool hasTimings = !import.isEmpty();
    if (const auto read = importTables(clean, hasTimings, import); !read && !hasTimings)
        return fail(read.error());
    if (import.runs.size() > maxPoints)
        return fail({.fault = Fault::TooLarge, .subject = "rows", .high = maxPoints});
    return import;
}

} // namespace tokenline
