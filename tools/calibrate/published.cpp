#include "tools/calibrate/published.h"

#include "core/base/text.h"
#include "core/estimate/estimate.h"

#include <cmath>

namespace tokenline::calibrate {
namespace {

/// "github.com/owner/repository", which is enough to credit a source in a legend.
std::string siteOf(std::string_view url)
{
    const auto parts = split(url, '/');
    const std::size_t end = std::min<std::size_t>(parts.size(), containsText(url, "github") ? 5 : 3);
    return end > 2 ? joined({parts.begin() + 2, parts.begin() + static_cast<std::ptrdiff_t>(end)}, "/")
                   : std::string(url);
}

Measurement measurementOf(const Run& run)
{
    const auto& [setUp, job] = run.subject.scenario;
    const auto year = run.year > 0 ? ", " + plainNumber(std::floor(run.year)) : std::string();
    RunKind kind = sequencesOf(setUp, job) > 1 ? RunKind::Batch : RunKind::Generation;
    if (run.isSpeculative())
        kind = RunKind::Speculative;
    return {.label = setUp.modelPreset->name + ' ' + setUp.quantisation->name + year,
            .tpotMs = roundedToDigits(1000 / run.measuredTps, 4),
            .readBytes = roundedToDigits(bytesRead(setUp, job).value, 4),
            .setup = run.url,
            .kind = kind,
            .inputs = RunInputs(run.inputs)};
}

/// Those that lie beside a device's Expected line.
bool isPlain(const Run& run)
{
    return run.kind == "dense" && countOf(run.setUp().rig->banks) == 1 && !run.inputs.has(Field::BandwidthGbps);
}

std::string setIdOf(const Run& run)
{
    const auto& setUp = run.setUp();
    const auto& rig = *setUp.rig;
    if (isPlain(run))
        return publishedSetId(run.inputs.text(Field::Device), rig.runtime, rig.backend);
    const bool splitsTensors = setUp.settings.split == Split::Tensor && run.isOneStream();
    return devicesKey(rig.machine.cards) + std::string(nameOf(kernelsOf(rig.runtime))) + ' ' +
           (splitsTensors ? "tensor" : run.kind);
}

} // namespace

std::vector<SetPtr> publishedSets(const std::vector<Run>& runs)
{
    // By set, then by page, then by size; the newest run of each size wins.
    std::map<std::string, std::map<std::string, std::map<double, const Run*>>> candidates;
    for (const auto& run : runs) {
        const bool isWanted = isPlain(run) || (run.isScored() && !run.isPrefill());
        if (!isWanted || run.url.empty() || !run.setUp().modelPreset)
            continue;
        auto& slot = candidates[setIdOf(run)][siteOf(run.url)][roundedToDigits(run.setUp().model.readBytes().value, 2)];
        if (!slot || run.year > slot->year)
            slot = &run;
    }

    std::vector<SetPtr> sets;
    for (const auto& [id, bySite] : candidates) {
        const auto merit = [](const auto& site) {
            return std::pair(site.second.begin()->second->isScored(), site.second.size());
        };
        const auto& [site, bySize] = *std::ranges::max_element(bySite, {}, merit);
        MeasurementSet set{.id = id, .name = site, .credit = site};
        const Run& middle = *std::next(bySize.begin(), (std::ssize(bySize) - 1) / 2)->second;
        const Run& largest = *bySize.rbegin()->second;
        (middle.isOneStream() ? set.points : set.otherRuns).push_back(measurementOf(middle));
        if (isPlain(middle) && middle.isScored() && &largest != &middle)
            set.points.push_back(measurementOf(largest));
        sets.push_back(std::make_shared<const MeasurementSet>(std::move(set)));
    }
    return sets;
}

} // namespace tokenline::calibrate
