#include "core/probes/bandwidth_probe.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <barrier>
#include <chrono>
#include <thread>
#include <vector>

namespace tokenline {
namespace {

using Clock = std::chrono::steady_clock;
/// A cache line, summed lane by lane so that the compiler uses vector loads.
using Lanes = std::array<std::uint64_t, 8>;
/// Parts that each core reads side by side, as one alone leaves its prefetcher short of work.
constexpr std::size_t streams = 2;

std::uint64_t sumOf(const std::vector<Lanes>& lines)
{
    Lanes sums{};
    const std::size_t part = lines.size() / streams;
    for (std::size_t at = 0; at < part; ++at)
        for (std::size_t stream = 0; stream < streams; ++stream) {
            const auto& line = lines[stream * part + at];
            sums = {sums[0] + line[0], sums[1] + line[1], sums[2] + line[2], sums[3] + line[3],
                    sums[4] + line[4], sums[5] + line[5], sums[6] + line[6], sums[7] + line[7]};
        }
    return sums[0] + sums[1] + sums[2] + sums[3] + sums[4] + sums[5] + sums[6] + sums[7];
}

} // namespace

std::optional<Bandwidth> measureReadBandwidth(const Progress& progress, Bytes block, int passes)
{
    const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());
    // Large servers have over a gibibyte of cache, so the block grows with the cores.
    const auto linesEach =
        streams * static_cast<std::size_t>(block.value / static_cast<double>(std::min<std::size_t>(cores, 32)) /
                                           sizeof(Lanes) / streams);
    constexpr int sweeps = 4;
    std::vector<Bandwidth> rates;
    std::optional<Clock::time_point> start;
    std::atomic<bool> goesOn = true;
    std::atomic<std::uint64_t> sink;
    std::barrier meeting(static_cast<std::ptrdiff_t>(cores), [&]() noexcept {
        if (start)
            rates.push_back(Bytes{static_cast<double>(sweeps * cores * linesEach * sizeof(Lanes))} /
                            Seconds{std::chrono::duration<double>(Clock::now() - *start).count()});
        goesOn = progress(static_cast<double>(rates.size()) / passes) && std::ssize(rates) < passes;
        start = Clock::now();
    });
    const auto work = [&] {
        // Written by the thread that reads them, so that the pages are real and near it.
        std::vector<Lanes> lines(linesEach, Lanes{1, 2, 3, 4, 5, 6, 7, 8});
        for (meeting.arrive_and_wait(); goesOn; meeting.arrive_and_wait())
            for (int sweep = 0; sweep < sweeps; ++sweep)
                sink += lines[0][0] = sumOf(lines);
    };
    std::vector<std::thread> threads(cores);
    for (auto& thread : threads)
        thread = std::thread(work);
    for (auto& thread : threads)
        thread.join();
    if (std::ssize(rates) < passes)
        return std::nullopt;
    std::ranges::sort(rates);
    return rates[rates.size() / 2];
}

} // namespace tokenline
