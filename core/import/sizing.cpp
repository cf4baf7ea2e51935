#include "core/import/sizing.h"

#include "core/base/text.h"

#include <cmath>

namespace tokenline {
namespace {

// Past this, a cache of unknown size is too large a part of what is read to be left out.
constexpr double shortContext = 1024;

/// "30B-A3B", "8x7B", "qwen3moe", and the families whose every member has experts.
bool soundsLikeExperts(const std::string& name)
{
    const auto text = lowerCase(name) + ' ';
    for (std::size_t i = 1; i + 2 < text.size(); ++i) {
        const bool namesActive = text[i] == 'a' && !isLetter(text[i - 1]) && !isDigit(text[i - 1]);
        const bool namesCount = text[i] == 'x' && (isDigit(text[i - 1]) || text[i - 1] == 'b');
        if ((namesActive || namesCount) && isDigit(text[i + 1]) &&
            contains(std::string_view("be"), text[text.find_first_not_of("0123456789.", i + 1)]))
            return true;
    }
    const auto key = looseKey(name);
    return std::ranges::any_of(nameList("moe", "mixtral", "gptoss", "deepseek2", "llama4scout", "llama4maverick",
                                        "qwen3next", "minimax", "kimik"),
                               [&](std::string_view family) { return containsText(key, family); });
}

class Matcher {
public:
    explicit Matcher(const Catalogue& catalogue) : m_catalogue(catalogue)
    {
        for (const auto& model : catalogue.models())
            m_keys.push_back(looseKey(model->id));
    }

    std::optional<ModelProfile> profileFor(const ImportedRun& run)
    {
        const auto model = run.params > 0 ? byParams(run) : byName(run.label);
        if (!model)
            return std::nullopt;
        const auto [known, isNew] = m_profiles.try_emplace({model, roundedToDigits(run.weightsBytes, 3)});
        // The mix whose size is nearest has the right proportions, even where its name is not given.
        for (const auto& mix : isNew ? m_catalogue.quantisations() : std::vector<QuantisationPtr>()) {
            if (!mix->common && mix->name != "MXFP4" && mix->name != "Q4_0" && mix->name != model->fileQuant)
                continue;
            const auto profile = profileOf(*model, *mix);
            const auto miss = [&](const ModelProfile& candidate) {
                return std::abs(candidate.storedBytes().value - run.weightsBytes);
            };
            if (mix->format <= FileFormat::Gguf && (!known->second || miss(profile) < miss(*known->second)))
                known->second = profile;
        }
        const double misfit = known->second ? known->second->storedBytes().value / run.weightsBytes : 0;
        return misfit > 0.6 && misfit < 1.6 ? known->second : std::nullopt;
    }

private:
    /// llama-bench prints parameters to two decimals of a billion, which tells shapes apart.
    ModelPtr byParams(const ImportedRun& run) const
    {
        const bool hasExperts = soundsLikeExperts(run.modelType);
        ModelPtr best;
        double leastMiss = run.params < 1e9 ? 1e4 : 6e6;
        for (const auto& model : m_catalogue.models()) {
            const auto& shape = model->shape;
            const double miss =
                std::min(std::abs(shape.params - run.params), std::abs(shape.params + shape.unusedParams - run.params));
            if (miss < leastMiss && (!hasExperts || shape.experts.layers > 0) && shape.layers > 0 &&
                isLikelySame(*model, run)) {
                leastMiss = miss;
                best = model;
            }
        }
        return best;
    }

    /// Small models are many, so their counts can agree by chance: the family must be named too.
    static bool isLikelySame(const Model& model, const ImportedRun& run)
    {
        return run.params > 3e9 || looseKey(model.id).starts_with(looseKey(run.modelType).substr(0, 4));
    }

    /// A table's sizes are taken as they are typed, so a name is only looked up to find an MoE.
    ModelPtr byName(const std::string& label) const
    {
        const auto key = looseKey(label);
        std::optional<std::size_t> best;
        for (std::size_t i = 0; i < m_keys.size(); ++i)
            if (containsText(key, m_keys[i]) && (!best || m_keys[i].size() > m_keys[*best].size()))
                best = i;
        const auto model = best ? m_catalogue.models()[*best] : nullptr;
        return model && model->shape.experts.layers > 0 ? model : nullptr;
    }

    const Catalogue& m_catalogue;
    std::vector<std::string> m_keys;
    std::map<std::pair<ModelPtr, double>, std::optional<ModelProfile>> m_profiles;
};

} // namespace

double readBytesOf(const Measurement& point, const ModelProfile& model, CacheType cacheType)
{
    const double scale = point.weightsBytes > 0 ? point.weightsBytes / model.storedBytes().value : 1;
    return std::clamp(std::round((model.readBytes() * scale + cacheRead(model, point.context, cacheType)).value), 1.0,
                      maxModelBytes);
}

std::vector<Measurement> toMeasurements(const std::vector<ImportedRun>& runs, const Catalogue& catalogue)
{
    Matcher matcher(catalogue);
    std::vector<Measurement> points;
    points.reserve(runs.size());
    for (const auto& run : runs) {
        const double steps = run.countsFirstToken && run.generated > 1 ? (run.generated - 1) / run.generated : 1;
        auto& point = points.emplace_back(Measurement{.label = run.label,
                                                      .tpotMs = 1000 / (run.tps * steps),
                                                      .weightsBytes = run.weightsBytes,
                                                      .context = run.context.value_or(0) + run.generated / 2,
                                                      .setup = run.setup.empty() ? run.runtime : run.setup});
        if (run.weightsBytes == 0)
            continue;
        if (const auto model = run.isReadSize ? std::nullopt : matcher.profileFor(run)) {
            point.readBytes = readBytesOf(point, *model, fromName<CacheType>(run.cacheType).value_or(CacheType::F16));
        } else if (run.isReadSize || !soundsLikeExperts(run.label + ' ' + run.modelType)) {
            point.readBytes = run.weightsBytes;
            if (!run.runtime.empty() && run.context > shortContext)
                point.setup += ", depth " + plainNumber(*run.context);
        }
    }
    return points;
}

std::size_t keepOneSetup(std::vector<Measurement>& points)
{
    std::map<std::string_view, std::size_t> counts;
    for (const auto& point : points)
        counts[point.setup] += point.included && !point.setup.empty() ? 1 : 0;
    const auto commonest =
        std::ranges::max_element(points, {}, [&](const Measurement& point) { return counts[point.setup]; });
    std::size_t unticked = 0;
    for (auto& point : points)
        if (!point.setup.empty() && point.setup != commonest->setup && std::exchange(point.included, false))
            ++unticked;
    return unticked;
}

} // namespace tokenline
