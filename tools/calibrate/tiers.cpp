#include "tools/calibrate/tiers.h"

#include "app/common/builtin.h"
#include "app/common/files.h"
#include "app/common/options.h"
#include "core/base/csv.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/document/data_file.h"
#include "core/sizes/profile.h"

#include <ceres/autodiff_cost_function.h>
#include <ceres/loss_function.h>
#include <ceres/problem.h>
#include <ceres/solver.h>

#include <QDir>
#include <cmath>
#include <set>

namespace tokenline::calibrate {
namespace {

// Abilities are in points of this index, which some of the scores are in already.
constexpr std::string_view indexBenchmark = "epoch_eci";
constexpr double middlePoints = 135;
constexpr auto codeBenchmarks = nameList("aider", "humaneval", "livecodebench", "swe_bench", "terminal_bench");

// One standard deviation of each kind of evidence, in points but for a score's and a steepness's.
constexpr double scoreSpread = 5;
constexpr double indexSpread = 2.5;
constexpr double trendSpread = 4;
constexpr double codeSpread = 2.5;
constexpr double steepnessSpread = 0.12;
constexpr double doubtWithoutScores = 7;

/// A tier is wide enough that models two apart are never mistaken for each other.
constexpr double tierWidth = 7;
/// No source gives this. It makes Q2_K cost most of a tier.
constexpr double pointsPerDivergence = 35;

struct AbilityTables {
    std::string scores;
    std::string traits;
    std::string quantisations;
};

using Record = std::map<std::string, std::string, std::less<>>;

std::vector<Record> recordsIn(std::string_view table)
{
    const auto layout = orThrow(findLayout(table, [](const Row& cells) { return contains(cells, "model") ? 1 : 0; }));
    std::vector<Record> records;
    orThrow(forEachRow(table, layout, [&](const Row& cells, std::size_t /*line*/) {
        auto& record = records.emplace_back();
        for (std::size_t i = 0; i < cells.size(); ++i)
            record[layout.header[i]] = cells[i];
        return Result<void>();
    }));
    return records;
}

const std::string& cellIn(const Record& record, const char* column)
{
    const auto found = record.find(column);
    if (found == record.end())
        throw BadContent({Fault::Missing, column});
    return found->second;
}

double numberIn(const Record& record, const char* column)
{
    return orThrow(parseQuantity(cellIn(record, column), Unit::Plain));
}

/// "github.com/QwenLM/Qwen3" for an address in that repository.
std::string shortSource(std::string_view source)
{
    const auto parts = split(source, '/');
    constexpr std::ptrdiff_t throughRepository = 5;
    if (std::ssize(parts) < throughRepository)
        return std::string(source);
    return joined({parts.begin() + 2, parts.begin() + throughRepository}, "/");
}

std::vector<Rating> unfittedRatings(const AbilityTables& tables, const Catalogue& catalogue)
{
    std::map<std::string, Record> traits;
    for (const auto& record : recordsIn(tables.traits))
        traits[cellIn(record, "model")] = record;
    const auto scores = recordsIn(tables.scores);
    std::vector<Rating> ratings;
    for (const auto& model : catalogue.models()) {
        auto& trait = traits[model->id];
        const Rating blank{.model = model->id, .callsTools = trait["tools"] == "1", .licence = trait["licence"]};
        std::map<bool, Rating> modes;
        for (const auto& score : scores) {
            if (cellIn(score, "model") != model->id)
                continue;
            // A score that names no mode was earned in the model's best.
            const auto& mode = cellIn(score, "mode");
            auto& rating =
                modes.try_emplace(mode.empty() ? trait["thinking"] == "1" : mode == "thinking", blank).first->second;
            rating.scores[cellIn(score, "benchmark")] = numberIn(score, "score");
            if (const auto source = shortSource(cellIn(score, "source")); !contains(rating.sources, source))
                rating.sources.push_back(source);
        }
        if (modes.empty())
            modes[trait["thinking"] == "1"] = blank;
        for (auto& [thinks, rating] : modes) {
            rating.thinks = thinks;
            ratings.push_back(rating);
        }
    }
    return ratings;
}

/// What predicts ability without a score: 1, size, active size, years since 2025, and thinking.
using Trend = std::array<double, 5>;

Trend trendOf(const Rating& rating, const Catalogue& catalogue)
{
    constexpr double referenceYear = 2025;
    const auto model = orThrow(catalogue.model(rating.model));
    const auto profile = profileOf(*model, *orThrow(catalogue.quantisation("F16")));
    const auto date = split(model->released, '-');
    const auto part = [&](std::size_t place) { return parseQuantity(date.at(place), Unit::Plain).value_or(0); };
    const double years = date.size() < 2 ? 0 : part(0) + part(1) / 12 - referenceYear;
    // Each doubling adds less than the last.
    const auto size = [](double params) { return -std::pow(params / billion, -0.2); };
    return {1, size(profile.params()), size(profile.activeParams()), years, rating.thinks ? 1.0 : 0.0};
}

/// A benchmark is an S-curve of ability, with a difficulty and a steepness of its own.
struct ScoreError {
    double score;
    double byChance;
    double spread;
    bool isIndex;

