#pragma once

#include "core/base/error.h"

#include <cstdint>
#include <map>
#include <string_view>

namespace tokenline {

inline constexpr double maxHubFiles = 100'000;

/// The sizes of a repository's files, by their paths.
using HubFiles = std::map<std::string, std::int64_t, std::less<>>;

struct HubReply {
    int status = 0;
    std::map<std::string, std::string, std::less<>> headers; ///< By their names in lower case.
    std::string body;

    std::string_view header(std::string_view name) const;
};

struct ByteRange {
    std::int64_t first = 0;
    std::int64_t length = 0;

    /// As in the Range and Content-Range headers: "0-99".
    std::string text() const { return std::to_string(first) + '-' + std::to_string(first + length - 1); }
};

/// The files on one page of a repository's tree.
Result<HubFiles> parseListing(std::string_view json);

/// The address that a Link header gives as the next page; empty on the last.
std::string_view nextPageIn(std::string_view link);

/// Why the hub gave this reply in place of what was asked for.
Error refusalIn(const HubReply& reply, bool sentToken);

/// The body, provided that it is exactly this range of a file of this size.
Result<std::string> rangeIn(HubReply reply, ByteRange range, std::int64_t fileSize);

} // namespace tokenline
