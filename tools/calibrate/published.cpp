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

Measurement pointOf(const Run& run)
{
    const auto& scenario = run.scenario;
    const auto year = run.year > 0 ? ", " + plainNumber(std::floor(run.year)) : std::string();
    return {.label = scenario.setUp.modelPreset->name + ' ' + scenario.setUp.quantisation->name + year,
            .tpotMs = roundedToDigits(1000 / run.measuredTps, 4),
            .readBytes = roundedToDigits(estimate(scenario).readBytes().value, 4)};
}

} // namespace

std::vector<SetPtr> publishedSets(const std::vector<Run>& runs)
{
    // By set, then by page, then by size; the newest run of each size wins.
    std::map<std::string, std::map<std::string, std::map<double, const Run*>>> candidates;
    for (const auto& run : runs) {
        const auto& rig = *run.scenario.setUp.rig;
        if (run.kind != "dense" || countOf(rig.banks) > 1 || run.inputs.has(Field::BandwidthGbps) || run.url.empty() ||
            !run.scenario.setUp.modelPreset)
            continue;
        const auto id = publishedSetId(run.inputs.text(Field::Device), rig.runtime, rig.backend);
        auto& slot = candidates[id][siteOf(run.url)][roundedToDigits(run.scenario.setUp.model.readBytes().value, 2)];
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
        const auto last = static_cast<std::ptrdiff_t>(bySize.size()) - 1;
        for (std::ptrdiff_t place = 0; place <= last; ++place) {
            if (place != 0 && place != last / 2 && place != last)
                continue;
            const Run& run = *std::next(bySize.begin(), place)->second;
            set.points.push_back(pointOf(run));
            set.points.back().setup = run.url;
        }
        sets.push_back(std::make_shared<const MeasurementSet>(std::move(set)));
    }
    return sets;
}

} // namespace tokenline::calibrate