    template <typename Number>
    bool operator()(const Number* points, const Number* curve, Number* error) const
    {
        using std::exp;
        constexpr double usualSteepness = 0.1;
        const Number odds = exp((points[0] - curve[0]) * usualSteepness * exp(curve[1]));
        const Number expected = byChance + (100 - byChance) * odds / (1.0 + odds);
        error[0] = isIndex ? (points[0] - score) / indexSpread : (expected - score) / spread;
        return true;
    }
};

/// Without this, ever steeper curves would squeeze all abilities together.
struct SteepnessError {
    template <typename Number>
    bool operator()(const Number* curve, Number* error) const
    {
        error[0] = curve[1] / steepnessSpread;
        return true;
    }
};

/// What guessing scores on a benchmark of multiple choice.
double byChance(std::string_view benchmark)
{
    if (benchmark == "mmlu_pro")
        return 10;
    return benchmark.starts_with("gpqa") || benchmark.starts_with("mmlu") ? 25 : 0;
}

struct TrendError {
    Trend trend;

    template <typename Number>
    bool operator()(const Number* general, const Number* code, const Number* weights, Number* errors) const
    {
        Number predicted{};
        for (std::size_t i = 0; i < trend.size(); ++i)
            predicted += weights[i] * trend[i];
        errors[0] = (general[0] - predicted) / trendSpread;
        errors[1] = (code[0] - general[0]) / codeSpread;
        return true;
    }
};

void fitAbilities(std::vector<Rating>& ratings, const Catalogue& catalogue)
{
    ceres::Problem problem;
    Trend weights{middlePoints};
    std::map<std::string, std::array<double, 2>> curves;
    for (auto& rating : ratings) {
        rating.general = rating.code = middlePoints;
        problem.AddResidualBlock(new ceres::AutoDiffCostFunction<TrendError, 2, 1, 1, Trend().size()>(
                                     new TrendError{trendOf(rating, catalogue)}),
                                 nullptr, &rating.general, &rating.code, weights.data());
        // A model that is tuned for one benchmark is tuned for others, so each further score tells less.
        const double spread = scoreSpread * std::cbrt(static_cast<double>(rating.scores.size()));
        for (const auto& entry : rating.scores) {
            const auto& name = entry.first;
            const bool isCode =
                std::ranges::any_of(codeBenchmarks, [&](std::string_view start) { return name.starts_with(start); });
            auto& curve = curves.try_emplace(name, std::array<double, 2>{middlePoints, 0}).first->second;
            problem.AddResidualBlock(new ceres::AutoDiffCostFunction<ScoreError, 1, 1, 2>(
                                         new ScoreError{entry.second, byChance(name), spread, name == indexBenchmark}),
                                     new ceres::HuberLoss(1), isCode ? &rating.code : &rating.general, curve.data());
        }
    }
    for (auto& entry : curves)
        problem.AddResidualBlock(new ceres::AutoDiffCostFunction<SteepnessError, 1, 2>(new SteepnessError), nullptr,
                                 entry.second.data());
    ceres::Solver::Options options;
    options.max_num_iterations = 500;
    options.function_tolerance = 1e-10;
    options.logging_type = ceres::SILENT;
    ceres::Solver::Summary summary;
    ceres::Solve(options, &problem, &summary);
    require(summary.IsSolutionUsable(), "scores");

    // Advice should not rest on luck, so each model is taken at the low end of what its scores allow.
    for (auto& rating : ratings) {
        const double doubt = doubtWithoutScores / std::sqrt(1.0 + static_cast<double>(rating.scores.size()));
        for (double* points : {&rating.general, &rating.code})
            *points = roundedToDigits(*points - doubt, 4);
    }
}

/// A straight line through the logarithm of the KL divergence, against bits.
void fitLoss(Ratings& ratings, std::string_view table)
{
    constexpr double mostBits = 5;
    std::vector<std::pair<double, double>> points;
    for (const auto& record : recordsIn(table))
        if (!cellIn(record, "bits_per_weight").empty() && numberIn(record, "bits_per_weight") <= mostBits)
            points.emplace_back(numberIn(record, "bits_per_weight"), std::log(numberIn(record, "mean_kld")));
    require(points.size() > 2, "bits_per_weight");
    double meanBits = 0;
    double meanLog = 0;
    for (const auto& [bits, logarithm] : points) {
        meanBits += bits / static_cast<double>(points.size());
        meanLog += logarithm / static_cast<double>(points.size());
    }
    double covariance = 0;
    double variance = 0;
    for (const auto& [bits, logarithm] : points) {
        covariance += (bits - meanBits) * (logarithm - meanLog);
        variance += (bits - meanBits) * (bits - meanBits);
    }
    const double slope = covariance / variance;
    ratings.lossGrowthPerBit = roundedToDigits(std::exp(-slope), 3);
    ratings.lossAtThreeBits = roundedToDigits(pointsPerDivergence * std::exp(meanLog + slope * (3 - meanBits)), 3);
}

Ratings fitRatings(const AbilityTables& tables, const Catalogue& catalogue)
{
    constexpr std::size_t monthLength = 7;
    Ratings ratings{.credit =
                        "llm-leaderboard (JonathanChavezTamales, CC BY); Epoch AI (CC BY); microsoft/benchpress; Aider",
                    .tierWidth = tierWidth,
                    .models = unfittedRatings(tables, catalogue)};
    for (const auto& score : recordsIn(tables.scores))
        ratings.date = std::max(ratings.date, cellIn(score, "as_of").substr(0, monthLength));
    fitAbilities(ratings.models, catalogue);
    fitLoss(ratings, tables.quantisations);
    ratings.topTierFrom = std::round(std::ranges::max(ratings.models, {}, &Rating::general).general - tierWidth);
    return ratings;
}

} // namespace

int writeTiers(const QString& tableFolder, const QString& outputFolder)
{
    const auto written =
        guarded([&] {
            const auto table = [&](const QString& name) { return orThrow(readText(QDir(tableFolder).filePath(name))); };
            return fitRatings({table(u"scores.csv"_s), table(u"traits.csv"_s), table(u"quant-quality.csv"_s)},
                              builtinKnowledge().catalogue);
        }).and_then([&](const Ratings& ratings) {
            return writeFile(QDir(outputFolder).filePath(u"ratings.json"_s), writeRatings(ratings));
        });
    return written ? 0 : printError(written.error());
}

} // namespace tokenline::calibrate
