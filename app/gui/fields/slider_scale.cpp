#include "app/gui/fields/slider_scale.h"

#include <cmath>

namespace tokenline {
namespace {

/// About 48 values a decade, each with two significant digits.
std::vector<double> decimalStops(double low, double high)
{
    constexpr double perDecade = 48;
    std::vector<double> stops;
    for (int step = 0; stops.empty() || stops.back() < high; ++step)
        stops.push_back(std::min(high, roundedToDigits(low * std::pow(10, step / perDecade), 2)));
    stops.erase(std::unique(stops.begin(), stops.end()), stops.end());
    return stops;
}

/// Whole numbers, eight to each doubling, so that 12, 24, 4096 and 32768 are all among them.
std::vector<double> binaryStops(int low, int high, std::vector<double> stops = {})
{
    for (int octave = low; octave < high; octave *= 2)
        for (int value = octave; value < 2 * octave; value += std::max(1, octave / 8))
            stops.push_back(value);
    stops.push_back(high);
    return stops;
}

std::vector<double> evenStops(int low, int high)
{
    std::vector<double> stops;
    for (int value = low; value <= high; ++value)
        stops.push_back(value);
    return stops;
}

} // namespace

const std::vector<double>& sliderStops(Field field)
{
    static const auto all = [] {
        EnumArray<Field, std::vector<double>> stops;
        stops[Field::BandwidthGbps] = decimalStops(10, 10'000);
        stops[Field::MemoryGib] = binaryStops(2, 1024);
        stops[Field::HostBandwidthGbps] = decimalStops(10, 1000);
        stops[Field::HostMemoryGib] = binaryStops(4, 2048);
        stops[Field::DeviceCount] = evenStops(1, 8);
        stops[Field::ParamsB] = stops[Field::ActiveParamsB] = decimalStops(0.1, 2000);
        stops[Field::Bits] = decimalStops(1, 32);
        stops[Field::Context] = stops[Field::Depth] = binaryStops(256, 1 << 20, {0});
        stops[Field::Sequences] = binaryStops(1, 256);
        stops[Field::PromptTokens] = binaryStops(16, 1 << 17);
        stops[Field::ReplyTokens] = binaryStops(16, 1 << 15);
        stops[Field::DraftTokens] = evenStops(1, 16);
        stops[Field::SharePercent] = evenStops(10, 100);
        stops[Field::Budget] = decimalStops(100, 100'000);
        stops[Field::MinTps] = decimalStops(1, 300);
        stops[Field::Tps] = decimalStops(1, 2000);
        return stops;
    }();
    return all[field];
}

int nearestStop(Field field, double value)
{
    const auto& stops = sliderStops(field);
    return static_cast<int>(std::ranges::min_element(stops, {}, [=](double stop) { return std::abs(stop - value); }) -
                            stops.begin());
}

} // namespace tokenline
