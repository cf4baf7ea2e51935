#include "core/setup/scenario.h"

namespace tokenline {
namespace {

template <typename Value, typename Each>
Value sumOver(const std::vector<Cards>& cards, Each each)
{
    Value sum{};
    for (const auto& group : cards)
        sum += each(group) * group.count;
    return sum;
}

} // namespace

double Hardware::cardCount() const
{
    return sumOver<double>(cards, [](const Cards&) { return 1.0; });
}

Bytes Hardware::memory() const
{
    return sumOver<Bytes>(cards, [](const Cards& group) { return group.memory; });
}

Bytes Hardware::usable() const
{
    return sumOver<Bytes>(cards, [](const Cards& group) { return group.usable; });
}

bool Hardware::knowsMemory() const
{
    return std::ranges::all_of(cards, [](const Cards& group) { return group.usable.value > 0; });
}

double Hardware::shareOf(const Cards& group) const
{
    return cards.size() > 1 && knowsMemory() ? group.usable / usable() : 1 / cardCount();
}

Bandwidth Hardware::bandwidth(Split split) const
{
    if (split == Split::Tensor)
        return sumOver<Bandwidth>(cards, [](const Cards& group) { return group.engine.bandwidth; });
    if (cards.size() == 1)
        return cards[0].engine.bandwidth;
    return Bytes{1} / sumOver<Seconds>(
                          cards, [this](const Cards& group) { return Bytes{shareOf(group)} / group.engine.bandwidth; });
}

Bytes cacheAllocated(const ModelProfile& model, const Work& work)
{
    return work.typedCache ? *work.typedCache : cacheAllocated(model, work.context, work.cacheType) * work.sequences;
}

Bytes cacheRead(const ModelProfile& model, const Work& work)
{
    return work.typedCache ? *work.typedCache : cacheRead(model, work.context, work.cacheType) * work.sequences;
}

} // namespace tokenline
