#include "core/calibration/calibration.h"

#include "core/base/json.h"
#include "core/base/numbers.h"

#include <cmath>
#include <map>

namespace tokenline {
namespace {

template <Named Enum>
Json toJson(const EnumArray<Enum, double>& values)
{
    constexpr int digits = 3;
    // Thousands of factors hardly differ from 1, and would only slow the start.
    constexpr double negligible = 0.006;
    auto json = Json::object();
    for (const Enum key : allOf<Enum>())
        if (!std::is_same_v<Enum, Term> || std::abs(values[key] - 1) > negligible)
            json[nameOf(key)] = roundedToDigits(values[key], digits);
    return json;
}

template <Named Enum>
void readInto(EnumArray<Enum, double>& values, const Json& json)
{
    for (const auto& item : json.items()) {
        const auto key = fromName<Enum>(item.key());
        require(key.has_value(), item.key());
        values[*key] = item.value().template get<double>();
    }
}

} // namespace

double halfWidth(const Spreads& spreads, const Doubts& doubts)
{
    double variance = 0;
    for (const Doubt doubt : allOf<Doubt>())
        variance += doubts[doubt] ? spreads[doubt] * spreads[doubt] : 0;
    return std::sqrt(variance);
}

Tuning Calibration::tuningFor(const PoolNames& names) const
{
    Tuning tuning;
    EnumArray<Level, int> runs{};
    for (const Level level : allOf<Level>()) {
        const auto pool = names[level].empty() ? pools.end() : pools.find(names[level]);
        if (pool == pools.end())
            continue;
        runs[level] = pool->second.runs;
        multiply(tuning.terms, pool->second.factors);
    }
    tuning.knowsModels = runs[Level::ModelFamily] > 0;
    if (runs[Level::Device] > 0) {
        tuning.evidence = Evidence::Device;
        tuning.runs = runs[Level::Device];
    } else if (runs[Level::Architecture] > 0) {
        tuning.evidence = Evidence::Architecture;
        tuning.runs = runs[Level::Architecture];
    }
    return tuning;
}

Tuning Calibration::tuningFor(const ModelProfile& model, std::string_view quantisation, Runtime runtime,
                              Backend backend) const
{
    const std::tuple key(backend, runtime, model.assumedShape ? Kinship() : kinshipOf(model), quantisation);
    const std::scoped_lock lock(modelTunings.m_mutex);
    auto& known = modelTunings.m_known;
    if (const auto found = known.find(key); found != known.end())
        return found->second;
    return known.emplace(key, tuningFor(modelPools(model, quantisation, runtime, backend))).first->second;
}

Result<Calibration> readCalibration(std::string_view text)
{
    return readJson(text, [](const Json& json) {
        Calibration calibration;
        readInto(calibration.spreads, json.at("spreads"));
        for (const Phase phase : allOf<Phase>())
            readInto(calibration.likenesses[phase], json.at("likenesses").at(nameOf(phase)));
        for (const auto& item : json.at("pools").items()) {
            auto& pool = calibration.pools[item.key()];
            pool.runs = item.value().at(0);
            readInto(pool.factors, item.value().at(1));
        }
        return calibration;
    });
}

std::string writeCalibration(const Calibration& calibration)
{
    Json likenesses;
    for (const Phase phase : allOf<Phase>())
        likenesses[nameOf(phase)] = toJson(calibration.likenesses[phase]);
    // One pool a line, in order, so that a refit gives a readable diff.
    std::string text = "{\"spreads\": " + toJson(calibration.spreads).dump() +
                       ",\n\"likenesses\": " + likenesses.dump() + ",\n\"pools\": {";
    const char* separator = "\n";
    for (const auto& [name, pool] : std::map(calibration.pools.begin(), calibration.pools.end()))
        text += std::exchange(separator, ",\n") + Json(name).dump() + ": " +
                Json::array({pool.runs, toJson(pool.factors)}).dump();
    return text + "\n}}\n";
}

} // namespace tokenline
