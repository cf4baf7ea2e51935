#include "core/import/sizing.h"

#include "core/base/text.h"
#include "core/import/model_matcher.h"
#include "core/import/stated_setup.h"

#include <cmath>

namespace tokenline {
namespace {

// Past this, a cache of unknown size is too large a part of what is read to be left out. Runs then share
// a line with those whose depth is nearest to the same power of two.
constexpr double shortContext = 1024;

void addToList(std::string& list, std::string_view item)
{
    list.append(list.empty() || item.empty() ? "" : ", ").append(item);
}

/// The same for "Ana" and "ana.", in any alphabet.
std::string spellingKey(std::string_view name)
{
    auto key = lowerCase(name);
    std::erase_if(key, [](char c) { return static_cast<unsigned char>(c) <= '~' && !isLetter(c) && !isDigit(c); });
    return key;
}

class Sizer {
public:
    Sizer(const Import& import, const Catalogue& catalogue) : m_models(catalogue), m_devices(catalogue)
    {
        for (const auto* runs : {&import.runs, &import.otherRuns})
            for (const auto& run : *runs)
                setupOf(run);
        // Runs that name no machine belong with the others if those name just one.
        m_hasSeveralMachines = m_machines.size() - m_machines.count("") > 1;
        m_sectionsDiffer = repeatsInSections(import.runs);
    }

    SizedImport::Run size(const ImportedRun& run, std::vector<MeasurementSet>& sets)
    {
        const auto& setup = setupOf(run);
        const double steps = run.countsFirstToken && run.generated > 1 ? (run.generated - 1) / run.generated : 1;
        Measurement point{.label = run.label,
                          .tpotMs = 1000 / (run.tps * steps),
                          .weightsBytes = run.weightsBytes,
                          .context = run.context.value_or(0) + (run.promptTokens + run.generated) / 2,
                          .kind = run.kind};
        if (run.kind == RunKind::Speculative) {
            point.drafter = setup.drafter;
            point.draftTokens = setup.draftTokens;
            point.acceptance = run.acceptance.value_or(0);
        }
        if (m_hasSeveralMachines)
            addToList(point.setup, setup.machine);
        if (m_sectionsDiffer && setup.machine != run.stated->section)
            addToList(point.setup, run.stated->section);
        addToList(point.setup, setup.text);
        addModel(run, setup, point);
        return {std::move(point), setOf(run, setup, sets)};
    }

private:
    const KnownSetup& setupOf(const ImportedRun& run)
    {
        if (run.stated == m_lastStated)
            return *m_lastSetup;
        auto known = m_setups.find(*run.stated);
        if (known == m_setups.end()) {
            known = m_setups.emplace(*run.stated, understand(*run.stated, m_devices)).first;
            auto& machine = known->second.machine;
            machine = m_machines.try_emplace(spellingKey(machine), machine).first->second;
        }
        m_lastStated = run.stated;
        m_lastSetup = &known->second;
        return known->second;
    }

    /// The same test under two headings was timed in two ways, which only the headings name.
    bool repeatsInSections(const std::vector<ImportedRun>& runs)
    {
        std::map<std::tuple<std::string_view, std::string_view, std::string_view, double, double>, std::string_view>
            seen;
        return std::ranges::any_of(runs, [&](const ImportedRun& run) {
            const auto& section = run.stated->section;
            const auto& setup = setupOf(run);
            return !section.empty() &&
                   seen.try_emplace({run.label, setup.machine, setup.text, run.weightsBytes, run.context.value_or(0)},
                                    section)
                           .first->second != section;
        });
    }

    void addModel(const ImportedRun& run, const KnownSetup& setup, Measurement& point)
    {
        auto model = m_models.modelOf(run);
        const auto mix = m_models.quantisationOf(run);
        const auto* profile = model && !run.isReadSize ? m_models.profileOf(model, run.weightsBytes, mix) : nullptr;
        if (!profile && run.weightsBytes > 0 && !run.isReadSize)
            model = nullptr;
        point.inputs = inputsOf(run, setup, model, mix);

        // A size in someone's own table is taken as typed, unless that cannot be what is read.
        const bool isTyped = run.weightsBytes > 0 && run.stated->modelType.empty();
        if (profile && (!isTyped || profile->hasExperts())) {
            point.readBytes = readBytesOf(point, *profile, setup.inputs.choice(Field::KvType, CacheType::F16));
        } else if (run.weightsBytes > 0 &&
                   (run.isReadSize || !soundsLikeExperts(run.label + ' ' + run.stated->modelType))) {
            point.readBytes = run.weightsBytes;
            if (!run.isReadSize && run.context > shortContext)
                addToList(point.setup, "depth " + plainNumber(std::exp2(std::round(std::log2(*run.context)))));
        }
    }

