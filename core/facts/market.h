#pragma once

#include "core/base/names.h"

#include <string>
#include <vector>

namespace tokenline {

TOKENLINE_ENUM(Condition, (New, "new"), (Used, "used"));

// An item is what has a price: a machine's id, a device's ("rtx-3090", "apple-m4-max-40c@64"), a platform's
// ("host:am4"), or one GiB of a kind of RAM ("ram:DDR4").
inline constexpr std::string_view platformPrefix = "host:";
inline constexpr std::string_view ramPrefix = "ram:";

/// What an item was on sale for in the United States.
struct StreetPrice {
    std::string item;
    Condition condition = Condition::New;
    double usd = 0;
    std::string date;
    bool isEstimate = false;
    std::string source;

    bool operator==(const StreetPrice&) const = default;
};

struct ExchangeRate {
    std::string currency;
    double perUsd = 0;
    std::string date;

    bool operator==(const ExchangeRate&) const = default;
};

/// Dates here are months, such as "2026-11", so that they sort as text.
struct Market {
    std::string date;
    std::vector<StreetPrice> prices;
    std::vector<ExchangeRate> rates;

    const ExchangeRate* rateOf(std::string_view currency) const
    {
        const auto found = std::ranges::find(rates, currency, &ExchangeRate::currency);
        return found == rates.end() ? nullptr : &*found;
    }
};

} // namespace tokenline
