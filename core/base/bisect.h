#pragma once

#include <cmath>

namespace tokenline {

/// The last value at which `holds`, which must be true at `low` and false at `high`, to within a whole number.
template <typename Holds>
double lastWholeWhere(double low, double high, Holds holds)
{
    while (high - low > 1) {
        const double middle = std::floor((low + high) / 2);
        if (holds(middle))
            low = middle;
        else
            high = middle;
    }
    return low;
}

/// The same between positive values, to a tenth of a per cent.
template <typename Holds>
double lastWhere(double low, double high, Holds holds)
{
    constexpr double step = 1.001;
    const auto valueAt = [low](double steps) { return low * std::pow(step, steps); };
    return valueAt(lastWholeWhere(0, std::ceil(std::log(high / low) / std::log(step)),
                                  [&](double steps) { return holds(valueAt(steps)); }));
}

} // namespace tokenline