    RunInputs inputsOf(const ImportedRun& run, const KnownSetup& setup, const ModelPtr& model,
                       const QuantisationPtr& mix)
    {
        const double params = model ? 0 : run.params;
        const auto [known, isNew] = m_inputs.try_emplace(
            {&setup, model.get(), mix.get(), params, run.context, run.promptTokens, run.generated, run.sequences});
        if (!isNew)
            return known->second;
        auto inputs = setup.inputs;
        if (model)
            inputs.set(Field::Model, model->id);
        if (mix)
            inputs.set(Field::Quant, mix->name);
        if (params > 0)
            inputs.set(Field::ParamsB, params / billion);
        if (run.context)
            inputs.set(Field::Depth, *run.context);
        // Generation starts from its depth, so its prompt is the least there can be.
        if (run.promptTokens > 0 || (run.context && run.kind != RunKind::Prompt))
            inputs.set(Field::PromptTokens, run.promptTokens);
        if (run.generated > 0)
            inputs.set(Field::ReplyTokens, run.generated);
        if (run.sequences > 1)
            inputs.set(Field::Sequences, run.sequences);
        return known->second = RunInputs(inputs);
    }

    std::size_t setOf(const ImportedRun& run, const KnownSetup& setup, std::vector<MeasurementSet>& sets)
    {
        const auto place =
            m_setPlaces.try_emplace(m_hasSeveralMachines ? setup.machine : "", sets.size()).first->second;
        if (place == sets.size())
            sets.push_back({.runtime = std::string((*run.stated)[Meaning::Runtime])});
        if (auto& set = sets[place]; set.machine.empty() && !setup.machine.empty()) {
            set.machine = setup.machine;
            // A set stands for one device, and its peak is not that of several.
            if (setup.hardware.count == 0 && setup.hardware.peakGbps > 0) {
                set.device = setup.hardware.device;
                set.peakGbps = setup.hardware.peakGbps;
            }
        }
        return place;
    }

    using InputsKey = std::tuple<const KnownSetup*, const Model*, const Quantisation*, double, std::optional<double>,
                                 double, double, double>;

    ModelMatcher m_models;
    DeviceMatcher m_devices;
    std::map<StatedSetup, KnownSetup> m_setups;
    StatedPtr m_lastStated;
    const KnownSetup* m_lastSetup = nullptr;
    std::map<InputsKey, RunInputs> m_inputs;
    std::map<std::string, std::string> m_machines; ///< The first spelling of each.
    std::map<std::string, std::size_t> m_setPlaces;
    bool m_hasSeveralMachines = false;
    bool m_sectionsDiffer = false;
};

} // namespace

std::vector<MeasurementSet> SizedImport::intoSets() &&
{
    for (auto& run : runs)
        sets[run.set].points.push_back(std::move(run.measurement));
    for (auto& run : otherRuns)
        sets[run.set].otherRuns.push_back(std::move(run.measurement));
    return std::move(sets);
}

SizedImport sized(const Import& import, const Catalogue& catalogue)
{
    Sizer sizer(import, catalogue);
    SizedImport result;
    const auto size = [&](const ImportedRun& run) { return sizer.size(run, result.sets); };
    result.runs.reserve(import.runs.size());
    result.otherRuns.reserve(import.otherRuns.size());
    std::ranges::transform(import.runs, std::back_inserter(result.runs), size);
    std::ranges::transform(import.otherRuns, std::back_inserter(result.otherRuns), size);
    return result;
}

double readBytesOf(const Measurement& point, const ModelProfile& model, CacheType cacheType)
{
    const double scale = point.weightsBytes > 0 ? point.weightsBytes / model.storedBytes().value : 1;
    return std::clamp(std::round((model.readBytes() * scale + cacheRead(model, point.context, cacheType)).value), 1.0,
                      maxModelBytes);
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
