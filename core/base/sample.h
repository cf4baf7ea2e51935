#pragma once

#include <vector>

namespace tokenline {

/// At most so many, spread over the whole list and in its order.
template <typename Item>
std::vector<Item> evenSample(std::vector<Item> all, std::size_t most)
{
    if (all.size() <= most)
        return all;
    std::vector<Item> sample;
    sample.reserve(most);
    for (std::size_t i = 0; i < most; ++i)
        sample.push_back(std::move(all[i * all.size() / most]));
    return sample;
}

} // namespace tokenline
