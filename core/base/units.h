#pragma once

#include <compare>

namespace tokenline {

/// A number that only mixes with its own kind, so that bytes cannot be passed for seconds.
template <typename Tag>
struct Quantity {
    double value = 0;

    friend constexpr auto operator<=>(Quantity, Quantity) = default;
    friend constexpr Quantity operator+(Quantity a, Quantity b) { return {a.value + b.value}; }
    friend constexpr Quantity operator-(Quantity a, Quantity b) { return {a.value - b.value}; }
    friend constexpr Quantity operator*(Quantity a, double factor) { return {a.value * factor}; }
    friend constexpr Quantity operator/(Quantity a, double divisor) { return {a.value / divisor}; }
    friend constexpr double operator/(Quantity a, Quantity b) { return a.value / b.value; }
    constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
};

using Bytes = Quantity<struct BytesTag>;
using Seconds = Quantity<struct SecondsTag>;
/// Bytes per second.
using Bandwidth = Quantity<struct BandwidthTag>;

constexpr Seconds operator/(Bytes bytes, Bandwidth bandwidth)
{
    return {bytes.value / bandwidth.value};
}
constexpr Bandwidth operator/(Bytes bytes, Seconds time)
{
    return {bytes.value / time.value};
}

// Sizes and bandwidth are decimal; memory capacity is binary.
inline constexpr Bytes gigabyte{1e9};
inline constexpr Bytes mebibyte{1024.0 * 1024};
inline constexpr Bytes gibibyte{1024.0 * 1024 * 1024};
inline constexpr Bandwidth gigabytePerSecond{1e9};
inline constexpr Seconds millisecond{1e-3};
inline constexpr double billion = 1e9;
inline constexpr double bitsPerByte = 8;

constexpr double perSecond(Seconds period)
{
    return 1 / period.value;
}

} // namespace tokenline
